// A program's output as it is kept: its start and its end, without secrets.
import { z } from "zod";
import type { Scrubber } from "../config/scrubber.ts";
import { clip } from "../text/clip.ts";
import { Redactor } from "./redactor.ts";

/** In characters. An error is usually at the end. */
export const OUTPUT_KEPT = { head: 32_000, tail: 96_000 } as const;
/** What a change of stream costs to store, so that output which alternates is capped too. */
const PIECE_COST = 30;
const MAX_NOTE = 500;

export const outputPiece = z.object({
  /** A `note` is Jarvis Bridge's own, such as that the middle was left out. */
  stream: z.enum(["stdout", "stderr", "note"]),
  text: z.string(),
});
export type OutputPiece = z.output<typeof outputPiece>;
type Stream = Exclude<OutputPiece["stream"], "note">;

class Pieces {
  readonly list: OutputPiece[] = [];
  size = 0;

  add({ stream, text }: OutputPiece): void {
    const last = this.list.at(-1);
    const joins = last?.stream === stream && stream !== "note";
    if (joins) last.text += text;
    else this.list.push({ stream, text });
    this.size += text.length + (joins ? 0 : PIECE_COST);
  }

  /** Removes what comes first, until `size` is left, and returns it. */
  trim(size: number): OutputPiece[] {
    const removed: OutputPiece[] = [];
    for (let first = this.list[0]; first && this.size > size; first = this.list[0]) {
      const text = first.text.slice(0, this.size - size);
      removed.push({ stream: first.stream, text });
      first.text = first.text.slice(text.length);
      this.size -= text.length + (first.text ? 0 : PIECE_COST);
      if (!first.text) this.list.shift();
    }
    return removed;
  }
}

export class Output {
  private readonly head = new Pieces();
  private readonly tail = new Pieces();
  /** Not yet searched for secrets. Most of a flood is dropped from here, and never has to be. */
  private readonly unread = new Pieces();
  private readonly redactors: Record<Stream, Redactor>;
  private leftOut = 0;
  /** Called whenever there may be more to show. */
  onGrowth = (): void => undefined;

  /** `earlier` is what an earlier attempt left. */
  constructor(
    private readonly scrubber: Scrubber,
    earlier: OutputPiece[] = [],
  ) {
    this.redactors = { stdout: new Redactor(scrubber), stderr: new Redactor(scrubber) };
    for (const piece of earlier) this.keep(piece);
  }

  write(stream: Stream, text: string): void {
    this.unread.add({ stream, text });
    this.onGrowth();
    if (this.unread.size <= 4 * OUTPUT_KEPT.tail) return;
    if (this.head.size < OUTPUT_KEPT.head) return this.read();
    for (const piece of this.unread.trim(2 * OUTPUT_KEPT.tail)) {
      this.redactors[piece.stream as Stream].skip(piece.text);
      this.leftOut += piece.text.length;
    }
  }

  note(text: string): void {
    this.read();
    this.keep({ stream: "note", text: clip(this.scrubber.scrub(text), MAX_NOTE) });
    this.onGrowth();
  }

  /** Lets go of what was held back in case it was the start of a secret. */
  end(): void {
    this.read();
    for (const stream of ["stdout", "stderr"] as const)
      this.keep({ stream, text: this.redactors[stream].end() });
  }

  pieces(): OutputPiece[] {
    this.read();
    const all = new Pieces();
    const gap: OutputPiece[] =
      this.leftOut > 0
        ? [{ stream: "note", text: `${this.leftOut.toLocaleString("en")} characters left out` }]
        : [];
    for (const piece of [...this.head.list, ...gap, ...this.tail.list]) all.add(piece);
    // A cut can fall between the halves of a surrogate pair.
    return all.list.map(({ stream, text }) => ({ stream, text: text.replace(/\p{Surrogate}/gu, "") }));
  }

  private read(): void {
    for (const { stream, text } of this.unread.trim(0))
      this.keep({ stream, text: this.redactors[stream as Stream].push(text) });
  }

  private keep({ stream, text }: OutputPiece): void {
    const room = Math.max(0, OUTPUT_KEPT.head - this.head.size);
    const split = stream === "note" && room > 0 ? text.length : room;
    if (text && split > 0) this.head.add({ stream, text: text.slice(0, split) });
    if (text.length > split) this.tail.add({ stream, text: text.slice(split) });
    for (const piece of this.tail.trim(OUTPUT_KEPT.tail)) this.leftOut += piece.text.length;
  }
}

export function textOf(pieces: OutputPiece[] | null): string {
  return (pieces ?? []).map(({ stream, text }) => (stream === "note" ? `\n[${text}]\n` : text)).join("");
}

const TELLING = /error|exception|fatal|fail|denied|refused|not found|no such|no space|cannot|unable/i;

/** The line that says most about how a run ended. After a failure that is seldom the very last: stack traces follow it. */
export function lastWords(pieces: OutputPiece[], failed: boolean): string {
  const said = pieces.filter(({ stream }) => stream !== "note");
  const lines = textOf(said)
    .slice(-4000)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  const telling = failed ? lines.findLast((line) => TELLING.test(line) && !/^\s+at /.test(line)) : undefined;
  return telling ?? lines.at(-1) ?? "";
}
