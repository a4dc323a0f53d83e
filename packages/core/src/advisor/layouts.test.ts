// Files in which adding up the obvious column gives a wrong total.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, it } from "vitest";
import { digitsOf, sum } from "./money.ts";
import { choices } from "./reading/choices.ts";
import { readLedgerFile } from "./reading/read-file.ts";

const folder = mkdtempSync(path.join(tmpdir(), "layouts-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(text, { name = "expenses.csv", currency = "USD", ...chosen } = {}) {
  const file = { path: path.join(folder, "file"), isWorkbook: false };
  writeFileSync(file.path, text);
  const plan = { name, currency, choices: choices.parse(chosen), today: "2027-01-01", timeZone: "UTC" };
  const { entries, decisions, report } = await readLedgerFile(file, plan);
  const total = (field) => entries && sum(entries.map((entry) => entry[field])) / 10 ** digitsOf(currency);
  return {
    entries,
    leftOut: report.passedOver.flatMap(({ reason, sums }) => sums.map(({ amount }) => `${reason} ${amount}`)),
    amount: total("amount"),
    paid: total("paid"),
    asked: decisions.all.filter(({ asked }) => asked).map(({ id }) => id),
    faults: report.faults.map(({ line, fault }) => `${line} ${fault}`),
  };
}

const XERO = "ContactName,InvoiceNumber,InvoiceDate,Total,InvoiceAmountDue,LineAmount,TaxAmount";
const SALES = { name: "invoices.csv" };
const SIDE_BY_SIDE =
  "Date,Customer,Amount,,Date,Vendor,Amount\n2026-10-14,Ash,1000,,2026-10-15,Ace,300\n2026-10-16,Bo,500,,,,";
const WON = { currency: "KRW" };

it.each([
  [
    "Xero bills of several lines and no number, with and without tax in the lines",
    `${XERO}
    Power,,2026-08-17,115.00,0,60.00,9.00
    Power,,2026-08-17,115.00,0,40.00,6.00
    Hall,Rent,2026-08-18,230.00,230.00,172.50,22.50
    Hall,Rent,2026-08-18,230.00,230.00,57.50,7.50
    Cafe,,2026-08-19,4.60,0,4.00,0.60
    Cafe,,2026-08-19,4.60,0,4.00,0.60`,
    { amount: 354.2, paid: 124.2 },
  ],
  [
    "Xero bills that share a reference, beside one of two like lines and one with a discount",
    `${XERO}
    Power,A1,2026-08-17,115.00,0,100.00,15.00
    Power,A1,2026-08-17,23.00,0,20.00,3.00
    Hall,R2,2026-08-18,230.00,230.00,100.00,15.00
    Hall,R2,2026-08-18,230.00,230.00,100.00,15.00
    Yard,7,2026-08-19,50.00,0,30.00,0
    Yard,7,2026-08-19,50.00,0,25.00,0`,
    { amount: 418, paid: 188 },
  ],
  [
    "an itemised Zoho expense",
    `Expense Date,Expense Account,Vendor,Tax Amount,Expense Amount,Total
    2026-10-01,Fuel,Shell,0.00,30.00,50.00
    2026-10-01,Meals,Shell,0.00,20.00,50.00`,
    {
      amount: 50,
      entries: [
        {
          categories: [
            ["Fuel", 3000],
            ["Meals", 2000],
          ],
        },
      ],
    },
  ],
  [
    "a line total that has its tax in it",
    "Date,Subtotal,Tax,Line Total\n2026-10-01,100,20,120",
    { amount: 120 },
  ],
  [
    "a gross amount under an unknown header",
    "Date,Amount,VAT,To pay\n2026-10-01,100,20,120",
    { amount: 120 },
  ],
  [
    "an amount beside its tax",
    "Date,Amount,VAT\n2026-10-01,100,20",
    { amount: 120 },
    { answers: { "tax:Amount": "added" } },
  ],
  [
    "a line total beside its tax",
    "Date,Line total,VAT\n2026-10-01,120,20",
    { amount: 120 },
    { answers: { "tax:Line total": "included" } },
  ],
  [
    "a rate of tax",
    "Datum;Netto;MwSt\n13.10.2026;100,00;19\n14.10.2026;900,00;19",
    { amount: 1190 },
    { answers: { "rate:MwSt": "rate", "column:MwSt": "rate" } },
  ],
  [
    "net amounts and their rates of tax",
    "Date,Net,VAT rate\n2026-10-14,500,20%\n2026-10-15,0.10,0.05\n2026-10-16,7,\nTotal,507.10,",
    { amount: 607.11 },
    { answers: { "column:VAT rate": "rate" } },
  ],
  [
    "a part of an open invoice that is paid, in an unknown column",
    "Date,Total,Status,Retainer\n2026-10-14,1000,Open,300\n2026-10-15,500,Paid,0",
    { paid: 800 },
    { ...SALES, answers: { "column:Retainer": "paid" } },
  ],
  ["a unit cost", "Date,Qty,Cost,Total cost\n2026-10-05,10,5.00,50.00", { amount: 50 }],
  [
    "a running total",
    "Date,Amount,Total\n2026-10-05,100,100\n2026-10-06,30,130\n2026-10-07,20,150",
    { amount: 150 },
  ],
  [
    "a balance that is owed on every other invoice",
    "Invoice,Date,Total,Balance\n1,2026-10-05,9,0\n2,2026-10-06,30,30\n3,2026-10-07,9,0\n4,2026-10-08,20,20",
    { amount: 68, paid: 18 },
    SALES,
  ],
  [
    "QuickBooks expenses, with transfers and payments",
    `Date,Type,Payee,Total
    10/14/2026,Expense,Gas,50.00
    10/14/2026,Bill,Yard,7.00
    10/15/2026,Transfer,,900.00
    10/16/2026,Check,Hicks,20.00
    10/17/2026,Payment,Ash,400.00`,
    { amount: 77 },
    { answers: { "type:Transfer": "other", "type:Check": "entry", "type:Payment": "other" } },
  ],
  [
    "QuickBooks by vendor, where the account gives the sign",
    "Date,Transaction Type,Amount\n10/14/2026,Bill,200.00\n10/21/2026,Expense,-30.00\n10/22/2026,Vendor Credit,-5.00",
    { amount: 225 },
    { answers: { direction: "all" } },
  ],
  ["types that are categories", "Date,Type,Amount\n2026-10-05,Fuel,5\n2026-10-06,Wood,6", { amount: 11 }],
  [
    "a card statement, with a return and a payment to the card",
    "Date,Type,Amount\n10/14/2026,Sale,-100.00\n10/15/2026,Payment,500.00\n10/16/2026,Return,20.00",
    { amount: 80 },
    { answers: { direction: "negative" } },
  ],
  [
    "a statement whose types say which way the money went",
    "Date,Merchant,Amount,Type\n10/14/2026,Yard,100.00,debit\n10/14/2026,Gas,5.00,debit\n10/15/2026,Ash,2500.00,credit",
    { amount: 105 },
    { answers: { direction: "only_positive" } },
  ],
  [
    "a Korean bank's statement",
    '거래일시,구분,거래금액\n2026.10.05 10:00:00,출금,"50,000"\n2026.10.06 10:00:00,입금,"1,000,000"',
    { amount: 50_000 },
    { ...WON, answers: { direction: "only_positive" } },
  ],
  [
    "a Korean card's column of cancellations",
    "이용일자,이용금액,취소여부\n2026.10.05,50000,N\n2026.10.06,20000,Y",
    { amount: 50_000, paid: 50_000 },
    { ...WON, answers: { "status:취소여부: N": "paid", "status:취소여부: Y": "void" } },
  ],
  [
    "a charge that a later row cancels",
    `이용일자,승인번호,가맹점명,이용금액,상태
    2026.10.05,3001,주유소,50000,완료
    2026.10.06,3002,철물점,20000,완료
    2026.10.08,3002,철물점,-20000,취소`,
    { amount: 50_000 },
    WON,
  ],
  ["thousands of won", '지출,(단위: 천원)\n일자,금액\n2026-10-05,"1,200"', { amount: 1_200_000 }, WON],
  ["ten thousands of won", "일자,금액(만원)\n2026-10-05,1.5", { amount: 15_000 }, WON],
  [
    "a list of tax invoices, which names both sides",
    "작성일자,상호,상호,합계금액,입금액\n2026-10-05,우리상사,한빛건설,1100,0",
    { entries: [{ party: "한빛건설" }] },
    { ...WON, ...SALES },
  ],
  [
    "monthly totals that have a date",
    `Date,Supplier,Category,Amount
    2026-10-05,Yard,,100
    2026-10-06,Shell,,30
    2026-10-31,October total,,130
    2026-11-06,Shell,,40
    2026-11-30,,TOTAL,40`,
    { amount: 170 },
    { answers: { total: "total" } },
  ],
  [
    "a supplier whose bill is the sum of the rows above",
    "Date,Supplier,Amount\n2026-10-05,Yard,100\n2026-10-06,Shell,30\n2026-10-31,Total Tools,130",
    { amount: 260 },
    { answers: { total: "entry" } },
  ],
  [
    "a total under each invoice's lines",
    `Invoice,Date,Description,Amount,Status
    1,2026-10-04,Labour,20,Unpaid
    2,2026-10-05,Labour,100,Unpaid
    2,2026-10-05,Parts,50,Unpaid
    2,2026-10-05,Total,150,Unpaid`,
    { amount: 170 },
    SALES,
  ],
  [
    "an undated expense that equals the one above",
    "Date,Item,Amount\n2026-10-05,Wood,100\n,Nails,100",
    { faults: ["3 missing"] },
    { answers: { undated: "none" } },
  ],
  [
    "a row for each instalment",
    `Invoice,Date,Amount,Paid,Date paid
    1,2026-10-05,1000,300,2026-10-20
    1,2026-10-05,1000,300,2026-11-20`,
    { amount: 1000, paid: 600 },
    { ...SALES, answers: { repeats: "once" } },
  ],
  [
    "a payment that is only planned",
    "Date,Amount,Payment date\n2026-12-05,1000,2027-01-02\n2026-10-06,50,2027-01-01",
    { paid: 50 },
    SALES,
  ],
  [
    "a column for what is due that nobody filled in",
    "Invoice,Date,Amount,Balance\n1,2026-10-05,1000,",
    { paid: 0 },
    { ...SALES, answers: { payment: "unpaid" } },
  ],
  [
    "the days to pay under Due",
    "Date,Due,Amount\n2026-10-05,30,1000",
    { paid: 0 },
    { ...SALES, answers: { payment: "unpaid" } },
  ],
  [
    "an amount that was converted from the row's currency",
    "Date,Currency,Amount (USD)\n2026-10-05,EUR,85.00",
    { entries: [{ currency: "USD", amount: 8500 }] },
  ],
  [
    "a header and a row that name different currencies",
    "Date,Currency,Amount (£)\n2026-10-05,EUR,85.00",
    { faults: ["2 two_currencies"] },
  ],
  [
    "a currency in the title",
    "All amounts in EUR\nDate,Amount\n2026-10-05,100",
    { entries: [{ currency: "EUR" }] },
    { answers: { currency: "EUR" } },
  ],
  [
    "a currency on the first row only",
    "Date,Amount,Currency\n2026-10-05,100,EUR\n2026-10-06,30,",
    { entries: [{ currency: "EUR" }, { currency: "EUR" }] },
    { answers: { currency: "EUR" } },
  ],
  [
    "expenses that name the client whom they were for",
    "Date,Client,Amount\n2026-10-05,Ash,20",
    { entries: [{ kind: "expenses" }] },
    { answers: { kind: "expenses" } },
  ],
  [
    "a second table with other columns",
    "Date,Supplier,Amount\n2026-10-05,Yard,200\n\nDate,Customer,Amount\n2026-10-06,Ash,1000",
    { amount: 200, faults: ["4 other_table", "5 other_table"] },
  ],
  [
    "a second table with the same columns",
    "Date,Name,Amount\n2026-10-05,Yard,200\nIncome\nDate,Name,Amount\n2026-10-06,Ash,1000",
    { amount: 200, faults: ["4 other_table", "5 other_table"] },
  ],
  [
    "a tax whose name looks like a currency's code",
    "Date;Client;Total HT;Total TVA;Total TTC;Payé\n14/09/2026;Dupont;1000,00;200,00;1200,00;oui",
    { amount: 1200, paid: 1200 },
    SALES,
  ],
  ["a tax with its rate in the header", "Date,Net,VAT @ 20%\n2026-10-14,100,20", { amount: 120 }],
  [
    "a column for each rate of tax",
    "Datum;Netto;USt 7%;USt 19%\n14.09.2026;100,00;7,00;\n15.10.2026;200,00;;38,00",
    { amount: 345 },
  ],
  [
    "a column of amounts for each rate",
    "Datum;Betrag (7%);Betrag (19%)\n14.10.2026;100;200,50\n15.10.2026;;1.000",
    { amount: 1300.5 },
  ],
  ["two taxes", "Date,Subtotal,GST,PST\n2026-10-14,100,5,7", { amount: 112 }],
  [
    "a column for each payment",
    "Date,Customer,Total,Payment 1,Payment 2,Date Paid\n2026-10-14,Ash,1000,300,200,2026-11-14",
    { paid: 500 },
    SALES,
  ],
  [
    "a deposit, and the date on which the rest was paid",
    "Date,Customer,Total,Deposit,Date Paid\n2026-10-14,Ash,1000,300,2026-11-14\n2026-10-15,Bo,500,50,",
    { paid: 1050 },
    SALES,
  ],
  [
    "balances of invoices that have no number",
    "Date,Customer,Total,Status,Balance\n2026-10-14,Ash,1000,Open,400",
    { paid: 600 },
    SALES,
  ],
  [
    "Stripe's invoices, whose amount due stays as it was",
    "Number,Date (UTC),Total,Amount Due,Amount Paid,Status\nAB-3,2026-10-07 10:00,330.00,330.00,30.00,open",
    { amount: 330, paid: 30 },
    SALES,
  ],
  [
    "Stripe's charges, with a part refunded",
    "Created date (UTC),Amount,Amount Refunded,Status\n2026-10-06 10:00:00,200.00,50.00,Paid\n2026-10-07 10:00:00,70.00,0.00,Failed",
    { amount: 150, paid: 150 },
    SALES,
  ],
  [
    "PayPal's transfers and refunds",
    `Date,Name,Type,Status,Gross
    10/14/2026,Ash,Express Checkout Payment,Completed,100.00
    10/17/2026,Ash,Payment Refund,Completed,-20.00
    10/18/2026,,Bank Deposit to PP Account,Completed,500.00`,
    { amount: 80, paid: 80 },
    { ...SALES, answers: { "type:Payment Refund": "credit", "type:Bank Deposit to PP Account": "other" } },
  ],
  [
    "Sage's codes",
    "Type,Date,A/C,Gross,Outstanding\nSI,15/10/2026,BO1,240,120\nSC,16/10/2026,BO1,60,60\nSR,20/10/2026,BO1,120,0",
    { amount: 180, paid: 120, entries: [{ party: "BO1" }, { party: "BO1" }] },
    SALES,
  ],
  [
    "terms in place of a due date",
    "Date,Client,Amount,Terms,Paid\n2026-10-14,Ash,10,Net 90,No\n2026-12-15,Bo,8,Due on receipt,No",
    { entries: [{ dueOn: "2027-01-12" }, { dueOn: "2026-12-15" }] },
    SALES,
  ],
  [
    "O and X in Korean",
    "날짜,금액,입금여부\n2026-09-14,500,O\n2026-09-15,40,X",
    { paid: 500 },
    { ...SALES, ...WON },
  ],
  [
    "an X beside ticks",
    "Date,Amount,Paid\n2026-09-14,500,✓\n2026-09-15,40,x",
    { paid: 500 },
    { ...SALES, answers: { "status:x": "unpaid" } },
  ],
  [
    "completed jobs, beside a column that says which are paid",
    `Date,Amount,Status,Paid?
    2026-10-14,100,Completed,Yes
    2026-10-15,200,Completed,No
    2026-10-16,400,Completed,
    2026-10-17,800,Cancelled,No`,
    { amount: 700, paid: 100 },
    SALES,
  ],
  [
    "completed jobs, beside the dates paid",
    "Date,Amount,Status,Date Paid\n2026-10-14,100,Completed,2026-10-20\n2026-10-15,200,Completed,",
    { paid: 100 },
    SALES,
  ],
  [
    "a cash book with a column for each kind",
    "Date,Details,Income,Expenses,Balance\n2026-10-14,Takings,500,,500\n2026-10-15,Milk,,40,460",
    { amount: 40, paid: 40 },
  ],
  [
    "jobs with their income, costs and profit",
    "Date,Customer,Income,Expenses,Total,Paid\n2026-10-14,Ash,500,120,380,Yes",
    { amount: 500 },
    SALES,
  ],
  [
    "both kinds, told apart under any header",
    "Datum;Art;Betrag\n14.10.2026;Einnahme;1000,00\n15.10.2026;Ausgabe;300,00",
    { amount: 300 },
  ],
  [
    "both kinds, told apart by a category",
    "Date,Category,Amount\n2026-10-14,Income,1000\n2026-10-15,Materials,300",
    { amount: 300 },
    { answers: { "type:Income": "other" } },
  ],
  [
    "types that are categories",
    "Date,Type,Cost\n2026-10-15,Fuel,50",
    { entries: [{ categories: [["Fuel", 5000]] }] },
  ],
  [
    "the only dates and the only amounts",
    "When,Vendor,Amount Paid\n2026-10-14,Shell,50",
    { amount: 50, paid: 50 },
  ],
  ["an amount paid beside unknown amounts as no total", "Date,Fee,Paid\n2026-10-14,80,50", { entries: null }],
  [
    "expenses with the day of delivery and an empty column for the way to pay",
    "Date,Amount,Date Received,Payment\n2026-10-14,50,2026-10-15,\n2026-10-15,20,,",
    { paid: 70 },
  ],
  ["neither of two tables side by side", SIDE_BY_SIDE, { entries: null }],
  [
    "the chosen one of two tables side by side",
    SIDE_BY_SIDE,
    { amount: 300 },
    { columns: { date: 4, amount: 6 } },
  ],
  [
    "dates that are left blank or dittoed, but not those under the total",
    "Date,Payee,Amount\n2026-10-14,Ace,100\n,Bo,50\n2026-10-20,Cy,25\n〃,Di,7\nTotal,,182\n,Budget,900",
    { entries: [14, 14, 20, 20].map((day) => ({ date: `2026-10-${day}` })), faults: ["7 missing"] },
    { answers: { undated: "above" } },
  ],
  [
    "a total that is not the sum of its rows",
    "Date,Payee,Amount\n2026-10-14,Ace,100\n2026-10-15,Bo,50\nTotal,,180",
    { amount: 150 },
    { answers: { "sum:$150.00": "rows" } },
  ],
  [
    "totals that agree, beside a void invoice and a total of what is paid",
    "Date,Amount,Status\n2026-10-14,100,Paid\n2026-10-15,9,Void\n2026-10-16,50,Open\nTotal paid,100,\nTotal,150,",
    { amount: 150 },
    SALES,
  ],
  [
    "a month's total with no word for it",
    "Date,Supplier,Amount\n2026-10-14,Ace,100\n2026-10-15,Bo,50\n2026-10-31,October,150\n2026-11-02,Ace,7",
    { amount: 157 },
    { answers: { total: "total" } },
  ],
  [
    "the sum of two rows by chance",
    "Date,Amount\n2026-10-14,10\n2026-10-15,20\n2026-10-16,30",
    { amount: 60 },
  ],
  [
    "a charge and a discount in unknown columns",
    "Date,Amount,Shipping,Coupon\n2026-10-14,100.00,8.00,-5.00\n2026-10-15,50.00,,2.00",
    { amount: 151 },
    { answers: { "column:Shipping": "add", "column:Coupon": "less" } },
  ],
  [
    "the whole amount in an unknown column",
    "Date,Subtotal,Shipping,Tax,Charged\n2026-10-14,100,15,8,123",
    { amount: 123 },
    { answers: { "column:Shipping": "add", "column:Charged": "amount" } },
  ],
  [
    "a discount for paying early",
    "Datum;Netto;MwSt;Brutto;Skonto;Zahlungseingang\n14.10.2026;1.000,00;190,00;1.190,00;23,80;1.166,20",
    { amount: 1190, paid: 1190 },
    { ...SALES, answers: { "column:Skonto": "paid" } },
  ],
  [
    "a cost for each of several",
    "Date,Qty,Cost\n2026-10-14,10,12.00\n2026-10-15,1.5,0.99\nTotal,,121.49",
    { amount: 121.49 },
    { answers: { "column:Qty": "times" } },
  ],
  [
    "dates and a status under unknown headers",
    "Date,Amount,Banked,Sorted\n2026-10-14,100,2026-10-20,yes\n2026-10-15,50,,yes\n2026-10-16,7,,no",
    { paid: 150, entries: [{ paidOn: "2026-10-20" }, {}, {}] },
    { ...SALES, answers: { "column:Banked": "paidOn", "column:Sorted": "status" } },
  ],
  [
    "columns that change no figure",
    "Date,Check #,Store,Gallons,Each,Amount,Receipt\n2026-10-14,1001,4411,10.5,4.00,42.00,yes",
    { amount: 42 },
  ],
  [
    "an ageing report's payments that are applied to nothing",
    `Date,Transaction Type,Num,Customer,Amount,Open Balance
    2026-10-20,Invoice,2,Ash,500,500
    2026-09-14,Invoice,1,Ash,1000,300
    2026-10-21,Payment,,Ash,-900,-400
    2026-10-22,Payment,,Bo,-70,-70
    2026-10-23,Estimate,3,Ash,20,20`,
    {
      amount: 1500,
      entries: [{ paid: 10_000 }, { paid: 100_000 }],
      leftOut: ["other_type -5000", "applied 40000"],
    },
    SALES,
  ],
  [
    "an ageing report of bills, with such a payment",
    "Date,Type,Vendor,Due Date,Open Balance\n2026-10-20,Bill,Ace,2026-11-20,500\n2026-10-21,Bill Payment (Check),Ace,,-200",
    { amount: 500, paid: 200 },
    { answers: { payment: "unpaid" } },
  ],
])("reads %s, and asks only what it must", async (_, text, expected, given = {}) => {
  expect(await read(text, given)).toMatchObject({
    faults: [],
    asked: Object.keys(given.answers ?? {}),
    ...expected,
  });
});
