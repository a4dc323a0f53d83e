// Turns a stream of bytes into whole lines that know their place in it.
import { parseLine, type StampedLine } from "./line.ts";
import { toWholeWord } from "./tails.ts";

/** The rest of a longer line is passed over. */
export const MAX_LINE_BYTES = 8192;
const NEWLINE = 0x0a;

export interface LogLine {
  text: string;
  stamped: StampedLine | null;
  start: number;
  /** Where the next line starts. */
  end: number;
}

/**
 * Gives the lines that each chunk completes. A last line without a line break is still being written, and is left
 * for the next read, unless the file `isFinal`.
 */
export async function* splitLines(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  from: number,
  isFinal: boolean,
): AsyncGenerator<LogLine[]> {
  let start = from;
  let position = from;
  let begun: Buffer = Buffer.alloc(0);
  const withBegun = (more: Buffer): Buffer => {
    if (begun.length > 0)
      return Buffer.concat([begun, more], Math.min(begun.length + more.length, MAX_LINE_BYTES));
    // A writer that kept its place through a truncation leaves a hole of NULs before its line.
    const first = more[0] === 0 ? more.findIndex((byte) => byte !== 0) : 0;
    return more.subarray(first === -1 ? more.length : first).subarray(0, MAX_LINE_BYTES);
  };

  for await (const chunk of chunks) {
    const lines: LogLine[] = [];
    let next = 0;
    for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, next)) {
      const end = position + at + 1;
      lines.push(toLine(withBegun(chunk.subarray(next, at)), start, end));
      if (begun.length > 0) begun = Buffer.alloc(0);
      [start, next] = [end, at + 1];
    }
    begun = withBegun(chunk.subarray(next));
    position += chunk.length;
    if (lines.length > 0) yield lines;
  }
  if (isFinal && begun.length > 0) yield [toLine(begun, start, position)];
}

function toLine(bytes: Buffer, start: number, end: number): LogLine {
  const whole = bytes.toString().replace(/^\uFEFF|\0|\r$/g, "");
  const text = bytes.length === MAX_LINE_BYTES ? toWholeWord(whole) : whole;
  return { text, stamped: parseLine(text), start, end };
}
