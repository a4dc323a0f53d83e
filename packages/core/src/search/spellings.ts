// The other ways in which what was typed may have been written.
import { withoutParticle } from "../text/korean.ts";

/** A longer word is tried with no other spacing, because each place for a space is one more phrase to look up. */
const MAX_RESPACED = 12;

/** Each is found as a whole word. */
export function spellingsOf(typed: string): string[] {
  const word = typed.toLowerCase().replace(/^[^\p{L}\p{N}]+|[?!.)\]]+$/gu, "");
  const bare = withoutParticle(word);
  return [bare, ...respaced(bare), ...inflected(word)].filter((spelling) => spelling !== word);
}

/** Korean compounds are written with or without a space. In a short word, one would only make two other words. */
function respaced(word: string): string[] {
  if (word.length < 4 || word.length > MAX_RESPACED) return [];
  return [...word.matchAll(/(?<=[가-힣])(?=[가-힣])/g)].map(
    ({ index }) => `${word.slice(0, index)} ${word.slice(index)}`,
  );
}

/** English plurals and possessives, where searching for the start of a word does not already find them. */
function inflected(word: string): string[] {
  if (/^\p{L}{3,}['’]s$/u.test(word)) return [word.slice(0, -2)];
  if (/^[a-z]{2,}[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (!/^[a-z]{3,}s$/.test(word) || /(?:ss|us|sis|^this|^news)$/.test(word)) return [];
  if (word.endsWith("ies")) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  return /(?:x|ss|ch|sh)es$/.test(word) ? [word.slice(0, -2), word.slice(0, -1)] : [word.slice(0, -1)];
}
