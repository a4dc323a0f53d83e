// What a person typed, as terms that must all be found. Nothing in it is ever syntax, except paired quotes.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import type { Range } from "../text/ranges.ts";
import { compoundsOf, dictionaryWords, symbolsOf, type Token, wordsOf } from "../text/tokens.ts";
import { spellingsOf } from "./spellings.ts";

/** Words in a row. With `prefix`, the last may be the start of a longer one. */
interface Phrase {
  words: Token[];
  prefix: boolean;
}

/** One thing that was asked for, in each of the forms that count as finding it. */
export type Term = Phrase[];

/** Any text that an address can carry is a search. What lies past the limits is left out. */
export const queryInput = z.string().max(LIMITS.headerBytes);

/** A quoted phrase, or a word. A comma parts words, except inside a number. */
const PARTS = /["“”„]([^"“”„]*)["“”]|(?:[^\s"“”„,;，、]|(?<=\d),(?=\d))+/g;
const NEEDS_DICTIONARY = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー？。]+$/u;
const SURELY_ONE_WORD = 3;
/** A longer phrase is found by its start. */
const MAX_PHRASE = 40;

export function parseQuery(typed: string): Term[] {
  const query = typed.normalize().trim().slice(0, LIMITS.query);
  const parts = [...query.matchAll(PARTS)];
  const terms = parts
    .flatMap(({ 0: part, 1: quoted }) =>
      quoted === undefined ? wordsIn(part).map(termFor) : [phraseOf(quoted)],
    )
    .filter((term) => term.length > 0);
  // Beside words, a stray "-" or "?" is punctuation. By itself it is what is wanted.
  const wanted =
    terms.length > 0 ? terms : symbolsOf(query, []).map((word) => [{ words: [word], prefix: false }]);
  return [...new Map(wanted.map((term) => [matchOf(term), term])).values()].slice(0, LIMITS.queryWords);
}

/** Chinese and Japanese are typed without spaces, so one long run is several words. */
function wordsIn(part: string): string[] {
  const words = part.length > SURELY_ONE_WORD && NEEDS_DICTIONARY.test(part) ? dictionaryWords(part) : [];
  return words.some(({ length }) => length > 1) ? words : [part];
}

/** Exactly these words, or nothing if the text has none. A script without spaces has no end of a word to insist on. */
export function phraseOf(text: string, prefix: boolean = false): Term {
  const words = wordsOf(text).slice(0, MAX_PHRASE);
  const last = words.at(-1);
  return last ? [{ words, prefix: prefix || last.unspaced !== undefined }] : [];
}

function termFor(word: string): Term {
  const exact = phraseOf(word);
  const words = exact[0]?.words ?? [];
  const glued = compoundsOf(word, words).filter(
    ({ start, end }) => start === words[0]?.start && end === words.at(-1)?.end,
  );
  const isUnfinished = (last?: Token): boolean =>
    /^(?=.*\D).{3}/u.test(last?.text ?? "") && !last?.unspaced && !word.startsWith(".");
  return [
    // The exact form stays beside the others, so that it ranks higher.
    ...exact,
    ...(isUnfinished(words.at(-1)) ? phraseOf(word, true) : []),
    ...glued.map((token) => ({ words: [token], prefix: isUnfinished(token) && /\d/.test(token.text) })),
    ...spellingsOf(word).flatMap((spelling) => phraseOf(spelling)),
  ];
}

/** The term in FTS5's language. Tokens hold no quote, so no text can become syntax. */
export function matchOf(term: Term): string {
  const phrases = term.map(({ words, prefix }) => {
    // A closing pair already holds the last character, and spares the index a slow one-letter prefix.
    const closed = words.at(-2)?.unspaced === "pair" && words.at(-1)?.unspaced === "last";
    const texts = (closed ? words.slice(0, -1) : words).map(({ text }) => text);
    return `"${texts.join(" ")}"${prefix && !closed ? " *" : ""}`;
  });
  return `(${phrases.join(" OR ")})`;
}

export function matchAll(terms: Term[]): string {
  return terms.map(matchOf).join(" AND ");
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
