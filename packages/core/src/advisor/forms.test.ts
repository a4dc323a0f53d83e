// One ledger, as different tools and people save it. Today is 2027-03-02.
import iconv from "iconv-lite";
import { DateTime } from "luxon";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { TestBooks } from "./testing/index.ts";
import { undoUpload } from "./undo.ts";

const INVOICES = [
  ["1001", "Müller & Söhne", "2026-10-20", "2026-11-19", 123456789, 0],
  ["1002", "Total Tools, Ltd", "2026-12-15", "2027-01-14", 250000, 100000],
  ["1003", "Birch Cafe", "2027-01-05", "2027-02-04", 1999, 1999],
  ["1004", "Birch Cafe", "2027-02-25", "2027-03-27", 84010, 0],
  ["1005", "Müller & Söhne", "2027-01-20", "2027-02-19", -12050, 0],
].map(([number, party, date, due, amount, paid]) => ({ number, party, date, due, amount, paid }));
const EXPENSES = [
  ["2027-01-14", "Timber Yard", 145075],
  ["2027-02-03", "Café Nord", 450],
  ["2027-02-03", "Café Nord", 450],
  ["2027-02-20", "Timber Yard", -2000],
].map(([date, party, amount]) => ({ date, party, amount }));

const plain = (cents) => (cents / 100).toFixed(2);
const local = (locale, options) => (cents) =>
  (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2, ...options });
const spelled =
  (format, locale = "en") =>
  (day) =>
    DateTime.fromISO(day).toFormat(format, { locale });
const same = (value) => value;
const csv = (rows, mark = ",") =>
  rows
    .map((row) => row.map((cell) => (String(cell).includes(mark) ? `"${cell}"` : cell)).join(mark))
    .join("\r\n");

const HEADER = ["Invoice No.", "Customer", "Date", "Due date", "Total", "Amount paid"];
const rowsOf = ({ money = plain, day = same } = {}) =>
  INVOICES.map(({ number, party, date, due, amount, paid }) => [
    number,
    party,
    day(date),
    day(due),
    money(amount),
    money(paid),
  ]);
const saved = ({ header = HEADER, mark, ...style } = {}) => csv([header, ...rowsOf(style)], mark);
const german = { money: local("de"), day: spelled("dd.MM.yyyy"), mark: ";" };
const serial = (day) => Date.parse(day) / 86_400_000 + 25_569;
const workbook = (sheets) =>
  writeWorkbook(sheets.map((sheet) => ({ ...sheet, dateFormat: "dd/mm/yyyy" }))).toBuffer();
const cells = rowsOf({ money: (cents) => cents * 0.01, day: (day) => new Date(day) });

/** These have no column for customers, so their names say what they are. */
const FILE_NAMES = { Xero: "SalesInvoices_Joinery.csv", QuickBooks: "Sales by Customer.csv" };

const INVOICE_FORMS = {
  clean: saved(),
  "German Excel, with a BOM and sep=": `\uFEFFsep=;\r\n${saved({ ...german, header: ["Rechnungsnr.", "Kunde", "Rechnungsdatum", "Fällig am", "Betrag (EUR)", "Bezahlt"] })}`,
  "French, with spaces and month names": saved({
    header: ["N° de facture", "Client", "Date", "Échéance", "Montant TTC", "Payé"],
    ...{
      money: local("fr", { style: "currency", currency: "EUR" }),
      day: spelled("d MMM yyyy", "fr"),
      mark: ";",
    },
  }),
  "Korean headers and dates": saved({
    header: ["청구서 번호", "매출처", "작성일자", "지급기한", "합계금액", "입금액"],
    day: spelled("yyyy년 M월 d일"),
  }),
  "Korean dates with dots": saved({ day: spelled("yyyy. M. d.") }),
  "Swiss apostrophes and tabs": saved({ money: local("de-CH"), mark: "\t" }),
  "Indian grouping and pipes": saved({ money: local("en-IN"), mark: "|", day: spelled("dd-MMM-yy") }),
  "accounting brackets": saved({
    money: (cents) =>
      cents
        ? local("en", { style: "currency", currency: "EUR", currencySign: "accounting" })(cents)
        : " € -   ",
  }),
  "codes and a trailing minus": saved({
    money: (cents) => `EUR ${plain(Math.abs(cents))}${cents < 0 ? "-" : ""}`,
  }),
  "American dates with two-digit years": saved({ day: spelled("M/d/yy") }),
  "long dates": saved({ day: spelled("cccc, MMMM d, yyyy") }),
  "German month names": saved({ ...german, day: spelled("d. MMMM yyyy", "de") }),
  "times of day": saved({ day: spelled("dd/MM/yyyy '11:30 PM'") }),
  "Excel serials": saved({ day: serial }),
  "titles, blank rows, subtotals and a repeated header": csv(
    [
      ["Joinery; Ltd"],
      ["From", "01.10.2026"],
      [],
      HEADER,
      ...rowsOf(german).slice(0, 2),
      ["", "Subtotal", "", "", "1.237.067,89"],
      ["", "", ""],
      HEADER,
      ...rowsOf(german).slice(2),
      ["", "", "", "", "1.237.807,48"],
      ["TOTAL", "", "", "", "1.237.807,48"],
      ["Printed 2 March 2027"],
    ],
    ";",
  ),
  "Xero, with the total on each line and a voided invoice": csv([
    [
      "ContactName",
      "InvoiceNumber",
      "InvoiceDate",
      "DueDate",
      "Total",
      "TaxTotal",
      "InvoiceAmountPaid",
      "InvoiceAmountDue",
      "Description",
      "LineAmount",
      "TaxAmount",
      "Currency",
      "Type",
      "Status",
    ],
    ...INVOICES.flatMap(({ number, party, date, due, amount, paid }) =>
      [100, amount - 100].map((line) => [
        party,
        number,
        ...[date, due].map(spelled("dd/MM/yyyy")),
        `${plain(amount)}00`,
        "0.0000",
        plain(paid),
        plain(amount - paid),
        "Work",
        plain(line),
        "0",
        "EUR",
        amount < 0 ? "Sales credit note" : "Sales invoice",
        paid === amount ? "Paid" : "Awaiting Payment",
      ]),
    ),
    [
      "Birch Cafe",
      "1006",
      "26/02/2027",
      "28/03/2027",
      "75.0000",
      "0",
      "0",
      "0",
      "Work",
      "75",
      "0",
      "EUR",
      "Sales invoice",
      "Voided",
    ],
  ]),
  "QuickBooks, grouped by customer, with payments": csv([
    ["Joinery"],
    ["Sales by Customer"],
    [],
    ["", "Date", "Transaction Type", "Num", "Due Date", "Amount", "Open Balance"],
    ...[...new Set(INVOICES.map(({ party }) => party))].flatMap((name) => [
      [name],
      ...INVOICES.filter(({ party }) => party === name).map(({ number, date, due, amount, paid }) => [
        "",
        spelled("MM/dd/yyyy")(date),
        amount < 0 ? "Credit Memo" : "Invoice",
        number,
        spelled("MM/dd/yyyy")(due),
        ...[amount, amount - paid].map((cents) => local("en")(Math.abs(cents))),
      ]),
      ["", "02/01/2027", "Payment", "77", "", "10.00", "0.00"],
      [
        `Total for ${name}`,
        "",
        "",
        "",
        "",
        `€${plain(INVOICES.reduce((total, { party, amount }) => total + (party === name ? Math.abs(amount) : 0), 1000))}`,
      ],
    ]),
  ]),
  "Zoho, with a balance and a status": csv([
    [
      "Invoice Date",
      "Invoice ID",
      "Invoice Number",
      "Invoice Status",
      "Customer Name",
      "Due Date",
      "Currency Code",
      "Item Total",
      "SubTotal",
      "Total",
      "Balance",
    ],
    ...INVOICES.map(({ number, party, date, due, amount, paid }) => [
      date,
      `9${number}`,
      number,
      paid === amount ? "Closed" : paid ? "PartiallyPaid" : "Overdue",
      party,
      due,
      "EUR",
      ...[amount, amount, amount, amount - paid].map(plain),
    ]),
  ]),
  "lines with their own amounts, and blanks below the first": csv([
    HEADER,
    ...rowsOf().flatMap(([number, party, date, due, amount, paid]) => [
      [`="00${number}"`, party, date, due, "7.00", paid],
      [number, "", "", "", (amount - 7).toFixed(2), ""],
    ]),
  ]),
  "Windows-1252": [
    iconv.encode(saved({ money: (cents) => `${plain(cents)} €` }), "windows-1252"),
    { answers: { encoding: "windows-1252" } },
  ],
  "UTF-16": [iconv.encode(saved({ mark: "\t" }), "utf-16"), { answers: { encoding: "utf-16" } }],
  "no header": [
    csv(rowsOf()),
    { name: "invoices.csv", columns: { number: 0, party: 1, date: 2, dueOn: 3, amount: 4, paid: 5 } },
  ],
  "XLSX with date cells, floats and a sheet of notes": await workbook([
    { sheet: "Notes", data: [["Kept by hand"]] },
    {
      sheet: "2027",
      data: [
        ["Invoices"],
        [],
        HEADER,
        ...cells,
        ["Total", null, null, null, { type: "Formula", value: "SUM(E4:E8)" }],
      ],
    },
  ]),
};

const EXPENSE_FORMS = {
  clean: csv([
    ["Date", "Supplier", "Amount"],
    ...EXPENSES.map(({ date, party, amount }) => [date, party, plain(amount)]),
  ]),
  "written negative": [
    csv(
      [
        ["Datum", "Lieferant", "Betrag"],
        ...EXPENSES.map(({ date, party, amount }) => [german.day(date), party, german.money(-amount)]),
      ],
      ";",
    ),
    { answers: { direction: "negative" } },
  ],
  "a card statement": [
    csv([
      ["Date", "Name", "Paid out", "Paid in", "Balance"],
      ["2027-01-01", "Opening balance", "", "9.00", "9.00"],
      ...EXPENSES.map(({ date, party, amount }) => [
        date,
        party,
        amount > 0 ? plain(amount) : "",
        amount < 0 ? plain(-amount) : "",
        "5.00",
      ]),
    ]),
    { answers: { kind: "expenses", direction: "positive" } },
  ],
  "net and tax, with row numbers": csv([
    ["No.", "거래일자", "매입처", "공급가액", "세액"],
    ...EXPENSES.map(({ date, party, amount }, i) => [
      i + 1,
      spelled("yyyyMMdd")(date),
      party,
      plain(amount - Math.round(amount / 11)),
      plain(Math.round(amount / 11)),
    ]),
    ["합 계", "", "", "1308.86", "130.89"],
  ]),
  "Wave, with both sides of each transaction": [
    csv([
      [
        "Transaction Date",
        "Account Name",
        "Amount (One column)",
        "Debit Amount (Two Column Approach)",
        "Credit Amount (Two Column Approach)",
        "Customer",
        "Vendor",
        "Account Group",
      ],
      ...EXPENSES.flatMap(({ date, party, amount }) => [
        [date, "Bank", plain(-amount), "", plain(amount), "", party, "Asset"],
        [
          date,
          "Supplies",
          plain(amount),
          amount > 0 ? plain(amount) : "",
          amount < 0 ? plain(-amount) : "",
          "",
          party,
          "Expense",
        ],
      ]),
      ["2027-02-04", "Sales", "70.00", "", "70.00", "Birch Cafe", "", "Income"],
    ]),
    { answers: { kind: "expenses", direction: "positive" } },
  ],
  DATEV: [
    `"EXTF";700;21;"Buchungsstapel";13;20270301120000000;;"RE";"";"";1001;456;20260701;4;20270101;20270228\r\n${csv([["Umsatz (ohne Soll/Haben-Kz)", "Soll/Haben-Kennzeichen", "WKZ Umsatz", "Konto", "Belegdatum", "Belegfeld 1", "Buchungstext"], ...EXPENSES.map(({ date, party, amount }) => [plain(Math.abs(amount)).replace(".", ","), amount < 0 ? "H" : "S", "EUR", "4980", spelled("ddMM")(date), "", party])], ";")}`,
    { answers: { kind: "expenses", direction: "positive" }, columns: { party: 6 } },
  ],
};

describe.each([
  [
    "invoices",
    INVOICE_FORMS,
    {
      invoiced: { count: 4, amount: 123780748 },
      outstanding: { count: 3, amount: 123678749 },
      overdue: { count: 2, amount: 123594739 },
      ages: [84010, -12050, 150000, 0, 123456789].map((amount) => ({ amount })),
      debtors: [
        { name: "Müller & Söhne", amount: 123444739, oldestDays: 103 },
        { name: "Total Tools, Ltd", amount: 150000, oldestDays: 47 },
        { name: "Birch Cafe", amount: 84010, overdue: 0 },
      ],
      months: [0, 0, 100000, 1999, 0].map((cashIn) => ({ cashIn })),
    },
  ],
  [
    "expenses",
    EXPENSE_FORMS,
    {
      expenses: { count: 3, amount: 143975 },
      months: [
        { month: "2027-01", cashOut: 145075 },
        { month: "2027-02", cashOut: -1100 },
      ],
    },
  ],
])("the same %s", (_, forms, figures) => {
  const cleanUps = [];
  let books;
  beforeAll(
    async () =>
      void (books = await TestBooks.start((cleanUp) => cleanUps.unshift(cleanUp), { currency: "EUR" })),
  );
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });

  it.each(Object.keys(forms))(
    "give the same figures, and no duplicate of the clean file: %s",
    async (name) => {
      const [file, given = { name: FILE_NAMES[name.split(",")[0]] }] = [forms[name]].flat();
      const { decisions, result } = await books.preview(file, given);
      expect(decisions.filter(({ value }) => value === null)).toEqual([]);
      expect(result.faults).toEqual([]);
      const seq = await books.import(file, given);
      const found = await books.figures();
      const again = (await books.preview(forms.clean)).result;
      await undoUpload(books.company.owner, { seq });
      await books.company.idle();
      expect(found).toMatchObject({ currency: "EUR", ...figures });
      expect(again).toMatchObject({ added: 0, updated: 0 });
    },
  );
});
