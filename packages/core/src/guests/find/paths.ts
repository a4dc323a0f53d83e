// Absolute and home paths, of any system.
import { type Range, rangesOf } from "../../text/ranges.ts";

const CHARACTER = String.raw`[^\s\\/"'<>|\x60]`;
const STARTS = String.raw`(?<![\p{sc=Latin}\p{N}\p{Sc}_/\\])`;

/** Where people keep their own files, whose names hold spaces. */
const PERSONAL_ROOTS = [
  String.raw`${STARTS}(?:[a-z]:|~(?:[a-z][\w.-]{0,31})?|\$\{?(?:env:)?[a-z_]\w{0,40}\}?|%\w{1,40}%)[\\/]`,
  String.raw`${STARTS}(?:\\{1,2}(?=[\w?.])|(?:file|smb|afp|nfs):/+|(?<!:)//(?=\w)|/(?:Volumes|mnt|media)/)`,
  String.raw`(?:[\\/]|%2F|%5C)(?:Users|home)(?:[\\/]|%2F|%5C)`,
];
const PERSONAL = new RegExp(
  String.raw`(?:${PERSONAL_ROOTS.join("|")})(?:${CHARACTER}*(?: ${CHARACTER}+){0,4}[\\/])*${CHARACTER}*(?:(?: ${CHARACTER}+){1,6}\.\w{1,5}\b)?`,
  "giu",
);
/** Any other, in which a word after a space counts only if it is capitalised. */
const SYSTEM = new RegExp(
  String.raw`(?:${STARTS}/(?=[\p{L}._]|\d+/\p{L})|(?<=\s-[a-zA-Z])/|(?<=:)/{3,})(?:${CHARACTER}|/|(?<![.,;:!?]) (?=\p{Lu}))*`,
  "gu",
);
const CAPITALISED_WORDS = /^(?: \p{Lu}[\p{L}\p{N}]+){0,2}/u;

export function findPaths(text: string): Range[] {
  return [...rangesOf(text, PERSONAL), ...rangesOf(text, SYSTEM)].map(({ start, end }) => {
    const punctuation = /[.,;:!?)\]]*$/.exec(text.slice(Math.max(start, end - 5), end))?.[0] ?? "";
    if (punctuation) return { start, end: end - punctuation.length };
    // As in C:\Users\Sam Smith.
    return { start, end: end + (CAPITALISED_WORDS.exec(text.slice(end, end + 80))?.[0].length ?? 0) };
  });
}
