// A column that no field has taken, and that could change a figure, is asked about.
import type { Cell, Row } from "../files/table.ts";
import { isPercentage, readAmount } from "./amounts.ts";
import { addsUp, isRunningTotal, mostly, sizeAt } from "./arithmetic.ts";
import { type Columns, type Further, SAMPLED } from "./columns.ts";
import { isDate } from "./dates.ts";
import { isKnownHeader, nameOf, otherFlow } from "./headers.ts";
import type { Reading } from "./lines.ts";
import { ASIDE, BALANCES, bare, PRICE, QUANTITY, STATUSES, TAX, WITH_OR_WITHOUT_TAX } from "./vocabulary.ts";

/** With the owner's answers applied. Once the owner has chosen the amount, known columns are left out on purpose. */
export function settleUnused(
  { table, kind, columns: found, further: known, readDate, decisions }: Reading,
  areChosen: boolean,
): Pick<Reading, "columns" | "further"> {
  const [columns, further]: [Columns, Further] = [{ ...found }, { ...known }];
  const headers = table.header.cells.map(String);
  const rows = table.rows.slice(0, SAMPLED);
  const main = found.amount === undefined ? "net" : "amount";
  const amount = found[main] ?? -1;
  const valuesAt = (index: number): Cell[] =>
    rows.map(({ cells }) => cells[index] ?? "").filter((cell) => cell !== "");
  const hasCents = (cell: Cell): boolean => typeof cell === "string" && /[.,]\d\d(?!\d)/.test(cell);

  const isTotal =
    main === "amount" && !areChosen && !WITH_OR_WITHOUT_TAX.includes(nameOf(headers[amount] ?? ""));
  const isSpent = kind === "expenses" && (found.dueOn ?? found.paid ?? found.paidOn) === undefined;
  const isPaymentClear = isSpent || (found.due ?? found.status) !== undefined;
  // A status of unpaid says nothing of a part that is paid.
  const open = rows.filter(
    ({ cells }) => STATUSES.get(bare(String(cells[found.status ?? -1] ?? ""))) === "unpaid",
  );
  const isPartOfOpen = (index: number): boolean =>
    !isSpent &&
    found.due === undefined &&
    !isKnownHeader(headers[index] ?? "") &&
    open.some((row) => sizeAt(row, index) > 0 && sizeAt(row, index) < sizeAt(row, amount));
  const used = [...Object.values(found), ...Object.values(known).flat(), otherFlow(table.header, kind)];

  const couldBeMoney = (index: number, values: Cell[]): boolean =>
    // Beside a total, a column can only change what is paid.
    !(
      isTotal &&
      !isPartOfOpen(index) &&
      (isPaymentClear || (found.paid === undefined && found.paidOn !== undefined))
    ) &&
    !((isPaymentClear || isKnownHeader(headers[index] ?? "")) && repeats(rows, index, amount)) &&
    mostly(values, (cell) => readAmount(cell) !== null) &&
    (values.some((cell) => /\D/.test(String(cell))) || !valuesAt(amount).every(hasCents)) &&
    !isExplained(rows, index, amount, found);

  for (const [index, header] of headers.entries()) {
    if (used.includes(index) || BALANCES.includes(nameOf(header))) continue;
    if (areChosen && isKnownHeader(header)) continue;
    const values = valuesAt(index);
    const row = rows.find(({ cells }) => /[\p{L}1-9]/u.test(String(cells[index] ?? "")));
    if (!row) continue;
    const name = header.slice(0, 60);
    const ask = <T extends string>(...options: T[]): T | "nothing" =>
      decisions.settle<T | "nothing">("column", ["nothing", ...options], undefined, {
        about: name && headers.indexOf(header) === index ? name : `${name} (${index + 1})`.trim(),
        example: { line: row.line, text: String(row.cells[index]).slice(0, 100) },
      });

    if (main === "net" && found.tax === undefined && TAX.test(header) && values.every(isPercentage)) {
      if (!isExplained(rows, index, amount, {}) && ask("rate") === "rate") further.rate = [index];
    } else if (QUANTITY.test(header)) {
      const isPrice = PRICE.test(headers[amount] ?? "") && values.some((cell) => String(cell) !== "1");
      if (isPrice && !isExplained(rows, index, amount, {}) && ask("times") === "times")
        further.times = [index];
    } else if (ASIDE.test(header)) continue;
    else if (mostly(values, (cell) => isDate(readDate(cell)) && !readAmount(cell))) {
      if (isKnownHeader(header) || (isPaymentClear && found.dueOn !== undefined)) continue;
      const free = (["dueOn", "paidOn"] as const).filter((field) => found[field] === undefined);
      const field = free.length > 0 ? ask(...free) : "nothing";
      if (field !== "nothing") columns[field] = index;
    } else if (mostly(values, (cell) => !readAmount(cell) && STATUSES.has(bare(String(cell))))) {
      const isYesOrNo = values.every((cell) => String(cell).length <= 5 && !/paid|void/i.test(String(cell)));
      if ((found.due ?? found.status) !== undefined || (isSpent && isYesOrNo)) continue;
      if (ask("status") === "status") columns.status = index;
    } else if (couldBeMoney(index, values)) {
      const answer = ask("amount", "add", "less", "paid");
      const field = answer === "add" ? main : answer;
      if (answer === "amount") columns.amount = index;
      else if (field === "paid" && columns.paid === undefined) columns.paid = index;
      else if (field !== "nothing") further[field] = [...(further[field] ?? []), index];
    }
  }
  // What was added to the amount, or taken off it, is in the column that has replaced it.
  return columns.amount === found.amount
    ? { columns, further }
    : { columns, further: { ...known, amount: undefined, paid: further.paid } };
}

/** As a journal's debits and credits repeat its amounts. */
function repeats(rows: Row[], index: number, amount: number): boolean {
  return rows.every(
    (row) => !sizeAt(row, index) || Math.abs(sizeAt(row, index)) === Math.abs(sizeAt(row, amount)),
  );
}

/** Whether it is a running total, a part or a factor of the amount, or what is left to pay. */
function isExplained(all: Row[], index: number, amount: number, { paid }: Columns): boolean {
  const rows = all.filter((row) => sizeAt(row, index));
  const isFactor = (other: number): boolean =>
    mostly(
      rows.filter((row) => sizeAt(row, other) !== 1000),
      (row) => Math.abs((sizeAt(row, index) * sizeAt(row, other)) / 1000 - sizeAt(row, amount)) <= 10,
    );
  const others = [...(rows[0]?.cells.keys() ?? [])].filter((other) => ![index, amount, paid].includes(other));
  const unpaid = all.filter((row) => sizeAt(row, amount) && sizeAt(row, amount) !== sizeAt(row, paid ?? -1));
  const isLeft = (row: Row): boolean =>
    sizeAt(row, index) + (sizeAt(row, paid ?? -1) || 0) === sizeAt(row, amount);
  return (
    isRunningTotal(all, index) ||
    (paid !== undefined && unpaid.length > 1 && unpaid.every(isLeft)) ||
    others.some((other) => isFactor(other) || addsUp(rows, index, other, amount))
  );
}
