import type { z } from "zod";
import { parseJson } from "../reply.ts";

/** In characters. Only a tool's result, such as an image, is longer. */
const MAX_LINE = 2_000_000;

/** Splits a program's output into lines, and drops those that are too long to hold. */
export class LineReader {
  /** Null while the rest of a long line is being passed over. */
  private line: string | null = "";

  constructor(private readonly onLine: (line: string) => void) {}

  push(text: string): void {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) this.end();
      this.line = this.line === null || this.line.length + part.length > MAX_LINE ? null : this.line + part;
    }
  }

  end(): void {
    const line = this.line?.trim();
    this.line = "";
    if (line) this.onLine(line);
  }
}

/** Undefined for a line that is not JSON, or is an event of another kind. */
export function eventOf<T>(line: string, schema: z.ZodType<T>): T | undefined {
  return schema.safeParse(parseJson(line)).data;
}
