import MarkdownIt, { type Token } from "markdown-it";

const markdown = new MarkdownIt();

/** A fenced block or a span of code, as a pattern. */
export const CODE = String.raw`\x60{3}[\s\S]*?\x60{3}|\x60[^\x60\n]*\x60`;

/** A line of a markdown text, without its formatting. A code block is one line. */
export interface Line {
  text: string;
  kind: "heading" | "item" | "text" | "row" | "code";
  /** How many lists it lies in. */
  depth: number;
  /** The lines of one paragraph share this. */
  block: number;
  /** A heading's level, or the number of an item in a numbered list. */
  number?: number;
  checkbox?: "open" | "ticked";
  /** A table row's cells, and the table's header. */
  row?: { cells: string[]; header: string[] };
}

export function outline(source: string, { addresses }: { addresses: boolean } = { addresses: true }): Line[] {
  const lines: Line[] = [];
  const tokens = markdown.parse(source, {});
  let depth = 0;
  let header: string[] | null = null;
  let cells: string[] | null = null;

  for (const [block, token] of tokens.entries()) {
    if (token.type === "list_item_open" || token.type === "list_item_close") depth += token.nesting;
    else if (token.type === "fence" || token.type === "code_block")
      lines.push({ text: token.content.trimEnd(), kind: "code", depth, block });
    else if (token.type === "table_open") header = null;
    else if (token.type === "tr_open") cells = [];
    else if (token.type === "inline" && cells) cells.push(inlineText(token, addresses));
    else if (token.type === "inline")
      lines.push(...linesOf(tokens, { depth, block }, inlineText(token, addresses)));
    else if (token.type === "tr_close" && cells) {
      if (header)
        lines.push({ text: rowText(header, cells), kind: "row", depth, block, row: { header, cells } });
      header ??= cells;
      cells = null;
    }
  }
  return lines.filter((line) => line.text);
}

/** The words that a reader sees. */
export function plainTextOf(source: string): string {
  return outline(source, { addresses: false })
    .map(({ text }) => text)
    .join("\n");
}

/** The images, and the links whose text is not their address. */
export function linksIn(source: string): { href: string; image: boolean }[] {
  return markdown
    .parse(source, {})
    .flatMap(({ children }) => children ?? [])
    .filter(({ type, markup }) => type === "image" || (type === "link_open" && markup !== "autolink"))
    .map((token) => ({ href: String(token.attrGet("href") ?? ""), image: token.type === "image" }));
}

/** People also type a checkbox with no bullet or with empty brackets, and paste bullets that markdown does not know. */
const CHECKBOX = /^-?\[([ xX]?)\]\s+/;
const PASTED_BULLET = /^[•◦▪·]\s*/;

function linesOf(tokens: Token[], place: Pick<Line, "depth" | "block">, text: string): Line[] {
  const [parent, opener] = [tokens[place.block - 2], tokens[place.block - 1]];
  let first: Pick<Line, "kind" | "number"> = { kind: "text" };
  if (opener?.type === "heading_open") first = { kind: "heading", number: Number(opener.tag.slice(1)) };
  else if (parent?.type === "list_item_open")
    first = { kind: "item", number: Number(parent.info) || undefined };

  return text.split("\n").map((raw, i) => {
    const bare = raw.trim().replace(PASTED_BULLET, "");
    const box = CHECKBOX.exec(bare);
    return {
      ...place,
      ...(i === 0 ? first : { kind: "text" }),
      ...(bare !== raw.trim() && { kind: "item", depth: place.depth + 1 }),
      ...(box && { checkbox: box[1]?.trim() ? "ticked" : "open" }),
      text: bare.slice(box?.[0].length ?? 0),
    };
  });
}

function rowText(header: string[], cells: string[]): string {
  return cells.flatMap((cell, i) => (cell ? [header[i] ? `${header[i]}: ${cell}` : cell] : [])).join(", ");
}

/** With `addresses`, a link keeps its own, after its text. */
function inlineText(inline: Token, addresses: boolean): string {
  let href: ReturnType<Token["attrGet"]> = null;
  const pieces = (inline.children ?? []).map((child) => {
    if (child.type === "link_open") href = child.markup === "autolink" ? null : child.attrGet("href");
    if (child.type === "link_close" && href && addresses) return ` (${href})`;
    return child.type.endsWith("break") ? "\n" : child.content;
  });
  return pieces.join("");
}

/** Keeps plain text plain when it is written into markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>~|#]|&(?=\w+;)/g, "\\$&");
}

/** A code block that nothing in the text can close. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}
