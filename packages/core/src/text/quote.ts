/** Models retype these in their own way. */
const ALIKE = [`'‘’ʼ`, `"“”„`, "-‐‑‒–—−"];
/** Anything shorter is found in almost any text. */
const MIN_BYTES = 6;

/**
 * The quote as the text has it, or null if it is not there. Letter case, spacing and the style of quotation marks
 * and dashes may differ. It cannot begin or end inside a number.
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
  const inNumber = String.raw`(?!(?<=\d[.,]?)\d|(?<=\d)[.,]\d)`;
  return new RegExp(inNumber + pattern + inNumber, "iu").exec(text.normalize())?.[0] ?? null;
}
