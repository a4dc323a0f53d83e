// Everything that a command prints. The result goes to stdout, and all else to stderr.
import { stripVTControlCharacters } from "node:util";
import type { Command } from "commander";

/** What moves the cursor, changes the terminal's state or turns the text round. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}](?<!\n)/gu;

export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS, " ");
}

/** `JSON.stringify` escapes only the first 32 of them. */
export function escapeControls(json: string): string {
  return json.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function jsonLine(value: unknown): string {
  return `${escapeControls(JSON.stringify(value))}\n`;
}

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<{ json?: true }>().json ?? false;
}

/** Prints a command's result for a script or for a person. A line stays one line, whatever was put in it. */
export function report(command: Command, result: object, lines: (string | false | null)[]): void {
  const text = lines.flatMap((line) =>
    typeof line === "string" ? `${printable(line).replaceAll("\n", " ")}\n` : [],
  );
  process.stdout.write(wantsJson(command) ? jsonLine(result) : text.join(""));
}

/** Lines up all but the last column, which alone may hold text of any width. */
export function table(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, cell.length);
  return rows.map((row) =>
    row.map((cell, i) => (i < row.length - 1 ? cell.padEnd(widths[i] ?? 0) : cell)).join("  "),
  );
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}
