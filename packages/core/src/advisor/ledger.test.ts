import { rmSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import { updateSettings } from "../settings/settings.ts";
import { advise } from "./advice/run.ts";
import { readStoredFigures } from "./figures.ts";
import { importFile } from "./import-file.ts";
import { readFigures } from "./recount.ts";
import { loadSampleBusiness, readSampleFile, removeSampleBusiness } from "./sample.ts";
import { TestBooks } from "./testing/index.ts";
import { manyInvoices } from "./testing/many-invoices.ts";
import { undoUpload } from "./undo.ts";
import { readAdvisor } from "./view.ts";

const invoices = (...rows) => ["Invoice,Customer,Date,Due date,Total,Paid on", ...rows].join("\n");
const expenses = (...rows) => ["Date,Supplier,Category,Amount", ...rows].join("\n");
const JANUARY = invoices("1,Ash,2027-01-04,2027-02-03,100.00,", "2,Elm,2027-01-20,2027-02-19,50.00,");
const FEBRUARY = invoices(
  "2,Elm,2027-01-20,2027-02-19,50.00,2027-02-22",
  "3,Elm,2027-02-10,2027-03-12,7.00,",
);

const onProgress = ({ system }, listener) =>
  vi.spyOn(system.live, "grew").mockImplementation((subject) => subject === "advisor" && listener());

it("updates from a later export, asks about an older one, and undoes either", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  const first = await books.import(JANUARY);
  const before = await books.figures();
  expect((await books.preview(FEBRUARY)).result).toMatchObject({ entries: 2, added: 1, updated: 1 });
  const second = await books.import(FEBRUARY);
  const after = await books.figures();
  expect(after).toMatchObject({
    invoiced: { count: 3, amount: 15700 },
    overdue: { amount: 10000 },
    months: [{ cashIn: 0 }, { cashIn: 5000 }],
  });

  expect(await books.preview(JANUARY)).toMatchObject({ result: null });
  const older = await books.import(JANUARY, { answers: { older: "keep" } });
  expect(await books.figures()).toEqual(after);
  const correction = await books.import(JANUARY, { answers: { older: "replace" } });
  expect(await books.figures()).toMatchObject({ overdue: { amount: 15000 } });

  for (const seq of [second, correction, older]) await undoUpload(company.owner, { seq });
  await company.idle();
  expect(await books.figures()).toEqual(before);
  await undoUpload(company.owner, { seq: first });
  await company.idle();
  expect([await books.figures(), await company.system.db.ledgerEntry.count()]).toEqual([undefined, 0]);
  await expect(undoUpload(company.owner, { seq: first })).rejects.toMatchObject({ code: "upload_not_found" });
});

it("asks before an invoice takes the place of another with its number", async () => {
  const books = await TestBooks.start(onTestFinished);
  await books.import(JANUARY);
  const other = invoices("1,Oak,2027-02-11,2027-03-13,9.00,", "2,Elm,2027-01-20,2027-02-19,55.00,");
  expect(await books.preview(other)).toMatchObject({ result: null });
  expect((await books.preview(other, { answers: { "clash:1": "replace" } })).result).toMatchObject({
    added: 0,
    updated: 2,
  });
  for (const added of [1, 0]) {
    await books.import(other, { answers: { "clash:1": "separate" } });
    expect((await readAdvisor(books.company.owner)).uploads[0]).toMatchObject({ added });
    expect((await books.figures()).invoiced).toEqual({ count: 3, amount: 16400 });
  }
  // It stays apart when the invoice that it clashed with has gone.
  await undoUpload(books.company.owner, { seq: 1 });
  await books.company.idle();
  await books.import(other);
  expect((await books.figures()).invoiced).toEqual({ count: 2, amount: 6400 });
});

it("shows an import that fails, and counts none of it", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  await importFile(company.owner, await books.send(manyInvoices(3000)));
  await company.restart({}, () =>
    rmSync(path.join(company.system.env.DATA_DIR, "uploads"), { recursive: true }),
  );
  await company.pass(MINUTE);
  expect(await readAdvisor(company.owner)).toMatchObject({
    uploads: [{ state: "failed" }],
    troubledJobs: [{ state: "failed" }],
  });
  expect(await books.figures()).toBeUndefined();
});

it("counts two like expenses, once each, and keeps currencies apart", async () => {
  const books = await TestBooks.start(onTestFinished);
  const coffee = "2027-02-01,Cafe,Meals,4.50";
  await books.import(expenses(coffee, coffee, "2027-02-02,Cafe,Meals,€9.00"), {
    answers: { currency: "USD" },
  });
  await books.import(expenses("2027-02-01,CAFE,Travel,4.50", coffee, coffee));
  expect((await readFigures(books.company.owner)).currencies).toMatchObject([
    {
      currency: "USD",
      expenses: { count: 3, amount: 1350 },
      categories: [
        { name: "Meals", amount: 900 },
        { name: "Travel", amount: 450 },
      ],
    },
    { currency: "EUR", expenses: { count: 1, amount: 900 } },
  ]);
});

it("knows an expense whose description was edited or left out, unless that is its only name", async () => {
  const books = await TestBooks.start(onTestFinished);
  const described = (...rows) => ["Date,Supplier,Description,Amount", ...rows].join("\n");
  await books.import(described("2027-02-01,Yard,Glew,4.50", "2027-02-01,,Toll,2.00"));
  const added = async (file) => (await books.preview(file)).result.added;
  expect(await added(described("2027-02-01,Yard,Glue,4.50", "2027-02-01,,Toll,2.00"))).toBe(0);
  expect(await added(expenses("2027-02-01,Yard,Wood,4.50"))).toBe(0);
  expect(await added(described("2027-02-01,,Parking,2.00"))).toBe(1);
});

it("gives an entry the key that stored ledgers have for it", async () => {
  const books = await TestBooks.start(onTestFinished);
  await books.import(invoices("INV-7,Ash,2027-01-04,,100.00,"));
  await books.import(expenses("2027-02-01,Café Nº 1,Meals,4.50"));
  const entries = await books.company.system.db.ledgerEntry.findMany({ orderBy: { uploadSeq: "asc" } });
  expect(entries.map(({ key }) => key)).toMatchInlineSnapshot(`
    [
      "s8H7_2DXrkKaJ4yDzPC6",
      "392sXNj3SEbngn7VJsUj",
    ]
  `);
});

it("shares a bill among its lines' categories, and counts it as cash only when it is paid", async () => {
  const books = await TestBooks.start(onTestFinished);
  const line = (account, net) => `B-1,Yard,2027-02-01,2027-03-01,120.01,120.01,${account},${net}`;
  await books.import(
    [
      "Bill Number,Vendor,Date,Due Date,Total,Balance,Account,Item Total",
      line("Wood", 75),
      line("Glue", 25),
    ].join("\n"),
  );
  expect(await books.figures()).toMatchObject({
    categories: [
      { name: "Wood", amount: 9000 },
      { name: "Glue", amount: 3001 },
    ],
    unpaidBills: { count: 1, amount: 12001 },
    recent: { cashOut: 0 },
  });
});

it("ages an invoice at the owner's midnight, by the terms if it has no due date", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  await books.import(invoices("1,Ash,2027-01-31,,100.00,"));
  const stored = async () => (await readStoredFigures(company.system)).currencies[0].overdue.amount;
  await company.pass(5 * HOUR);
  expect(await stored()).toBe(0);
  await company.pass(HOUR);
  expect(await stored()).toBe(10000);
  await books.describe({ termsDays: 60 });
  expect((await books.figures()).overdue.amount).toBe(0);
});

it("imports 100,000 rows, and says each time that it has stored another thousand", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  const seen = [];
  onProgress(company, () => seen.push(readAdvisor(company.owner)));
  await books.import(manyInvoices(100_000));
  const progress = (await Promise.all(seen)).map(({ uploads }) => uploads[0].stored);
  expect(progress).toEqual(Array.from({ length: 100 }, (_, i) => (i + 1) * 1000));
  expect((await books.figures()).outstanding).toEqual({ count: 100_000, amount: 505_000_000 });
}, 180_000);

it("goes on with an import after a restart, and never counts a part", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  const begun = new Promise((resolve) => onProgress(company, resolve));
  await importFile(company.owner, await books.send(manyInvoices(8000)));
  await begun;
  await company.restart();
  const [{ stored, state }] = (await readAdvisor(company.owner)).uploads;
  expect([state, stored > 0 && stored < 8000, await books.figures()]).toEqual(["importing", true, undefined]);
  await company.idle();
  expect((await books.figures()).outstanding).toEqual({ count: 8000, amount: 40_400_000 });
});

it("stops an import that is undone", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  await undoUpload(company.owner, await importFile(company.owner, await books.send(manyInvoices(3000))));
  await company.idle();
  expect([await books.figures(), await company.system.db.ledgerEntry.count()]).toEqual([undefined, 0]);
});

it("has a sample that is the same on any date, and leaves when the owner's own file comes", async () => {
  const books = await TestBooks.start(onTestFinished, { providers: [] });
  const { company } = books;
  await loadSampleBusiness(company.owner);
  await company.idle();
  const { ages, debtors, recent, invoiced } = await books.figures();
  expect(ages.map(({ amount }) => amount > 0)).toEqual(Array(5).fill(true));
  company.clock.moveTo(company.clock.now() + 1000 * DAY);
  expect(await books.figures()).toMatchObject({ ages, debtors, recent });
  await expect(loadSampleBusiness(company.owner)).rejects.toMatchObject({ code: "ledger_not_empty" });

  await advise(company.owner, {});
  await company.idle();
  expect(await company.system.db.recommendation.count({ where: { sample: true } })).toBeGreaterThan(2);
  await books.import(await readSampleFile(company.owner, { kind: "invoices" }));
  expect(await readFigures(company.owner)).toMatchObject({
    sample: false,
    currencies: [{ ages, invoiced, expenses: { count: 0 } }],
  });
  expect(await company.system.db.recommendation.count()).toBe(0);
  await removeSampleBusiness(company.owner);
  expect((await readAdvisor(company.owner)).uploads).toMatchObject([{ sample: false, state: "counted" }]);
});
