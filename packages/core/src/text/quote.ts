/** Models retype these in their own way. */
const ALIKE = [`'‘’ʼ`, `"“”„`, "-‐‑‒–—−"];
/** Anything shorter is found in almost any text. */
const MIN_BYTES = 6;
/** Of the scripts that put spaces between words. */
const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]`;
const EDGE = String.raw`(?!(?<=\d[.,]?)\d|(?<=\d)[.,]\d|(?<=${LETTER}['’]?)${LETTER}|(?<=${LETTER})['’]t)`;
/** Korean puts its "un-" in front too, but a quote may stop before a word's ending. */
const START = String.raw`${EDGE}(?!(?<=[가-힣])[가-힣]|(?<=(?:^|\s)[-−])\d)`;

/**
 * The quote as the text has it, or null if it is not there. Letter case, spacing and the style of quotation marks
 * and dashes may differ. It cannot begin or end inside a number or a word, nor leave out a minus.
 */
export function findQuote(text: string, quote: string): string | null {
  const wanted = quote.normalize().trim();
  if (Buffer.byteLength(wanted) < Math.min(MIN_BYTES, Buffer.byteLength(text.trim())) || !wanted) return null;
  if (wanted.length > text.length) return null;
  const pattern = wanted.replace(/\s+|[^\p{L}\p{N}]/gu, (piece) => {
    if (!piece.trim()) return String.raw`\s+`;
    const alike = ALIKE.find((marks) => marks.includes(piece));
    return alike ? `[${alike}]` : `\\u{${(piece.codePointAt(0) ?? 0).toString(16)}}`;
  });
  return new RegExp(START + pattern + EDGE, "iu").exec(text.normalize())?.[0] ?? null;
}
