// Brings over a Jarvis Board database. docs/import.md says what goes where.
import path from "node:path";
import { ForeignError, type ForeignTable, readForeignDatabase } from "@jarvis/db";
import { DAY } from "../clock.ts";
import type { Context } from "../context.ts";
import { StartupError } from "../refusal.ts";
import { total } from "../scoring/record.ts";
import { type Write, write } from "../write.ts";
import { keepCurrentPersonas } from "./agents.ts";
import { addResolutions } from "./resolutions.ts";
import { type ImportProgress, type ImportReport, Run } from "./run.ts";
import { importTable, type TableReport } from "./table.ts";
import { TABLES } from "./tables/index.ts";
import { mergeIntoHistory } from "./time-order.ts";

export interface ImportInput {
  file: string;
  /** `table` is one of the source's, or one of the last steps: `resolutions` and `search index`. */
  onProgress?: (progress: ImportProgress) => void;
}

const KNOWN = TABLES.map(({ name }) => name);

/** All in one transaction, so an import that is cut short has changed nothing. No worker may be running. */
export async function importBoard(ctx: Context, { file, onProgress }: ImportInput): Promise<ImportReport> {
  const source = readSource(file, KNOWN);
  const importAll = async (w: Write): Promise<ImportReport> => {
    const run = new Run(w, source, (progress) => onProgress?.(progress));
    const reports: TableReport[] = [];
    for (const table of TABLES)
      if (source.some(({ name }) => name === table.name)) reports.push(await importTable(run, table));
    reports.push(...source.filter(({ name }) => !KNOWN.includes(name)).map(notImported));

    const tables = reports.map(({ counts }) => counts);
    const rows = total(tables, "added");
    await addResolutions(run);
    if (rows > 0 || run.touchedPosts.size > 0) {
      await keepCurrentPersonas(w);
      await mergeIntoHistory(run);
      w.emit("data.imported", "data", { file: path.basename(file), rows });
    }
    return { tables, skipped: reports.flatMap(({ skipped }) => skipped), notes: run.notes };
  };
  // The usual time limit is for the sake of requests that wait behind a write, and here there are none.
  return write(ctx, importAll, { timeout: DAY });
}

/** Refuses a file that cannot be imported, without reading its rows. */
export function requireBoard(file: string): void {
  readSource(file, []);
}

function readSource(file: string, wanted: string[]): ForeignTable[] {
  const refusal = (reason: string): StartupError => new StartupError(`Cannot import ${file}: ${reason}.`);
  let tables: ForeignTable[];
  try {
    tables = readForeignDatabase(file, wanted);
  } catch (error) {
    throw error instanceof ForeignError ? refusal(error.message) : error;
  }
  const has = (table: string): boolean => tables.some(({ name }) => name === table);
  if (has("_migrations") && has("post"))
    throw refusal("it is a Jarvis Bridge database. Use `jarvis restore` for that");
  if (!KNOWN.some(has)) throw refusal("it has none of the tables of Jarvis Board's board.db");
  return tables;
}

function notImported({ name: table, size }: ForeignTable): TableReport {
  return {
    counts: { table, found: size, added: 0, alreadyThere: 0, skipped: size },
    skipped: size > 0 ? [{ table, id: null, reason: "This table is not imported." }] : [],
  };
}
