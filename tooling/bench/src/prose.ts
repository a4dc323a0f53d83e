// Text with the statistics of prose, which are what an index and a tokeniser feel: a few words are
// everywhere, and most are rare.
import { randomFrom } from "@jarvis/test-kit";

const COMMON =
  "the of and to a in that is for it we with as on be this not by at from or have an but will".split(" ");
const SYLLABLES = "ba ce di fo gu ha ke li mo nu pa re si to vu wen xor yam zil quo".split(" ");
const VOCABULARY = 30_000;

/** By Zipf's law: the word of rank n is n times as rare as the first. */
function wordFor(random: number): string {
  const rank = Math.floor(VOCABULARY ** random) - 1;
  return (
    COMMON[rank] ??
    Array.from(rank.toString(SYLLABLES.length), (digit) => SYLLABLES[parseInt(digit, 36)]).join("")
  );
}

/** The same texts every time, each of about `length` characters. */
export function prose(count: number, length: number): string[] {
  const random = randomFrom(length);
  return Array.from({ length: count }, () => {
    let text = "";
    for (let sentences = 1; text.length < length - 30; sentences++) {
      const sentence = Array.from({ length: 6 + random() * 12 }, () => wordFor(random())).join(" ");
      text += `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.${sentences % 5 ? " " : "\n\n"}`;
    }
    return text.trim();
  });
}
