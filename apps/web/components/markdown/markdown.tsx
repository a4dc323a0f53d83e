// Markdown becomes React elements, never an HTML string, so raw HTML in it stays text.
import { ImageOff } from "lucide-react";
import MarkdownIt, { type Token } from "markdown-it";
import { createElement, type CSSProperties, Fragment, lazy, memo, type ReactNode, Suspense } from "react";
import { useMessages } from "../../lib/i18n";
import { common } from "../../lib/messages";

const Highlighted = lazy(() => import("./highlighted"));
const Diagram = lazy(() => import("./diagram"));

const parser = new MarkdownIt({ linkify: true, breaks: true });
const CHECKBOX = /^\[([ xX])\] /;
/** Emphasis nests without limit in the parser, and a deep enough tree would overflow React's stack. */
const MAX_DEPTH = 60;

export const Markdown = memo(function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="markdown">{createElement(Fragment, null, ...toNodes(parser.parse(children, {})))}</div>
  );
});

function toNodes(tokens: Token[]): ReactNode[] {
  const root: ReactNode[] = [];
  const open: { token: Token; nodes: ReactNode[] }[] = [];
  const add = (...nodes: ReactNode[]): void => void (open.at(-1)?.nodes ?? root).push(...nodes);
  let tooDeep = 0;
  for (const [i, token] of tokens.entries()) {
    if (token.nesting === 0) {
      add(leaf(token, tokens[i - 2]?.type === "list_item_open"));
    } else if (tooDeep > 0 || (token.nesting === 1 && open.length === MAX_DEPTH)) {
      tooDeep += token.nesting;
    } else if (token.nesting === 1) {
      open.push({ token, nodes: [] });
    } else {
      const closed = open.pop();
      if (closed) add(container(closed.token, closed.nodes));
    }
  }
  return root;
}

function container(token: Token, nodes: ReactNode[]): ReactNode {
  const children = createElement(Fragment, null, ...nodes);
  if (token.hidden) return children;
  if (token.tag === "a") return <ExternalLink href={token.attrGet("href")}>{children}</ExternalLink>;
  if (token.tag === "ol") return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
  if (token.tag === "table") {
    return (
      <div className="scrolls">
        <table>{children}</table>
      </div>
    );
  }
  // The page has its own first two levels of heading.
  const tag = token.type === "heading_open" ? `h${Math.min(Number(token.tag.slice(1)) + 2, 6)}` : token.tag;
  const textAlign = /text-align:(\w+)/.exec(
    String(token.attrGet("style")),
  )?.[1] as CSSProperties["textAlign"];
  return createElement(tag, textAlign ? { style: { textAlign } } : null, children);
}

function leaf(token: Token, startsItem: boolean): ReactNode {
  switch (token.type) {
    case "inline":
      return inline(token.children ?? [], startsItem);
    case "code_inline":
      return <code>{token.content}</code>;
    case "fence":
    case "code_block":
      return (
        <CodeBlock code={token.content} language={token.info.trim().split(/\s/, 1).join().toLowerCase()} />
      );
    case "image":
      return <ImageLink src={token.attrGet("src")} alt={token.content} />;
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    default:
      return token.content;
  }
}

function inline(tokens: Token[], startsItem: boolean): ReactNode {
  const [first] = tokens;
  const box = startsItem && first?.type === "text" ? CHECKBOX.exec(first.content) : null;
  if (first && box) first.content = first.content.slice(box[0].length);
  const checkbox = box && (
    <input
      type="checkbox"
      checked={box[1] !== " "}
      aria-label={tokens.map(({ content }) => content).join("")}
      disabled
    />
  );
  return createElement(Fragment, null, checkbox, ...toNodes(tokens));
}

function CodeBlock({ code, language }: { code: string; language: string }): ReactNode {
  const plain = (
    <pre tabIndex={0}>
      <code>{code}</code>
    </pre>
  );
  if (!language) return plain;
  return (
    <Suspense fallback={plain}>
      {language === "mermaid" ? (
        <Diagram source={code} plain={plain} />
      ) : (
        <Highlighted {...{ code, language, plain }} />
      )}
    </Suspense>
  );
}

function ExternalLink({ href, children }: { href: string | number | null; children: ReactNode }): ReactNode {
  return (
    <a href={String(href)} target="_blank" rel="noreferrer nofollow" className="link">
      {children}
    </a>
  );
}

/** Loading an image tells its host who is reading, and can carry data out in its address. */
function ImageLink({ src, alt }: { src: string | number | null; alt: string }): ReactNode {
  const t = useMessages(common);
  if (String(src).startsWith("data:")) return <img src={String(src)} alt={alt} />;
  const host = /^(?:https?:)?\/\/(?:[^/?#]*@)?([^/?#]+)/i.exec(String(src))?.[1];
  return (
    <ExternalLink href={src}>
      <ImageOff size={14} className="mr-1 inline align-[-0.15em]" />
      {alt || t.remoteImage}
      {host && ` (${host})`}
    </ExternalLink>
  );
}
