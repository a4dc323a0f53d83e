import MarkdownIt, { type Token } from "markdown-it";

const markdown = new MarkdownIt();

/** A line of prose from a markdown text, without its formatting. Code blocks yield none. */
export interface Line {
  text: string;
  kind: "heading" | "item" | "text" | "row";
  /** How many lists it lies in. */
  depth: number;
  checkbox: "open" | "ticked" | null;
}

export function outline(source: string): Line[] {
  const lines: Line[] = [];
  const tokens = markdown.parse(source, {});
  let depth = 0;
  let header: string[] | null = null;
  let cells: string[] | null = null;

  for (const [i, token] of tokens.entries()) {
    if (token.type === "list_item_open" || token.type === "list_item_close") depth += token.nesting;
    if (token.type === "table_open") header = null;
    if (token.type === "tr_open") cells = [];
    if (token.type === "tr_close" && cells) {
      // A header row only names things, so it is no line of its own.
      if (header) lines.push({ text: cells.join(" | "), kind: "row", depth, checkbox: null });
      header ??= cells;
      cells = null;
    }
    if (token.type !== "inline") continue;
    if (cells) {
      cells.push(plainText(token));
      continue;
    }
    const item = tokens[i - 2]?.type === "list_item_open";
    const kind = tokens[i - 1]?.type === "heading_open" ? "heading" : item ? "item" : "text";
    for (const [n, text] of plainText(token).split("\n").entries()) {
      lines.push(toLine(text, n === 0 ? kind : "text", depth));
    }
  }
  return lines.filter((line) => line.text);
}

/** People also type a checkbox with no bullet, or with nothing between its brackets. */
const CHECKBOX = /^(?:-?\[([ xX]?)\])\s+/;

function toLine(raw: string, kind: Line["kind"], depth: number): Line {
  const box = CHECKBOX.exec(raw.trim());
  const checkbox = box && (box[1]?.trim() ? "ticked" : "open");
  return { text: raw.trim().slice(box?.[0].length ?? 0), kind, depth, checkbox };
}

function plainText(inline: Token): string {
  return (inline.children ?? [])
    .map((child) => (child.type.endsWith("break") ? "\n" : child.content))
    .join("");
}

/** Keeps plain text plain when it is written into markdown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>~|#]/g, "\\$&");
}
