import { setImmediate } from "node:timers/promises";
import Papa from "papaparse";
import { type Row, Rows } from "./table.ts";

/** No row is this long, so a chunk that ends none is inside a quote that was never closed. */
const CHUNK = 128 * 1024;

export const SEPARATORS = [",", ";", "\t", "|"];

export interface Csv {
  rows: Row[];
  /** The line of the first quote that is not closed where its cell ends. The rows stop there. */
  brokenAt: number | null;
}

export function guessSeparator(text: string): string {
  const options = { delimitersToGuess: SEPARATORS, preview: 1, skipEmptyLines: true };
  return Papa.parse(text.slice(0, CHUNK), options).meta.delimiter;
}

export function firstRows(text: string, separator: string, count: number): Row[] {
  const { data } = Papa.parse<string[]>(text.slice(0, CHUNK), { delimiter: separator, preview: count });
  return data.map((cells, i) => ({ line: i + 1, cells }));
}

/** `text` has its lines ended by \n. */
export async function parseCsv(text: string, separator: string): Promise<Csv> {
  const rows = new Rows();
  let line = 1;
  for (let start = 0; start < text.length; await setImmediate()) {
    const isLast = start + CHUNK >= text.length;
    const parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
    // Unless it is the last, a chunk's unfinished row is left for the next.
    const chunk = text.slice(start, start + CHUNK);
    const { data, errors, meta } = parser.parse(chunk, 0, !isLast) as Papa.ParseResult<string[]>;
    if (data.length === 0) return { rows: rows.all, brokenAt: line };
    for (const [i, cells] of data.entries()) {
      if (errors[0]?.row === i) return { rows: rows.all, brokenAt: line };
      rows.add(line, cells.map(tidy));
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
      line++;
    }
    start = isLast ? text.length : start + meta.cursor;
  }
  return { rows: rows.all, brokenAt: null };
}

/** Exports write ="0042" to keep Excel from dropping the zeros. */
function tidy(cell: string): string {
  return cell.startsWith('="') && cell.endsWith('"') ? cell.slice(2, -1) : cell.trim();
}
