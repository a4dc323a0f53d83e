import { z } from "zod";
import { plainTextOf } from "../text/outline.ts";
import type { Range } from "../text/ranges.ts";
import { fold, tokensOf } from "../text/tokens.ts";
import { findTerm, type Term } from "./query.ts";

/** Text in pieces, so that a client marks the hits without reading any of it as markup. */
export const marked = z.array(z.object({ text: z.string(), hit: z.boolean() }));
export type Marked = z.output<typeof marked>;

const LENGTH = 180;
const LEAD_IN = 40;
/** A long text is looked through in parts of this size, and only so many of them are split into words. */
const PART = 1500;
const PARTS_READ = 4;

type Hit = Range & { term: number };

function hitsIn(source: string, terms: Term[]): Hit[] {
  const tokens = tokensOf(source);
  return terms
    .flatMap((term, i) => findTerm(term, tokens).map((range) => ({ term: i, ...range })))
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
  let best: Snippet | undefined;
  for (const { start, end } of likelyParts(source, terms)) {
    const part = source.slice(start, end);
    // As it reads on the page, unless the hit is in what does not show there, such as a link's address.
    for (const text of [plainTextOf(part), part]) {
      const passage = passageOf(text.replace(/\s+/g, " "), terms, start > 0, end < source.length);
      if (passage.found > (best?.found ?? -1)) best = passage;
      if (passage.found === terms.length) return passage;
    }
  }
  return best ?? { text: [], found: 0 };
}

/** Those that have the letters of the most terms. They overlap, so that no phrase is cut in all of them. */
function likelyParts(source: string, terms: Term[]): Range[] {
  const parts: (Range & { promise: number })[] = [];
  const letters = terms.map((term) =>
    term.map(({ words }) => words.map(({ text, unspaced }) => (unspaced ? text.charAt(0) : text)).join("")),
  );
  for (
    let at = 0;
    at < source.length && parts.filter(({ promise }) => promise === terms.length).length < PARTS_READ;
    at += PART
  ) {
    const [start, end] = [boundary(source, at), boundary(source, at + PART + LENGTH)];
    const folded = fold(source.slice(start, end));
    parts.push({
      start,
      end,
      promise: letters.filter((forms) => forms.some((form) => folded.includes(form))).length,
    });
  }
  return parts
    .sort((a, b) => b.promise - a.promise)
    .filter(({ promise }, i) => promise > 0 || i === 0)
    .slice(0, PARTS_READ);
}

function passageOf(source: string, terms: Term[], hasBefore: boolean, hasAfter: boolean): Snippet {
  const hits = hitsIn(source, terms);
  let best = { start: 0, found: 0 };
  for (const [i, { start }] of hits.entries()) {
    const near = hits.slice(i, i + LENGTH).filter((hit) => hit.start < start + LENGTH - LEAD_IN);
    const found = new Set(near.map(({ term }) => term)).size;
    if (found > best.found) best = { start, found };
    if (found === terms.length) break;
  }

  const start = source.length <= LENGTH ? 0 : boundary(source, best.start - LEAD_IN);
  const end = boundary(source, start + LENGTH);
  const ellipsis = (cut: boolean): Marked => (cut ? [{ text: "…", hit: false }] : []);
  const text = [
    ...ellipsis(hasBefore || start > 0),
    ...pieces(source, hits, { start, end }),
    ...ellipsis(hasAfter || end < source.length),
  ];
  return { found: best.found, text };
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
