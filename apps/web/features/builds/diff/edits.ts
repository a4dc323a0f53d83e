// Where a line differs from the one that it replaces.
import type { DiffFile } from "@/lib/types";

export type Line = DiffFile["hunks"][number]["lines"][number];
export type Edit = [before: string, changed: string, after: string];

const WORDS = /[\p{L}\p{M}\p{N}_]+|[^]/gu;

/** Lines are paired only where as many are added as are removed. */
export function editsOf(lines: Line[]): Map<Line, Edit> {
  const edits = new Map<Line, Edit>();
  const kinds = lines.map(({ kind }) => kind.charAt(0)).join("");
  for (const { index, 1: removed = "", 2: added = "" } of kinds.matchAll(/(d+)(a*)/g)) {
    if (removed.length !== added.length) continue;
    for (const [i, old] of lines.slice(index, index + removed.length).entries()) {
      const next = lines[index + removed.length + i] ?? old;
      for (const [line, other] of [
        [old, next],
        [next, old],
      ] as const) {
        const edit = editOf(line.text, other.text);
        if (edit) edits.set(line, edit);
      }
    }
  }
  return edits;
}

/** Null if the two begin and end with nothing in common but spaces and signs. */
function editOf(text: string, other: string): Edit | null {
  const ours: string[] = text.match(WORDS) ?? [];
  const theirs: string[] = other.match(WORDS) ?? [];
  const most = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && ours[head] === theirs[head]) head++;
  while (head + tail < most && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = ours.length - tail;
  const [before, after] = [ours.slice(0, head).join(""), ours.slice(end).join("")];
  return /[\p{L}\p{N}]/u.test(before + after) ? [before, ours.slice(head, end).join(""), after] : null;
}
