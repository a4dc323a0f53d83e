// Which column holds what.
import type { Cell, Row } from "../files/table.ts";
import { currenciesOf } from "../signs.ts";
import { readAmount } from "./amounts.ts";
import { addsUp, isRunningTotal, looksLikeRate, mostly, sizeAt } from "./arithmetic.ts";
import { type Choices, type Decisions, type Field, FIELDS, type Kind, kind, only } from "./choices.ts";
import { type Days, isDate } from "./dates.ts";
import {
  BALANCES,
  bare,
  DEBITS,
  HEADERS,
  NAMED,
  ORDINALS,
  PARTIES,
  SIDES,
  WITH_OR_WITHOUT_TAX,
} from "./vocabulary.ts";

export type Columns = Partial<Record<Field, number>>;

export const DATE_FIELDS = ["date", "dueOn", "paidOn"] as const;
export const MONEY_FIELDS = ["amount", "credit", "net", "tax", "paid", "due"] as const;

const KNOWN = new Set([...Object.values(HEADERS), ...Object.values(PARTIES), BALANCES].flat());
const NOTE = /\(.*\)|\[.*\]|\s(?:in )?[A-Z]{3}$/;
const SAMPLED = 200;

/** As it is, or failing that without a note such as "(EUR)". */
function nameOf(header: string): string {
  return KNOWN.has(bare(header)) ? bare(header) : bare(header.slice(0, 200).replace(NOTE, ""));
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

/** Whether the file names customers or suppliers, as a bank statement does not. */
export function isOneSided(header: Row, columns: Columns): boolean {
  const banks = [...BALANCES, "payee"];
  const fromBank = header.cells.some(
    (cell, index) => index !== columns.due && banks.includes(nameOf(String(cell))),
  );
  return (
    !fromBank &&
    (columns.credit ?? columns.side) === undefined &&
    (kindInHeader(header) ?? columns.dueOn) !== undefined
  );
}

export function kindInName(name: string): Kind | undefined {
  return only(kind.options.filter((option) => NAMED[option].test(name)));
}

export function findColumns(
  { header, rows }: { header: Row; rows: Row[] },
  of: Kind,
  chosen: Choices["columns"],
  readDate: (cell: Cell) => Days,
): Columns {
  const names = header.cells.map((cell) => nameOf(String(cell)));
  const columns: Columns = {};
  const taken = new Set(Object.values(chosen));
  const sample = rows.slice(0, SAMPLED);

  /** For a header that can mean several things, such as Paid, Due or No. */
  const suits = (field: Field, index: number): boolean => {
    const name = names[index] ?? "";
    const values = sample.map(({ cells }) => cells[index] ?? "").filter((cell) => cell !== "");
    // Rows are numbered afresh in each export, so such numbers would tell nothing about which entry is which.
    if (field === "number" && ORDINALS.includes(name))
      return of === "invoices" && !/^\d{1,3}$/.test(String(values[0]));
    if (field === "tax")
      return !String(header.cells[index]).includes("%") && !mostly(values, (cell) => /%/.test(String(cell)));
    // Due can also be the days that there are to pay.
    if (field === "due" && name === "due") return !values.every((cell) => /^[1-9]\d?$/.test(String(cell)));
    if (field === "amount" || field === "due") return !isRunningTotal(sample, index);
    if (field === "currency")
      return !/[A-Z]{3}/.test(signInHeader(header.cells[columns.amount ?? columns.net ?? -1] ?? ""));
    if (HEADERS.type.includes(name))
      return (
        (field === "side") === (values.length > 0 && values.every((cell) => SIDES.has(bare(String(cell)))))
      );
    if (field === "dueOn" || field === "paidOn") {
      const couldBeMoney = HEADERS.paid.includes(name) || HEADERS.due.includes(name);
      return !couldBeMoney || mostly(values, (cell) => isDate(readDate(cell)) && !readAmount(cell));
    }
    if (field === "paid" && HEADERS.status.includes(name))
      return (
        values.length === 0 ||
        (mostly(values, (cell) => readAmount(cell) !== null) &&
          !values.every((cell) => /^[01]$/.test(String(cell))))
      );
    return true;
  };

  const namesFor = (field: Field): string[] => {
    if (field === "party") return [...PARTIES[of], ...HEADERS.party];
    if (field === "credit" && !DEBITS.includes(names[columns.amount ?? -1] ?? "")) return [];
    const owes =
      columns.credit === undefined &&
      (columns.dueOn !== undefined || (of === "invoices" && columns.number !== undefined));
    return field === "due" && owes ? [...HEADERS.due, ...BALANCES] : HEADERS[field];
  };

  for (const field of FIELDS) {
    const found = namesFor(field)
      .flatMap((name) => {
        const indexes = names.flatMap((other, index) => (other === name ? index : []));
        // A list of tax invoices names the issuer and then the customer under the same header.
        return field === "party" && of === "invoices" ? indexes.reverse() : indexes;
      })
      .find((index) => !taken.has(index) && suits(field, index));
    const index = field in chosen ? chosen[field] : found;
    if (index === undefined || index === null) continue;
    columns[field] = index;
    taken.add(index);
  }
  // A list of expenses may have no date but that of the payment.
  if (!("date" in chosen) && columns.date === undefined && of === "expenses") columns.date = columns.paidOn;
  return columns;
}

/** With the column that includes the tax as the amount. If none does, the tax is added to `net`. */
export function settleTax(
  { header, rows }: { header: Row; rows: Row[] },
  columns: Columns,
  decisions: Decisions,
): Columns {
  const { amount, net, tax = -1 } = columns;
  const shown = amount ?? net ?? -1;
  const taxed = rows
    .filter(({ cells }) => /[1-9]/.test(String(cells[tax] ?? "")))
    .slice(0, SAMPLED)
    .filter((row) => sizeAt(row, shown));
  if (taxed.length === 0) return columns;
  const indexes = [...header.cells.keys()];
  const included = { ...columns, amount: shown, net: net === shown ? undefined : net };
  if (indexes.some((index) => addsUp(taxed, index, tax, shown))) return included;
  const unused = indexes.filter((index) => !Object.values(columns).includes(index));
  const gross = unused.find((index) => addsUp(taxed, shown, tax, index));
  if (gross !== undefined) return { ...columns, amount: gross, net: shown };
  const about = String(header.cells[shown]).slice(0, 60);
  const isUnclear = WITH_OR_WITHOUT_TAX.includes(nameOf(about));
  if ((isUnclear || amount === undefined) && looksLikeRate(taxed, tax, shown)) {
    const column = { about: String(header.cells[tax]).slice(0, 60) };
    if (decisions.settle("rate", ["rate", "amount"], undefined, column) === "rate")
      return { ...columns, tax: undefined };
  }
  if (!isUnclear) return columns;
  return decisions.settle("tax", ["included", "added"], undefined, { about }) === "included"
    ? included
    : { ...columns, amount: undefined, net: shown };
}
