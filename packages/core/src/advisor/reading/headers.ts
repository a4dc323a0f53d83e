// What a header says, before any of its column's values are looked at.
import type { Cell, Row } from "../files/table.ts";
import { currenciesOf } from "../signs.ts";
import { type Kind, kind, only } from "./choices.ts";
import { BALANCES, bare, FLOWS, HEADERS, NAMED, PARTIES } from "./vocabulary.ts";

const KNOWN = new Set([...[HEADERS, PARTIES, FLOWS].flatMap(Object.values<string[]>), BALANCES].flat());
const NOTE = /\(.*\)|\[.*\]/;
const LAST_WORD = /\s(?:in |en )?([A-Z]{3}|[Ee]uros?|EUROS?)$/;
/** One of several, as "VAT 7%" and "Payment 2" are. */
export const PART = /[\d.,]+ ?%|\s\d$/;

/** As it is, or failing that without a note such as "(EUR)" or "19%". */
export function nameOf(header: string): string {
  if (KNOWN.has(bare(header))) return bare(header);
  const text = header.slice(0, 200).replace(NOTE, "").replace(PART, "");
  return bare(text.replace(LAST_WORD, (all, word: string) => (currenciesOf(word).length > 0 ? "" : all)));
}

export function isKnownHeader(text: string): boolean {
  return KNOWN.has(nameOf(text));
}

/** Whether these could head a ledger. */
export function isHeader(cells: string[]): boolean {
  return cells.some((cell) => HEADERS.date.includes(nameOf(cell))) && cells.filter(isKnownHeader).length > 1;
}

/** The sign in "Amount (€)" or "Total EUR", or "". */
export function signInHeader(header: Cell): string {
  const words = String(header).match(/\b[A-Z]{3}\b|[A-Z]{0,2}\p{Sc}|(?<=[(:] ?)[원円](?=\))/gu) ?? [];
  return words.find((word) => word !== "ALL" && currenciesOf(word).length > 0) ?? "";
}

/** The kind that the header's word for the other party points to. */
export function kindInHeader({ cells }: Row): Kind | undefined {
  const names = cells.map((cell) => nameOf(String(cell)));
  return only(kind.options.filter((option) => PARTIES[option].some((name) => names.includes(name))));
}

export function kindInName(name: string): Kind | undefined {
  return only(kind.options.filter((option) => NAMED[option].test(name)));
}

/** Where two tables stand side by side, the headers that both have are left for the owner to choose from. */
export function namesIn({ cells }: Row): string[] {
  const names = cells.map((cell) => nameOf(String(cell)));
  const twice = names.filter((_, index) => cells.indexOf(cells[index] ?? "") !== index);
  const areTwo = [HEADERS.date, HEADERS.amount].every((list) => twice.some((name) => list.includes(name)));
  return names.map((name) => (areTwo && twice.includes(name) ? "" : name));
}

/** The column of the other kind's amounts, or -1. */
export function otherFlow({ cells }: Row, of: Kind): number {
  return cells.findIndex((cell) =>
    FLOWS[of === "invoices" ? "expenses" : "invoices"].includes(nameOf(String(cell))),
  );
}
