// Which column holds what.
import type { Cell, Row } from "../files/table.ts";
import { readAmount } from "./amounts.ts";
import { addsUp, isRunningTotal, looksLikeRate, mostly, sizeAt } from "./arithmetic.ts";
import { type Choices, type Decisions, type Field, FIELDS, type Kind, only } from "./choices.ts";
import { type Days, daysToPay, isDate } from "./dates.ts";
import { kindInHeader, nameOf, namesIn, otherFlow, PART, signInHeader } from "./headers.ts";
import {
  BALANCES,
  bare,
  DEBITS,
  DEPOSITS,
  DOUBTFUL_TYPE,
  FLOWS,
  HEADERS,
  ORDINALS,
  PARTIES,
  RECEIVED,
  REFUNDED,
  SECOND_TAXES,
  SIDES,
  TERMS,
  TYPES,
  WITH_OR_WITHOUT_TAX,
} from "./vocabulary.ts";

export type Columns = Partial<Record<Field, number>>;

export const DATE_FIELDS = ["date", "dueOn", "paidOn"] as const;
export const MONEY_FIELDS = ["amount", "credit", "net", "tax", "paid", "due"] as const;
export type MoneyField = (typeof MONEY_FIELDS)[number];
/** The columns that are added to a field's own, are taken off the amount, multiply it, or hold its rate of tax. */
export type Further = Partial<Record<Field | "less" | "times" | "rate", number[]>>;

export const SAMPLED = 200;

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

export function findColumns(
  { header, rows }: { header: Row; rows: Row[] },
  of: Kind,
  chosen: Choices["columns"],
  readDate: (cell: Cell) => Days,
): Columns {
  const names = namesIn(header);
  const columns: Columns = {};
  const taken = new Set(Object.values(chosen));
  const sample = rows.slice(0, SAMPLED);
  const valuesAt = (index: number): Cell[] =>
    sample.map(({ cells }) => cells[index] ?? "").filter((cell) => cell !== "");
  const isDay = (cell: Cell): boolean => isDate(readDate(cell)) && !readAmount(cell);
  const isMoney = (cell: Cell): boolean => readAmount(cell) !== null;
  const isPart = (index: number): number => Number(PART.test(String(header.cells[index])));
  const hasCustomers = of === "invoices" && kindInHeader(header) === of;

  /** For a header that can mean several things, such as Paid, Due or No. */
  const suits = (field: Field, index: number): boolean => {
    const name = names[index] ?? "";
    const values = valuesAt(index);
    // Rows are numbered afresh in each export, so such numbers would tell nothing about which entry is which.
    if (field === "number" && ORDINALS.includes(name))
      return of === "invoices" && !/^\d{1,3}$/.test(String(values[0]));
    if (field === "tax")
      return (
        !/(?<!\d ?)%/.test(String(header.cells[index])) && !mostly(values, (cell) => /%/.test(String(cell)))
      );
    // Due can also be the days that there are to pay.
    if (field === "due" && name === "due") return !values.every((cell) => /^[1-9]\d?$/.test(String(cell)));
    if (of === "expenses" && field !== "credit" && RECEIVED.includes(name)) return false;
    if (name === "payment" && values.length === 0) return false;
    if (FLOWS[of].includes(name) && !values.some(isMoney)) return false;
    if (TERMS.includes(name))
      return values.length > 0 && values.every((cell) => isDay(cell) || daysToPay(cell) !== null);
    if (field === "amount" || field === "due") return !isRunningTotal(sample, index);
    if (field === "currency")
      return !/[A-Z]{3}/.test(signInHeader(header.cells[columns.amount ?? columns.net ?? -1] ?? ""));
    if (HEADERS.type.includes(name))
      return (
        (field === "side") === (values.length > 0 && values.every((cell) => SIDES.has(bare(String(cell)))))
      );
    if (field === "dueOn" || field === "paidOn") {
      const couldBeMoney = HEADERS.paid.includes(name) || HEADERS.due.includes(name);
      return !couldBeMoney || mostly(values, isDay);
    }
    if (field === "paid" && values.length > 0) {
      const isFlag = HEADERS.status.includes(name) && values.every((cell) => /^[01]$/.test(String(cell)));
      return mostly(values, isMoney) && !isFlag;
    }
    return true;
  };

  const namesFor = (field: Field): string[] => {
    if (field === "party") return [...PARTIES[of], ...HEADERS.party];
    if (field === "amount")
      return otherFlow(header, of) < 0
        ? [...HEADERS.amount, ...FLOWS[of]]
        : [...FLOWS[of], ...HEADERS.amount];
    if (field === "credit" && !DEBITS.includes(names[columns.amount ?? -1] ?? "")) return REFUNDED;
    if (field === "paid" && hasCustomers) return [...HEADERS.paid, ...DEPOSITS];
    const owes =
      columns.credit === undefined &&
      (columns.dueOn !== undefined ||
        (hasCustomers && columns.paid === undefined) ||
        (of === "invoices" && columns.number !== undefined));
    return field === "due" && owes ? [...HEADERS.due, ...BALANCES] : HEADERS[field];
  };

  /** The one column that is left with such values, whatever its header. */
  const onlyWith = (test: (values: Cell[]) => boolean): number | undefined =>
    only([...names.keys()].filter((index) => !taken.has(index) && test(valuesAt(index))));
  const typesIn = (values: Cell[]): (string | undefined)[] =>
    values.map((cell) => TYPES.get(bare(String(cell))));
  const ofBothKinds = onlyWith(
    (values) =>
      ["sale", "cost"].every((type) => typesIn(values).includes(type)) && mostly(typesIn(values), Boolean),
  );

  for (const field of FIELDS) {
    const named = namesFor(field)
      .flatMap((name) => {
        const indexes = names.flatMap((other, index) => (other === name ? index : []));
        // A list of tax invoices names the issuer and then the customer under the same header.
        return field === "party" && of === "invoices"
          ? indexes.reverse()
          : indexes.sort((a, b) => isPart(a) - isPart(b));
      })
      .find((index) => !taken.has(index) && suits(field, index));
    const found = field === "type" ? (ofBothKinds ?? named) : named;
    const index = field in chosen ? chosen[field] : found;
    if (index === undefined || index === null) continue;
    columns[field] = index;
    taken.add(index);
  }
  const lacks = (field: Field): boolean => !(field in chosen) && columns[field] === undefined;
  // A list may have no date but that of the payment.
  if (lacks("date")) columns.date = onlyWith((values) => mostly(values, isDay)) ?? columns.paidOn;
  // And no amount but "Amount paid" or "Amount due".
  const hasOtherAmounts = names.some((_, index) => !taken.has(index) && mostly(valuesAt(index), isMoney));
  const sole = only((["paid", "due"] as const).filter((field) => !(field in chosen) && !lacks(field)));
  if (sole && lacks("amount") && lacks("net") && !hasOtherAmounts)
    return { ...columns, amount: columns[sole], [sole]: undefined };
  // In a list that is kept by hand, the types are often categories.
  const kinds = valuesAt(columns.type ?? -1);
  const areTypes = typesIn(kinds).some(Boolean) || kinds.some((cell) => DOUBTFUL_TYPE.test(String(cell)));
  if (of === "expenses" && lacks("category") && lacks("credit") && !("type" in chosen) && !areTypes)
    return { ...columns, category: columns.type, type: undefined };
  return columns;
}

/** "VAT 19%" beside "VAT 7%", PST beside GST, and "Payment 2" beside "Payment 1". */
export function furtherColumns({ cells }: Row, columns: Columns, chosen: Choices["columns"]): Further {
  const headers = cells.map(String);
  const addsTo = (field: Field, own: string, other: string): boolean =>
    (field === "tax" && SECOND_TAXES.includes(nameOf(other))) ||
    (PART.test(own) && PART.test(other) && nameOf(own) === nameOf(other));
  const unused = [...headers.entries()].filter(([index]) => !Object.values(columns).includes(index));
  return Object.fromEntries(
    MONEY_FIELDS.filter((field) => !(field in chosen) && columns[field] !== undefined).map((field) => [
      field,
      unused.flatMap(([index, other]) =>
        addsTo(field, headers[columns[field] ?? -1] ?? "", other) ? index : [],
      ),
    ]),
  );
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
