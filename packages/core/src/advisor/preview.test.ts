import { readdirSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import iconv from "iconv-lite";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { DAY } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import { updateSettings } from "../settings/settings.ts";
import { receiveFile } from "./files/store.ts";
import { importFile } from "./import-file.ts";
import { digitsOf, formatMoney } from "./money.ts";
import { previewFile } from "./preview.ts";
import { readAmount, valueOf } from "./reading/amounts.ts";
import { TestBooks } from "./testing/index.ts";

const cleanUps = [];
let books;
beforeAll(
  async () =>
    void (books = await TestBooks.start((cleanUp) => cleanUps.unshift(cleanUp), { currency: "EUR" })),
);
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

const expenses = (...rows) => ["Date;Supplier;Amount", ...rows].join("\n");
const invoices = (...rows) => ["Invoice;Customer;Date;Total;Status", ...rows].join("\n");
const codeOf = (promise) =>
  promise.then(
    () => "accepted",
    ({ code }) => code,
  );

it.each([
  ["dateOrder", expenses("01/02/2027;A;5.00"), { dmy: { date: "2027-02-01" }, mdy: { date: "2027-01-02" } }],
  ["dateOrder", expenses("25/02/26;A;5.00"), { dmy: { date: "2026-02-25" }, ymd: { date: "2025-02-26" } }],
  ["decimal", expenses("2027-02-01;A;1.234"), { ".": { amount: 123 }, ",": { amount: 123400 } }],
  [
    "decimal",
    expenses("2027-02-01;A;KWD 1,234"),
    { ".": { amount: 1234000 }, ",": { amount: 1234, digits: 3 } },
  ],
  ["sign:$", expenses("2027-02-01;A;$5.00"), { CAD: { currency: "CAD" }, USD: { currency: "USD" } }],
  [
    "kind",
    "Date,Name,Amount,Paid\n2027-02-01,A,5.00,yes",
    { invoices: { paid: 500 }, expenses: { paid: 500 } },
  ],
  [
    "currency",
    expenses("2027-02-01;A;5.00", "2027-02-01;A;£6.00"),
    { GBP: { currency: "GBP" }, EUR: { currency: "EUR" } },
  ],
  ["payment", "Date,Customer,Amount\n2027-02-01,A,5.00", { paid: { paid: 500 }, unpaid: { paid: 0 } }],
  ["status:Sorted", invoices("7;A;2027-02-01;5.00;Sorted"), { paid: { paid: 500 }, void: { amount: 0 } }],
  [
    "repeats",
    invoices("7;A;2027-02-01;5.00;Open", "7;A;2027-02-01;5.00;Open"),
    { once: { amount: 500 }, add: { amount: 1000 } },
  ],
  [
    "direction",
    expenses("2027-02-01;A;900.00", "2027-02-02;B;-5.00"),
    { only_negative: { party: "B", amount: 500 }, negative: { amount: -90000 } },
  ],
  [
    "direction",
    "Date,Payee,Amount\n2027-02-01,A,9\n2027-02-02,A,8\n2027-02-03,B,-5",
    { only_negative: { party: "B", amount: 500 } },
  ],
  [
    "encoding",
    iconv.encode('일자,매입처,금액\n2027-02-01,똠방상회,"12,000원"', "cp949"),
    { cp949: { party: "똠방상회", amount: 12000, currency: "KRW" } },
  ],
])("asks about the %s, and imports nothing until it is told", async (id, file, outcomes) => {
  const input = await books.send(file);
  const { decisions, result } = await previewFile(books.company.owner, input);
  expect([result, decisions.filter(({ value }) => value === null).map(({ id }) => id)]).toEqual([null, [id]]);
  expect(await codeOf(importFile(books.company.owner, input))).toBe("file_unclear");
  for (const [answer, first] of Object.entries(outcomes))
    expect((await books.preview(file, { answers: { [id]: answer } })).result.first[0]).toMatchObject(first);
});

it.each([
  ["another row shows the order", expenses("01/02/2027;A;5", "13/02/2027;A;5"), { date: "2027-02-01" }],
  ["both orders agree", expenses("02/02/2027;A;5"), { date: "2027-02-02" }],
  ["another row shows the mark", expenses("2027-02-01;A;1.234", "2027-02-01;A;7,50"), { amount: 123400 }],
  ["the currency has no decimals", expenses("2027-02-01;A;₩1,234"), { amount: 1234, digits: 0 }],
  ["every expense is negative", expenses("2027-02-01;A;-5.00", "2027-02-01;B;(6.00)"), { amount: 500 }],
  [
    "the header names the currency",
    "Date,Vendor,Amount (CHF)\n2027-02-01,A,120.-",
    { currency: "CHF", amount: 12000 },
  ],
  ["Paid holds dates", "Date,Client,Total,Paid\n2027-02-01,A,5.00,2027-02-09", { paid: 500 }],
  ["Due holds amounts", "Date,Client,Total,Due\n2027-02-01,A,5.00,2.00", { paid: 300, dueOn: null }],
  [
    "a cash book has both kinds",
    "Date,Type,Payee,Amount\n2027-02-01,Income,A,9\n2027-02-01,Expense,B,5",
    { party: "B" },
  ],
])("asks nothing when %s", async (_, file, first) => {
  expect((await books.preview(file)).result.first[0]).toMatchObject(first);
});

it("takes $ for the business's own dollar, and an instant for the owner's day", async () => {
  const own = await TestBooks.start(onTestFinished, { currency: "AUD" });
  await updateSettings(own.company.owner, { timeZone: "Australia/Sydney" });
  const { result } = await own.preview(expenses("2027-01-31T20:00:00Z;A;$5.00", "2027-02-01;B;US$7.00"));
  expect(result.first).toMatchObject([{ date: "2027-02-01", currency: "AUD" }, { currency: "USD" }]);
  expect(result.totals).toMatchObject([{ amount: 500 }, { amount: 700 }]);
});

it("names each bad row by its line in the file, and imports the rest only when told to", async () => {
  const file = [
    "Sales",
    "",
    "Invoice,Customer,Date,Total,Status",
    '1,"Two\nlines",2027-02-01,5.00,Open',
    "2,A,2027-02-30,5.00,Open",
    "3,A,2027-02-01,5 or 6,Open",
    "4,A,2027-02-01,1,234.00,Open",
    "5,A,,5.00,Open",
    "6,A,2027-02-01,,Open",
    "1,B,2027-02-02,5.00,Open",
    "7,A,2027-02-01,5.00,Part paid",
    "3,A,2027-02-01,8.00,Open",
    "8;A;2027-02-01;5.00;Open",
    "9,A,2027-02-01,999999999999999.00,Open",
  ].join("\r\n");
  const input = await books.send(file);
  const { result } = await previewFile(books.company.owner, input);
  expect(result.faults.map(({ line, fault }) => `${line} ${fault}`)).toEqual([
    ...["6 not_a_date", "7 not_an_amount", "8 too_many_cells", "9 missing", "10 missing", "11 number_reused"],
    ...["12 unknown_part", "13 with_bad_line", "14 missing", "15 not_an_amount"],
  ]);
  expect(result).toMatchObject({ entries: 1, badRows: 10, totals: [{ amount: 500 }] });
  expect(await codeOf(importFile(books.company.owner, input))).toBe("bad_rows");
});

it("names the line of a quote that is never closed, however far in", async () => {
  const rows = Array(9000).fill("2027-02-01;Timber Yard;5.00");
  expect(await books.preview(expenses(...rows, '2027-02-01;"A;5.00', ...rows))).toMatchObject({
    brokenAt: 9002,
    result: null,
  });
});

it("shows how each column was understood, and takes a correction", async () => {
  const file = "When,Supplier,Amount,Amount in EUR,Notes,Seen\n2027-02-01,A,9.00,8.00,Glue,2027-02-03";
  expect(await books.preview(file)).toMatchObject({ missing: ["date"], result: null });
  const { columns, result } = await books.preview(file, {
    columns: { date: 0, amount: 3, net: null },
    answers: { "column:Seen": "nothing" },
  });
  expect(columns.map(({ field }) => field)).toEqual(["date", "party", null, "amount", "description", null]);
  expect(result.totals).toMatchObject([{ amount: 800 }]);
});

const sheet = (sheet, party, amount) => ({
  sheet,
  data: [
    ["Date", party, "Amount", "Paid"],
    ["2027-02-01", "A", amount, true],
  ],
});
async function alteredWorkbook(alter) {
  const files = unzipSync(await writeWorkbook([sheet("Costs", "Supplier", 77)]).toBuffer());
  const name = "xl/worksheets/sheet1.xml";
  return Buffer.from(zipSync({ ...files, [name]: strToU8(alter(Buffer.from(files[name]).toString())) }));
}

it("asks which sheet is meant, and reads a formula's saved result", async () => {
  const file = await writeWorkbook([sheet("Out", "Supplier", 5), sheet("In", "Customer", 1.234)]).toBuffer();
  expect((await books.preview(file)).decisions).toMatchObject([
    { id: "sheet", options: ["Out", "In"], value: null },
  ]);
  expect((await books.preview(file, { answers: { sheet: "In" } })).result).toMatchObject({
    kind: "invoices",
    rounded: 1,
    totals: [{ amount: 123, paid: 123 }],
  });
  const formula = await alteredWorkbook((xml) =>
    xml.replace("<v>77</v>", "<f>2.01/2</f><v>1.0049999999999999</v>"),
  );
  expect((await books.preview(formula)).result.totals).toMatchObject([{ amount: 101 }]);
});

it("refuses what is too large or is no ledger, and keeps none of it", async () => {
  const { company } = await TestBooks.start(onTestFinished);
  // A smaller heap is filled sooner.
  const heap = vi.spyOn(LIMITS, "workbookHeapMb", "get").mockReturnValue(48);
  onTestFinished(() => heap.mockRestore());
  const bomb = await alteredWorkbook((xml) => xml);
  // The list of files claims 300 MB for a sheet that is long enough to hold as much.
  const padded = Buffer.from(
    zipSync({ ...unzipSync(bomb), "xl/pad.xml": [new Uint8Array(400_000), { level: 0 }] }),
  );
  padded.writeUInt32LE(300 * 2 ** 20, padded.lastIndexOf("PK\x01\x02") + 24);
  const refusals = [
    [Array(41).fill(Buffer.alloc(2 ** 20, "a")), "file_too_large"],
    [[padded], "workbook_too_large"],
    [[await alteredWorkbook((xml) => xml.replace('r="D2"', 'r="ZZZZZZZ2"'))], "workbook_too_large"],
    [[bomb.subarray(0, 900)], "not_a_ledger"],
    [[Buffer.from(zipSync({ "a.txt": strToU8("a") }))], "not_a_ledger"],
    [[Buffer.from("%PDF-1.7")], "not_a_ledger"],
    [[Buffer.from("d0cf11e0a1b11ae1", "hex")], "not_a_ledger"],
  ];
  for (const [chunks, code] of refusals) expect(await codeOf(receiveFile(company.owner, chunks))).toBe(code);
  const kept = () => readdirSync(path.join(company.system.env.DATA_DIR, "uploads"));
  expect(kept()).toEqual([]);
  expect(await codeOf(books.preview("a\n".repeat(250_001)))).toBe("too_many_rows");
  expect(await codeOf(books.preview("\n\n"))).toBe("empty_file");

  await receiveFile(company.owner, [bomb]);
  expect(kept()).toHaveLength(2);
  await company.pass(DAY);
  expect(kept()).toEqual([]);
});

it("reads back any amount exactly, as each locale writes it", () => {
  const locales = fc.constantFrom("en", "en-IN", "de", "de-CH", "fr", "nl", "pt-BR", "sv", "ko", "ja");
  const currencies = fc.constantFrom("EUR", "JPY", "KWD", "INR", "CHF");
  const amounts = fc.integer({ min: -9_999_999_999_999, max: 9_999_999_999_999 });
  const property = fc.property(amounts, locales, currencies, (amount, locale, currency) => {
    const mark = (1.5).toLocaleString(locale)[1];
    expect(valueOf(readAmount(formatMoney(amount, currency, locale)), mark, currency)).toEqual({
      amount,
      rounded: false,
    });
    expect(valueOf(readAmount(amount / 10 ** digitsOf(currency)), mark, currency).amount).toBe(amount);
  });
  fc.assert(property, { seed: 8, numRuns: 400 });
});
