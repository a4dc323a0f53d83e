// Markdown becomes React elements, never an HTML string, so raw HTML in it stays text.
import { ImageOff } from "lucide-react";
import MarkdownIt from "markdown-it";
import { createElement, type CSSProperties, Fragment, memo, type ReactNode } from "react";
import { useMessages } from "../../lib/i18n";
import { common } from "../../lib/messages";
import { onDemand } from "../on-demand";

const Plain = ({ plain }: { plain: ReactNode }): ReactNode => plain;
const Highlighted = onDemand(async () => (await import("./highlighted")).default, Plain);
const Diagram = onDemand(async () => (await import("./diagram")).default, Plain);

const parser = new MarkdownIt({ linkify: true, breaks: true });
const CHECKBOX = /^\[([ xX])\] /;
/** Emphasis nests without limit in the parser, and a deep enough tree would overflow React's stack. */
const MAX_DEPTH = 60;

/** What is read of markdown-it's tokens, which may also have come from the server. */
interface Token {
  type: string;
  tag: string;
  nesting: number;
  content?: string;
  info?: string;
  hidden?: boolean;
  attrs?: [string, string | number][] | null;
  children?: Token[] | null;
}

type Attributes = Partial<Record<string, string>>;

/** A link or an image for which its hook gives `undefined` is drawn as usual. */
export interface MarkdownHooks {
  link?(attributes: Attributes, children: ReactNode): ReactNode;
  image?(attributes: Attributes, alt: string): ReactNode;
  heading?(level: number, attributes: Attributes): { level: number; id: string };
}

export const Markdown = memo(function Markdown({
  hooks = {},
  children,
}: {
  hooks?: MarkdownHooks;
  children: string;
}): ReactNode {
  return <MarkdownTokens tokens={parser.parse(children, {})} hooks={hooks} />;
});

export function MarkdownTokens({ tokens, hooks }: { tokens: Token[]; hooks: MarkdownHooks }): ReactNode {
  return <div className="markdown">{createElement(Fragment, null, ...toNodes(tokens, hooks))}</div>;
}

function attributesOf({ attrs }: Token): Attributes {
  return Object.fromEntries((attrs ?? []).map(([name, value]) => [name, String(value)]));
}

function toNodes(tokens: Token[], hooks: MarkdownHooks): ReactNode[] {
  const root: ReactNode[] = [];
  const open: { token: Token; nodes: ReactNode[] }[] = [];
  const add = (...nodes: ReactNode[]): void => void (open.at(-1)?.nodes ?? root).push(...nodes);
  let tooDeep = 0;
  for (const [i, token] of tokens.entries()) {
    if (token.nesting === 0) {
      add(leaf(token, tokens[i - 2]?.type === "list_item_open", hooks));
    } else if (tooDeep > 0 || (token.nesting === 1 && open.length === MAX_DEPTH)) {
      tooDeep += token.nesting;
    } else if (token.nesting === 1) {
      open.push({ token, nodes: [] });
    } else {
      const closed = open.pop();
      if (closed) add(container(closed.token, closed.nodes, hooks));
    }
  }
  return root;
}

function container(token: Token, nodes: ReactNode[], hooks: MarkdownHooks): ReactNode {
  const attributes = attributesOf(token);
  const children = createElement(Fragment, null, ...nodes);
  if (token.hidden) return children;
  if (token.tag === "a")
    return (
      hooks.link?.(attributes, children) ?? <ExternalLink href={attributes.href}>{children}</ExternalLink>
    );
  if (token.tag === "ol") return <ol start={Number(attributes.start ?? 1)}>{children}</ol>;
  if (token.tag === "table") {
    return (
      <div tabIndex={0} className="scrolls">
        <table>{children}</table>
      </div>
    );
  }
  if (token.type === "heading_open") {
    const typed = Number(token.tag.slice(1));
    // The page has its own first two levels of heading.
    const { level, id } = hooks.heading?.(typed, attributes) ?? { level: Math.min(typed + 2, 6) };
    return createElement(`h${level}`, { id }, children);
  }
  const textAlign = /text-align:(\w+)/.exec(attributes.style ?? "")?.[1] as CSSProperties["textAlign"];
  return createElement(token.tag, textAlign ? { style: { textAlign } } : null, children);
}

function leaf(token: Token, startsItem: boolean, hooks: MarkdownHooks): ReactNode {
  const { content = "", info = "" } = token;
  switch (token.type) {
    case "inline":
      return inline(token.children ?? [], startsItem, hooks);
    case "code_inline":
      return <code>{content}</code>;
    case "fence":
    case "code_block":
      return <CodeBlock code={content} language={info.trim().split(/\s/, 1).join().toLowerCase()} />;
    case "image":
      return (
        hooks.image?.(attributesOf(token), content) ?? (
          <ImageLink src={attributesOf(token).src} alt={content} />
        )
      );
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    default:
      return content;
  }
}

function inline(given: Token[], startsItem: boolean, hooks: MarkdownHooks): ReactNode {
  const [first] = given;
  const box = startsItem && first?.type === "text" ? CHECKBOX.exec(first.content ?? "") : null;
  const tokens = first && box ? given.with(0, { ...first, content: box.input.slice(box[0].length) }) : given;
  const checkbox = box && (
    <input
      type="checkbox"
      checked={box[1] !== " "}
      aria-label={tokens.map(({ content }) => content).join("")}
      disabled
    />
  );
  return createElement(Fragment, null, checkbox, ...toNodes(tokens, hooks));
}

function CodeBlock({ code, language }: { code: string; language: string }): ReactNode {
  const plain = (
    <pre tabIndex={0}>
      <code>{code}</code>
    </pre>
  );
  if (!language) return plain;
  return language === "mermaid" ? (
    <Diagram source={code} plain={plain} />
  ) : (
    <Highlighted {...{ code, language, plain }} />
  );
}

function ExternalLink({ href, children }: { href?: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer nofollow" className="link">
      {children}
    </a>
  );
}

/** Loading an image tells its host who is reading, and can carry data out in its address. */
function ImageLink({ src = "", alt }: { src?: string; alt: string }): ReactNode {
  const t = useMessages(common);
  if (src.startsWith("data:")) return <img src={src} alt={alt} />;
  const host = /^(?:https?:)?\/\/(?:[^/?#]*@)?([^/?#]+)/i.exec(src)?.[1];
  return (
    <ExternalLink href={src}>
      <ImageOff size={14} className="mr-1 inline align-[-0.15em]" />
      {alt || t.remoteImage}
      {host && ` (${host})`}
    </ExternalLink>
  );
}
