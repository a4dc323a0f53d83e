// The library parses a sheet in one call, and fills in every cell up to the last. So it runs on a thread, with
// limits on its time and memory, and once: what it finds is kept as a line of JSON for each row.
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { type Cell, type Row, Rows } from "./table.ts";

const TIMEOUT_MS = 60_000;
const HEAP_MB = 768;

// Given as text, so that it needs no file of its own beside the bundle. A date cell has no time zone.
const THREAD = `
  const { workerData: { library, source, target } } = require("node:worker_threads");
  const { readFileSync, writeFileSync } = require("node:fs");
  const plain = (cell) =>
    cell instanceof Date ? new Date(+cell + 1000).toISOString().slice(0, 10) : typeof cell === "number" ? cell : String(cell ?? "");
  require(library)(readFileSync(source)).then((sheets) => {
    const lines = sheets.flatMap(({ sheet, data }) =>
      data.flatMap((cells, i) => cells.some((cell) => cell !== null) ? JSON.stringify([sheet, i + 1, cells.map(plain)]) : []));
    writeFileSync(target, lines.join("\\n"), { mode: 0o600, flush: true });
  });`;

export async function convertWorkbook(source: string, target: string): Promise<void> {
  await checkUnpackedSize(source);
  const library = createRequire(import.meta.url).resolve("read-excel-file/universal");
  const thread = new Worker(THREAD, {
    ...{ eval: true, execArgv: [], workerData: { library, source, target } },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    await once(thread, "exit", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    await thread.terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOSPC") throw error;
    const overLimit = code === "ABORT_ERR" || code === "ERR_WORKER_OUT_OF_MEMORY";
    throw new Refusal(overLimit ? "workbook_too_large" : "not_a_ledger");
  }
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
