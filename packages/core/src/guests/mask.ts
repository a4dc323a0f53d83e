// Hides what a guest must not read. Where a pattern is in doubt it hides too much.
import type { Scrubber } from "../config/scrubber.ts";
import { findCredentials } from "../text/credentials.ts";
import { replaceRanges } from "../text/ranges.ts";
import { findContacts } from "./find/contacts.ts";
import { ownWordFinder } from "./find/own-words.ts";
import { passageFinder } from "./find/passages.ts";
import { findPaths } from "./find/paths.ts";

export const HIDDEN = "[hidden]";

export interface Private {
  /** Each is hidden whole, and so is each part of it. */
  names: string[];
  words: string[];
  /** Whatever is copied from one of them is hidden. */
  documents?: string[];
  scrubber: Scrubber;
}

export type Mask = (text: string) => string;

/** For plain text: in markdown an escape or an entity could spell anything. */
export function createMask({ names, words, documents = [], scrubber }: Private): Mask {
  const finders = [
    ownWordFinder(names.map(tidy), words.map(tidy)),
    passageFinder(documents.map(tidy)),
    findContacts,
    findPaths,
    findCredentials,
    (text: string) => scrubber.find(text),
  ];
  return (typed) => {
    const text = tidy(typed);
    // Every finder reads the same text, so hiding one thing can never break up, and so reveal, the rest of another.
    return replaceRanges(
      text,
      finders.flatMap((find) => find(text)),
      HIDDEN,
    );
  };
}

/** Full-width letters become plain ones, and the characters that cannot be seen go. */
function tidy(text: string): string {
  return text
    .replace(/[\u00AD\u200B\u200C\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g, "")
    .normalize("NFKC");
}
