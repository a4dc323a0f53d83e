// One line of the host's cron.log, read by its structure: a word counts only where the message begins.

export interface StampedLine {
  /** The host's wall clock, as `2026-03-02 06:00:01`. Stamps sort as text. */
  stamp: string;
  id: string;
  message: string;
}

const STAMPED = /^\[(\d{4}-\d\d-\d\d)[ \tT](\d\d:\d\d:\d\d)\][ \t]+\[([^\]]{1,200})\][ \t]*/;

/** Null for a script's own output. */
export function parseLine(text: string): StampedLine | null {
  const found = STAMPED.exec(text);
  if (!found) return null;
  const [prefix, day = "", time = "", id = ""] = found;
  return { stamp: `${day} ${time}`, id, message: text.slice(prefix.length).trimEnd() };
}

/** A `cause` comes before the failure that it explains. A `note` says nothing of how a run ends. */
export type Meaning =
  "start" | "success" | "done" | "failed" | "error" | "aborted" | "cause" | "skipped" | "note";

/** After the word comes nothing, or a mark that sets the rest apart. "FAILED tasks" and "FAILED: 0" are mere talk. */
const WORD =
  /^(START|SUCCESS|DONE|FAILED|ERROR|ABORTED|SKIPPED)(?:$|(?<=ERROR):|:(?!\s*\d)|\s*[([—–]|\s+-+\s)/;

export function meaningOf(message: string): Meaning {
  const word = WORD.exec(message)?.[1];
  if (word) return word.toLowerCase() as Meaning;
  if (/^DEFERRED(?:$|\s)/.test(message)) return "skipped";
  return /^\[FAILED:\w+\]/.test(message) ? "cause" : "note";
}

export interface Figures {
  exitCode: number | null;
  durationMs: number | null;
}

/** The part of an ending that the host's runner wrote, without the free text that may follow it. */
const FIGURES = /^(?:[A-Z]+\s*\([^)—]*|\[FAILED:\w+\].*|[A-Z]+\s*[—–-]\s*exit\b.*)/;

export function figuresOf(message: string): Figures {
  const part = FIGURES.exec(message)?.[0] ?? "";
  const exit = /\bexit[:=\s]\s*(\d{1,3})\b/.exec(part)?.[1];
  const seconds = /\bduration[:=]\s*(\d{1,6}(?:\.\d+)?)s/.exec(part)?.[1];
  return {
    exitCode: exit === undefined ? null : Number(exit),
    durationMs: seconds === undefined ? null : Math.round(Number(seconds) * 1000),
  };
}
