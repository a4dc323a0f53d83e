// What a person typed, as terms that must all be found. Nothing in it is ever syntax, except paired quotes.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { compoundsOf, symbolsOf, type Token, wordsOf } from "../text/tokens.ts";

/** Words in a row. With `prefix`, the last may be the start of a longer one. */
interface Phrase {
  words: Token[];
  prefix: boolean;
}

/** One thing that was asked for, in each of the forms that count as finding it. */
export type Term = Phrase[];

/** Any text is a search. What lies past the limits is left out. */
export const queryInput = z.string();

/** A quoted phrase, or a word. A comma parts words, except inside a number. */
const PARTS = /["“”„]([^"“”„]*)["“”]|(?:[^\s"“”„,;，、]|(?<=\d),(?=\d))+/g;
const MIN_PREFIX = 3;

export function parseQuery(typed: string): Term[] {
  const query = typed.normalize().trim().slice(0, LIMITS.query);
  const parts = [...query.matchAll(PARTS)];
  const terms = parts.flatMap(({ 0: part, 1: quoted }) => termsFor(quoted ?? part, quoted !== undefined));
  // Beside words, a stray "-" or "?" is punctuation. By itself it is what is wanted.
  const wanted =
    terms.length > 0 ? terms : symbolsOf(query, []).map((word) => [{ words: [word], prefix: false }]);
  return [...new Map(wanted.map((term) => [matchOf(term), term])).values()].slice(0, LIMITS.queryWords);
}

function termsFor(text: string, quoted: boolean): Term[] {
  const words = wordsOf(text);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return [];
  if (last.unspaced) return [[{ words, prefix: true }]];
  const exact = { words, prefix: false };
  if (quoted) return [[exact]];

  const unfinished = last.text.length >= MIN_PREFIX && !/^\d+$/.test(last.text);
  const glued = compoundsOf(text, words).filter(
    ({ start, end }) => start === first.start && end === last.end,
  );
  const singular = words.length === 1 ? singularsOf(last.text).map((form) => ({ ...last, text: form })) : [];
  // The exact form stays beside the prefix, so that it ranks higher.
  return [
    [
      exact,
      ...(unfinished ? [{ words, prefix: true }] : []),
      ...[...glued, ...singular].map((word) => ({ words: [word], prefix: false })),
    ],
  ];
}

function singularsOf(word: string): string[] {
  if (!/^[a-z]{3,}s$/.test(word) || /(?:ss|us|sis|^this|^news)$/.test(word)) return [];
  if (word.endsWith("ies")) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  return /(?:x|ss|ch|sh)es$/.test(word) ? [word.slice(0, -2), word.slice(0, -1)] : [word.slice(0, -1)];
}

/** The term in FTS5's language. Tokens hold no quote, so no text can become syntax. */
export function matchOf(term: Term): string {
  const phrases = term.map(({ words, prefix }) => {
    // A closing pair already holds the last character, and spares the index a slow one-letter prefix.
    const closed = words.at(-2)?.unspaced === "pair";
    const texts = (closed ? words.slice(0, -1) : words).map(({ text }) => text);
    return `"${texts.join(" ")}"${prefix && !closed ? " *" : ""}`;
  });
  return `(${phrases.join(" OR ")})`;
}

export function matchAll(terms: Term[]): string {
  return terms.map(matchOf).join(" AND ");
}

export interface Range {
  start: number;
  end: number;
}

/** Where the term stands among a text's tokens. It agrees with what the index finds. */
export function findTerm(term: Term, tokens: Token[]): Range[] {
  const found: Range[] = [];
  for (const [i, { start }] of tokens.entries()) {
    const phrase = term.find(({ words, prefix }) =>
      words.every(({ text }, n) =>
        prefix && n === words.length - 1
          ? tokens[i + n]?.text.startsWith(text)
          : tokens[i + n]?.text === text,
      ),
    );
    const last = phrase && tokens[i + phrase.words.length - 1];
    if (last) found.push({ start, end: last.end });
  }
  return found;
}
