// Removes secrets from text that arrives in pieces, wherever the pieces happen to end.
import { stripVTControlCharacters } from "node:util";
import { SECRET_MARK, type Scrubber } from "../config/scrubber.ts";
import { replaceRanges } from "../text/ranges.ts";

/** Longer than any secret that can be stored. A word that runs on past twice this is no longer held back whole. */
const LONGEST_SECRET = 16_000;
/** For the patterns that look at what stands before a secret. */
const CONTEXT = 200;

/* eslint-disable no-control-regex -- terminal escapes are what these match */
const UNFINISHED_ESCAPE = /\x1b(?:\[[\d;?]{0,40})?$/;
const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f]/g;
/* eslint-enable no-control-regex */

export class Redactor {
  /** What is held back, after the end of what has been passed. */
  private text = "";
  private passed = 0;
  private escape = "";

  constructor(private readonly scrubber: Scrubber) {}

  /** Returns as much as is now known to be safe. */
  push(piece: string): string {
    this.add(piece);
    const { text } = this;
    const ranges = this.scrubber.find(text);
    let cut = Math.min(startOfLastWord(text), this.scrubber.startOfUnfinished(text));
    for (const { start, end } of ranges.toSorted((a, b) => b.start - a.start))
      if (start < cut && (end > cut || end === text.length)) cut = start;
    if (text.length - cut > 2 * LONGEST_SECRET) cut = text.length - LONGEST_SECRET;
    return this.pass(Math.max(cut, this.passed), ranges);
  }

  /** For a piece that is left out. It is remembered only so that a secret that begins in it is still found. */
  skip(piece: string): void {
    this.text = (this.text + piece).slice(-LONGEST_SECRET);
    this.escape = "";
    this.text = plain(this.text);
    this.passed = this.text.length;
  }

  /** Returns the rest. */
  end(): string {
    return this.pass(this.text.length, this.scrubber.find(this.text));
  }

  /** Colours go first, because they can stand in the middle of a secret. */
  private add(piece: string): void {
    const raw = this.escape + piece;
    this.escape = UNFINISHED_ESCAPE.exec(raw.slice(-50))?.[0] ?? "";
    this.text += plain(raw.slice(0, raw.length - this.escape.length));
  }

  private pass(cut: number, ranges: { start: number; end: number }[]): string {
    const from = this.passed;
    const within = ranges
      .filter(({ start, end }) => end > from && start < cut)
      .map(({ start, end }) => ({ start: Math.max(start - from, 0), end: end - from }));
    const safe = cut > from ? replaceRanges(this.text.slice(from, cut), within, SECRET_MARK) : "";
    // A secret that the cut runs through is kept from its start, to be found again.
    const keepFrom = Math.min(cut, ...ranges.filter(({ end }) => end > cut).map(({ start }) => start));
    const dropped = Math.max(0, keepFrom - CONTEXT, cut - LONGEST_SECRET);
    this.text = this.text.slice(dropped);
    this.passed = cut - dropped;
    return safe;
  }
}

function plain(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS, "");
}

/** A word that may yet turn out to be a key. A row of dots or bars, as progress is shown, is no word. */
function startOfLastWord(text: string): number {
  const header = /-----BEGIN [A-Z -]*$/.exec(text.slice(-50));
  if (header) return text.length - header[0].length;
  let start = text.length;
  while (start > 0 && text.charCodeAt(start - 1) > 32) start--;
  return /[\w-]/.test(text.slice(start)) ? start : text.length;
}
