// How text is split into the words by which it is found. Stored text and queries go through the same code.
// The search tables hold this code's output, so a change here needs a migration that enqueues `search.reindex`.

export interface Token {
  /** Without case or accents. It holds no space and no quote. */
  text: string;
  /** Where it stands in the source. */
  start: number;
  end: number;
  /** In a script without spaces, a token is a character and the one after it, or the last character alone. */
  unspaced?: "pair" | "last";
}

const MAX_LENGTH = 64;
/** Starts the tokens that are not words. No word has it. */
export const MARK = "¦";

/** Unicode counts the modifier apostrophe as a letter. */
const LETTER = String.raw`[\p{L}--[ʼ]]`;
/** The letters of the scripts that put no space between words, or join grammar to them, as a class for the `v` flag. */
export const UNSPACED = String.raw`[[${LETTER}\p{N}[\p{M}--[\u0300-\u036f]]]&&[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]]`;
const RUN = String.raw`(?:[${UNSPACED}--\p{M}]\p{M}*)+`;
/** Letters, with the ending of C++ or C#, or else digits: "16GB" is two words. */
const WORD = String.raw`(?:[${LETTER}--${UNSPACED}]\p{M}*)+(?:[+＋]{2}|[#＃](?![A-Za-z\d]))?|[\p{N}--${UNSPACED}]+`;
const EMOJI = String.raw`[\p{Extended_Pictographic}--[©®™‼⁉]]|\p{RI}{2}`;
const PIECES = new RegExp(`(${RUN})|(${WORD})|${EMOJI}`, "gv");
const CHARACTERS = /.[\p{M}ﾞﾟ]*/gu;

/** Accents, Hebrew and Arabic vowel points, and variation selectors. Other marks tell words apart. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\ufe00-\ufe0f]/gu;
/** Letters that people type as plain ones, and that Unicode does not decompose. */
const PLAIN: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ς: "σ" };

/** The letters and digits of a text, without case or accents. */
export function fold(word: string): string {
  if (/^[a-zA-Z\d가-힣一-鿿ぁ-ゖァ-ヺ]+$/.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS, "")
    .normalize()
    .replace(/[ßøłđıæœς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[^\p{L}\p{N}\p{M}+#⁄]/gu, "");
}

function shorten(text: string): string {
  return text.length <= MAX_LENGTH ? text : Array.from(text).slice(0, MAX_LENGTH).join("");
}

/** `source` must be in Unicode's composed form, as `normalize()` leaves it. */
export function wordsOf(source: string): Token[] {
  const words: Token[] = [];
  for (const { 0: piece, 1: run, 2: word, index: start } of source.matchAll(PIECES)) {
    if (run) addRun(words, run, start);
    else words.push({ text: word ? shorten(fold(word)) : piece, start, end: start + piece.length });
  }
  return words.filter(({ text }) => text !== "");
}

/** Pairs let a word of any length be found inside a run, with whatever ending follows it. */
function addRun(words: Token[], run: string, offset: number): void {
  const characters = [...run.matchAll(CHARACTERS)];
  const folded = characters.map(([character]) => fold(character));
  for (const [i, { 0: character, index }] of characters.entries()) {
    words.push({
      text: shorten(folded.slice(i, i + 2).join("")),
      start: offset + index,
      end: offset + index + character.length,
      unspaced: i + 1 < characters.length ? "pair" : "last",
    });
  }
}

/** "real-time", "don't", "node.js", "16GB" and "1,000" as one word each, which is how some people type them. */
export function compoundsOf(source: string, words: Token[]): Token[] {
  const compounds: Token[] = [];
  for (const [i, word] of words.entries()) {
    const before = words[i - 1];
    if (!before || !isJoined(before, source.slice(before.end, word.start), word)) continue;
    const head = (compounds.at(-1)?.end === before.end ? compounds.pop() : undefined) ?? before;
    compounds.push({ text: shorten(head.text + word.text), start: head.start, end: word.end });
  }
  return compounds;
}

function isJoined(before: Token, gap: string, after: Token): boolean {
  if (before.unspaced || after.unspaced) return false;
  const betweenDigits = /\d$/.test(before.text) && /^\d/.test(after.text);
  return betweenDigits ? gap === "," && /^\d{3}$/.test(after.text) : /^[-‐‑.'’ʼ_\u00ad]?$/.test(gap);
}

/** Operators such as "&&" and "=>", and whatever else stands between spaces and has no word in it. */
export function symbolsOf(source: string, words: Token[]): Token[] {
  const toToken = (piece: string, start: number): Token => ({
    text: shorten(MARK + Buffer.from(piece).toString("hex")),
    start,
    end: start + piece.length,
  });
  const symbols = [...source.matchAll(/[-=<>&|!?:+*/%^~]{2,}/g)].map(({ 0: piece, index }) =>
    toToken(piece, index),
  );
  let next = 0;
  for (const { 0: piece, index: start } of source.matchAll(/\S+/g)) {
    const end = start + piece.length;
    const first = next;
    while ((words[next]?.start ?? end) < end) next++;
    if (next === first) symbols.push(toToken(piece, start));
  }
  return symbols;
}

/** The words in order, then the other forms by which the text is found. No phrase runs from one to the other. */
export function tokensOf(source: string): Token[] {
  const words = wordsOf(source);
  return [
    ...words,
    { text: MARK, start: 0, end: 0 },
    ...compoundsOf(source, words),
    ...symbolsOf(source, words),
  ];
}

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
const GRAMMAR = /^(?:\p{sc=Hiragana}+|[的了吗呢吧和与把在是])$/u;

/** A Chinese, Japanese or Thai run as words, by Unicode's dictionary, without its grammar. */
export function dictionaryWords(run: string): string[] {
  const words: string[] = [];
  let follows = false;
  for (const { segment } of segmenter.segment(run)) {
    const isWord = /[\p{L}\p{N}]/u.test(segment) && !GRAMMAR.test(segment);
    // The dictionary parts 数据库 into 数据 and 库, and one character alone says too little.
    if (isWord) words.push((follows && segment.length === 1 ? (words.pop() ?? "") : "") + segment);
    follows = isWord;
  }
  return words;
}

/** Equal for two texts that differ only in case, accents, spacing or punctuation. */
export function sameness(text: string): string {
  const words = wordsOf(text.normalize());
  return words.length > 0 ? words.map((word) => word.text).join(" ") : text;
}
