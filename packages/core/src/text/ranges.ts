export interface Range {
  start: number;
  end: number;
}

/** Where a global pattern matches. */
export function rangesOf(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
  }));
}

/** Ranges that overlap or touch get one mark between them. */
export function replaceRanges(text: string, ranges: Range[], mark: string): string {
  let [done, at] = ["", -1];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (start > at) done += text.slice(Math.max(at, 0), start) + mark;
    at = Math.max(at, end);
  }
  return done + text.slice(Math.max(at, 0));
}
