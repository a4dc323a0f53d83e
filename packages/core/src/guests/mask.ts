// Hides what a guest must not read. Where a pattern is in doubt it hides too much.
import type { Scrubber } from "../config/scrubber.ts";
import type { Range } from "../search/query.ts";

export const HIDDEN = "[hidden]";

/** A letter of a script that parts its words with spaces. A Korean particle or a Chinese word ends a name. */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]`;
/** From this length one of the owner's words also hides the longer words that it is part of. */
const PART_OF_A_WORD = 4;

const EMAIL =
  /(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]+ ?(?:@|%40|\[at\]|\(at\)) ?[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+|(?<![\w.+-])[\w.+-]+@[a-z][\w-]*/giu;

// A phone library finds a national number only if it is told the country. Here any seven digits in a row are one.
const DIGITS = /[+(]{0,2}\p{Nd}(?:[\p{Pd}\p{Zs}−./()·]{0,3}\p{Nd}){6,}/gu;
const NOT_A_PHONE = [
  /^(?:19|20)\d\d([-./]) ?\d\d?\1 ?\d\d?(?: \d\d?)?$/,
  /^\d\d?([-./])\d\d?\1(?:19|20)\d\d(?: \d\d?)?$/,
  /^(?:19|20)\d\d ?[-–/] ?(?:19|20)\d\d$/,
];

const STEP = String.raw`[^\s\\/"'<>|\x60]`;
const ROOT = String.raw`file:/{1,3}|[a-z]:[\\/]|~[\w.-]*[\\/]|\$\{?\w+\}?[\\/](?<!\$\d+[\\/])|\$env:\w+[\\/]|%\w+%[\\/]|\\{1,2}(?=[\w?.])|/(?=[\p{L}._])`;
/** A folder's name may hold spaces. So may the last name, if its words are capitalised or it has an extension. */
const REST = String.raw`(?:${STEP}*(?: ${STEP}+){0,4}[\\/])*${STEP}*(?:(?: ${STEP}+){1,3}\.\w{1,5}\b)?`;
const PATH = new RegExp(
  String.raw`(?:(?<![\p{sc=Latin}\p{N}_/\\])(?:${ROOT})|[\\/](?:Users|home)[\\/])${REST}`,
  "giu",
);
const CAPITALISED_WORDS = /(?: \p{Lu}[\p{L}\p{N}]+){0,2}/uy;

const LONG_RUN = /[\w+/=-]{20,}/g;
const KEY_WORD = /key|token|secret|api|password|passphrase|credential|키|토큰|비밀번호/i;
const LABELLED =
  /(?<=(?:key|token|secret|pass(?:word|wd|phrase)|pwd|토큰|비밀번호|암호)["']? {0,3}[:=] {0,3})(?:"[^"\n]{1,200}"|\S{4,})/gi;

export interface Private {
  /** Each is hidden whole, and so is each part of it. */
  names: string[];
  words: string[];
  scrubber: Scrubber;
}

export type Mask = (text: string) => string;

/** For plain text: in markdown an escape or an entity could spell anything. */
export function createMask({ names, words, scrubber }: Private): Mask {
  const own = [
    ...names.flatMap(partsOfName).map((name) => `(?<!${LETTER})${patternOf(name)}s?(?!${LETTER})`),
    ...words
      .map(tidy)
      .filter(Boolean)
      .map((word) =>
        word.length >= PART_OF_A_WORD
          ? `${LETTER}{0,40}?${patternOf(word)}${LETTER}*`
          : `(?<!${LETTER})${patternOf(word)}(?!${LETTER})`,
      ),
  ].map((pattern) => new RegExp(pattern, "giu"));

  return (typed) => {
    const text = scrubber.scrub(tidy(typed), HIDDEN);
    const bare = withoutAccents(text);
    return hide(text, [
      ...own.flatMap((pattern) => find(bare, pattern)),
      ...find(text, EMAIL),
      ...find(text, DIGITS, (digits) => !NOT_A_PHONE.some((shape) => shape.test(digits.replace(/^\(/, "")))),
      ...find(text, PATH).map((path) => withCapitalisedEnd(text, path)),
      ...find(text, LONG_RUN, (run, at) => isKeyShaped(run) || KEY_WORD.test(around(text, at, run.length))),
      ...find(text, LABELLED),
    ]);
  };
}

/** Full-width letters become plain ones, and the characters that cannot be seen go. */
function tidy(text: string): string {
  return text
    .replace(/[\u00AD\u200B\u200C\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g, "")
    .normalize("NFKC");
}

/** As long as the text, so that a place in one is the same place in the other. */
function withoutAccents(text: string): string {
  return text.replace(/[\u00C0-\u024F\u1E00-\u1EFF]/g, (letter) => letter.normalize("NFD").charAt(0));
}

/** It also matches with other separators, or none. */
function patternOf(phrase: string): string {
  const escaped = withoutAccents(phrase).replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
  return escaped.replace(/(?<=[\p{L}\p{N}])[\s_'’-]+(?=[\p{L}\p{N}])/gu, String.raw`[\s_.'’-]{0,3}`);
}

function partsOfName(typed: string): string[] {
  const name = tidy(typed);
  // A Korean or Chinese name is written as one word, and people use it without its first character.
  const given = /^[\p{sc=Hangul}\p{sc=Han}]{3,4}$/u.test(name) ? [name.slice(-2)] : [];
  const parts = name.split(/[^\p{L}\p{M}\p{N}]+/u).filter(({ length }) => length > 1);
  return [...new Set([name, ...parts, ...given])].filter((part) => part && part.toLowerCase() !== "owner");
}

/** It has a long stretch that no word or web address has: letters with digits, or capitals among small letters. */
function isKeyShaped(run: string): boolean {
  const isMixed = (part: string): boolean =>
    (/\d/.test(part) && /[a-z]/i.test(part)) || /[a-z][A-Z]/.test(part);
  const isBase64 = /\d/.test(run) && /[a-z]/.test(run) && /[A-Z]/.test(run);
  return (
    isBase64 ||
    run.split("/").some((part) => part.length >= 20 && (isMixed(part) || /^[^\s_-]{26,}$/.test(part)))
  );
}

/** The nearby part of the same line. */
function around(text: string, at: number, length: number): string {
  const before = text
    .slice(Math.max(0, at - 80), at + length)
    .split("\n")
    .at(-1);
  return `${before ?? ""} ${text.slice(at + length, at + length + 80).split("\n")[0] ?? ""}`;
}

function withCapitalisedEnd(text: string, { start, end }: Range): Range {
  const punctuation = /[.,;:!?)\]]*$/.exec(text.slice(Math.max(start, end - 5), end))?.[0] ?? "";
  if (punctuation) return { start, end: end - punctuation.length };
  CAPITALISED_WORDS.lastIndex = end;
  return { start, end: end + (CAPITALISED_WORDS.exec(text)?.[0].length ?? 0) };
}

function find(text: string, pattern: RegExp, wanted?: (match: string, at: number) => boolean): Range[] {
  return [...text.matchAll(pattern)]
    .filter(({ 0: match, index }) => wanted?.(match, index) ?? true)
    .map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** Every pattern reads the same text, so hiding one thing can never break up, and so reveal, the rest of another. */
function hide(text: string, ranges: Range[]): string {
  let [shown, at] = ["", -1];
  for (const { start, end } of ranges.sort((a, b) => a.start - b.start)) {
    if (start > at) shown += text.slice(Math.max(at, 0), start) + HIDDEN;
    at = Math.max(at, end);
  }
  return shown + text.slice(Math.max(at, 0));
}
