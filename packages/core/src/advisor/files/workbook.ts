// The library parses a sheet in one call, and fills in every cell up to the last, so that one far cell can end the
// process that it runs in. It therefore gets its own, and runs once: each row is then kept as a line of JSON.
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { createInterface } from "node:readline";
import { LIMITS } from "../../limits.ts";
import { runProcess } from "../../process/run-process.ts";
import { Refusal } from "../../refusal.ts";
import { type Cell, type Row, Rows } from "./table.ts";

const TIMEOUT_MS = 60_000;
const UNREADABLE = 65;

// Given as text, so that it needs no file of its own beside the bundle. A date cell has no time zone, and
// its fraction of a day can fall a moment short of midnight.
const SCRIPT = `
  const [, library, source, target] = process.argv;
  const { readFileSync, writeFileSync } = require("node:fs");
  const plain = (cell) =>
    cell instanceof Date ? new Date(+cell + 1000).toISOString().slice(0, 10) : typeof cell === "number" ? cell : String(cell ?? "");
  require(library)(readFileSync(source)).then((sheets) => {
    const lines = sheets.flatMap(({ sheet, data }) =>
      data.flatMap((cells, i) => cells.some((cell) => cell !== null) ? JSON.stringify([sheet, i + 1, cells.map(plain)]) : []));
    writeFileSync(target, lines.join("\\n"), { mode: 0o600, flush: true });
  }, () => process.exit(${UNREADABLE}));`;

export async function convertWorkbook(source: string, target: string): Promise<void> {
  await checkUnpackedSize(source);
  const library = createRequire(import.meta.url).resolve("read-excel-file/universal");
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  let printed = "";
  const { exitCode } = await runProcess({
    file: process.execPath,
    args: [`--max-old-space-size=${LIMITS.workbookHeapMb}`, "--eval", SCRIPT, library, source, target],
    ...{ cwd: path.dirname(source), env: {}, signal },
    onOutput: (_, text) => void (printed = (printed + text).slice(-2000)),
  }).catch((error: unknown) => {
    throw signal.aborted ? new Refusal("workbook_too_large") : error;
  });
  if (exitCode === UNREADABLE) throw new Refusal("not_a_ledger");
  // Node ends itself with a signal when it runs out of memory.
  if (exitCode === null) throw new Refusal("workbook_too_large");
  if (exitCode !== 0) throw new Error(`The workbook could not be converted: ${printed}`);
}

/** By the archive's list of its files. None is unpacked past the size that the list gives for it. */
async function checkUnpackedSize(file: string): Promise<void> {
  const [{ unzipSync }, bytes] = await Promise.all([import("fflate"), readFile(file)]);
  let size = 0;
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
  } catch {
    throw new Refusal("not_a_ledger");
  }
  if (size > LIMITS.unpackedBytes) throw new Refusal("workbook_too_large");
}

/** The rows of each sheet that has any, by its name. */
export async function readSheets(converted: string): Promise<Map<string, Row[]>> {
  const sheets = new Map<string, Rows>();
  const input = createReadStream(converted);
  try {
    for await (const text of createInterface({ input })) {
      const [name, line, cells] = JSON.parse(text) as [string, number, Cell[]];
      const rows = sheets.get(name) ?? new Rows();
      sheets.set(name, rows);
      rows.add(line, cells);
    }
  } finally {
    input.destroy();
  }
  return new Map([...sheets].map(([name, rows]) => [name, rows.all]));
}
