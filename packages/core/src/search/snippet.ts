import { z } from "zod";
import { tokensOf } from "../text/tokens.ts";
import { findTerm, type Range, type Term } from "./query.ts";

/** Text in pieces, so that a client marks the hits without reading any of it as markup. */
export const marked = z.array(z.object({ text: z.string(), hit: z.boolean() }));
export type Marked = z.output<typeof marked>;

const LENGTH = 180;
const LEAD_IN = 40;
const HITS_WEIGHED = 200;
/** Markdown's own marks, which mean nothing in one line of text. */
const MARKUP = /\*\*|~~|`+|(?<=^|\n)\s*(?:#{1,6}|>|[-*](?: \[[ xX]\])?) /g;

type Hit = Range & { term: number };

function hitsIn(source: string, terms: Term[]): Hit[] {
  const tokens = tokensOf(source);
  return terms
    .flatMap((term, i) =>
      findTerm(term, tokens)
        .slice(0, HITS_WEIGHED)
        .map((range) => ({ ...range, term: i })),
    )
    .sort((a, b) => a.start - b.start);
}

/** The whole of a short text. */
export function highlight(text: string, terms: Term[]): Marked {
  const source = text.normalize();
  return pieces(source, hitsIn(source, terms), { start: 0, end: source.length });
}

export interface Snippet {
  text: Marked;
  /** How many of the terms it shows. */
  found: number;
}

/** The passage that shows the most terms, or the text's opening if it has none. */
export function snippet(markdown: string, terms: Term[]): Snippet {
  const source = markdown.normalize();
  const hits = hitsIn(source, terms);
  let best = { start: 0, found: 0 };
  for (const [i, { start }] of hits.entries()) {
    const near = hits.slice(i, i + LENGTH).filter((hit) => hit.start < start + LENGTH - LEAD_IN);
    const found = new Set(near.map(({ term }) => term)).size;
    if (found > best.found) best = { start, found };
    if (found === terms.length) break;
  }

  const start = boundary(source, best.start - LEAD_IN);
  const end = boundary(source, start + LENGTH);
  const text = pieces(source, hits, { start, end }).map((piece) =>
    piece.hit ? piece : { ...piece, text: piece.text.replace(MARKUP, "").replace(/\s+/g, " ") },
  );
  const ellipsis = (cut: boolean): Marked => (cut ? [{ text: "…", hit: false }] : []);
  return { found: best.found, text: [...ellipsis(start > 0), ...text, ...ellipsis(end < source.length)] };
}

/** At or soon after `at`: a space if there is one, and never the middle of a character. */
function boundary(source: string, at: number): number {
  if (at <= 0 || at >= source.length) return Math.min(Math.max(at, 0), source.length);
  const ahead = source.slice(at, at + 20);
  return at + (ahead.includes(" ") ? ahead.indexOf(" ") : Number(/^[\udc00-\udfff]/.test(ahead)));
}

function pieces(source: string, hits: Range[], { start, end }: Range): Marked {
  const result: Marked = [];
  let at = start;
  const add = (upTo: number, hit: boolean): void => {
    const text = source.slice(at, Math.min(upTo, end));
    if (!text) return;
    at += text.length;
    const last = result.at(-1);
    if (last?.hit === hit) last.text += text;
    else result.push({ text, hit });
  };
  for (const hit of hits) {
    add(hit.start, false);
    add(hit.end, true);
  }
  add(end, false);
  return result;
}
