// From a stored file to a table: its sheet or its separator, and its header.
import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { Refusal } from "../../refusal.ts";
import type { StoredFile } from "../files/store.ts";
import type { Row } from "../files/table.ts";
import { readSheets } from "../files/workbook.ts";
import { readAmount } from "./amounts.ts";
import { type Choices, type Decisions, only } from "./choices.ts";
import { isKnownHeader } from "./headers.ts";

const ENCODINGS = ["utf-8", "windows-1252", "cp949", "utf-16", "shift_jis", "windows-1250", "gbk"];
/** The header is among this many first rows. */
const TOP = 50;

export interface Table {
  sheet: string;
  /** The rows above the header. */
  titles: Row[];
  /** Line 0, with empty cells, if the file has none. */
  header: Row;
  rows: Row[];
  brokenAt: number | null;
}
type Source = Pick<Table, "sheet" | "rows" | "brokenAt">;

/** Null until the owner has said which sheet or encoding is meant. */
export async function openTable(
  file: StoredFile,
  { headerLine }: Choices,
  decisions: Decisions,
): Promise<Table | null> {
  const source = await (file.isWorkbook ? openSheet : openCsv)(file.path, decisions);
  if (!source || decisions.areOpen) return null;
  const { rows } = source;
  if (rows.length === 0 && source.brokenAt === null) throw new Refusal("empty_file");
  const line = headerLine ?? findHeader(rows)?.line ?? 0;
  const width = Math.max(0, ...rows.slice(0, TOP).map(({ cells }) => cells.length));
  return {
    ...source,
    titles: rows.slice(0, TOP).filter((row) => row.line < line),
    header: rows.find((row) => row.line === line) ?? { line, cells: Array<string>(width).fill("") },
    rows: rows.filter((row) => row.line > line),
  };
}

async function openSheet(file: string, decisions: Decisions): Promise<Source> {
  const sheets = await readSheets(file);
  const names = [...sheets.keys()];
  const ledgers = names.filter((name) => bestScore(sheets.get(name) ?? []) > 1);
  const sheet = names.length > 1 ? decisions.settle("sheet", names, only(ledgers)) : (names[0] ?? "");
  return { sheet, rows: sheets.get(sheet) ?? [], brokenAt: null };
}

async function openCsv(file: string, decisions: Decisions): Promise<Source | null> {
  const [{ default: iconv }, csv] = await Promise.all([import("iconv-lite"), import("../files/csv.ts")]);
  const bytes = await readFile(file);
  const encoding = decisions.settle("encoding", ENCODINGS, isUtf8(bytes) ? "utf-8" : undefined);
  if (decisions.areOpen) return null;
  const text = iconv.decode(bytes, encoding).replace(/\r\n?/g, "\n");

  // Titles and decimal commas mislead a count of separators, so the one that makes a header of a row comes first.
  const byHeader = csv.SEPARATORS.map((mark) => ({ mark, score: bestScore(csv.firstRows(text, mark, TOP)) }))
    .sort((a, b) => b.score - a.score)
    .find(({ score }) => score > 1)?.mark;
  const declared = /^"?sep=([,;\t|])/i.exec(text)?.[1];
  const separator = decisions.settle(
    "separator",
    csv.SEPARATORS,
    byHeader ?? declared ?? csv.guessSeparator(text),
  );
  return { sheet: "", ...(await csv.parseCsv(text, separator)) };
}

function scoreOf({ cells }: Row): number {
  // A ledger's own rows can have words such as Invoice and Paid, but a header has no amounts.
  const isHeader = (cell: Row["cells"][number]): boolean => isKnownHeader(String(cell));
  return cells.filter(isHeader).length - cells.filter((cell) => readAmount(cell)).length;
}

function bestScore(rows: Row[]): number {
  return Math.max(0, ...rows.slice(0, TOP).map(scoreOf));
}

/** The first row with the most known headers, or else the last row of words above the first with an amount. */
function findHeader(rows: Row[]): Row | undefined {
  const [top, best] = [rows.slice(0, TOP), bestScore(rows)];
  if (best > 1) return top.find((row) => scoreOf(row) === best);
  const wide = top.filter(({ cells }) => cells.filter((cell) => cell !== "").length > 1);
  const firstData = wide.findIndex(({ cells }) => cells.some((cell) => readAmount(cell)));
  return wide[firstData < 0 ? 0 : firstData - 1];
}
