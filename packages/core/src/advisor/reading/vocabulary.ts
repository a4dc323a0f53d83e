// The words of ledgers in English, German, French, Spanish, Italian, Dutch, Portuguese, Korean and Japanese.
import { remembering } from "../../remembering.ts";
import { fold } from "../../text/tokens.ts";
import type { Field, Kind } from "./choices.ts";

/** Without case, accents, spaces or punctuation. */
export const bare = remembering((text: string): string =>
  fold(text.slice(0, 200).replace(/#|№|\bn[°º]/gi, "no")).replace(/[^\p{L}\p{N}]/gu, ""),
);

const words = (list: string): string[] => list.split(",").map((word) => bare(word));

/** The headers that say whose side the file is from. */
export const PARTIES: Record<Kind, string[]> = {
  invoices:
    words(`customer name, customer full name, customer, client name, client, bill to, billed to, debtor, customer/job,
    kunde, kundenname, debitor, nom du client, cliente, klant, debiteur, 고객, 고객명, 매출처, 공급받는자 상호, 顧客, 請求先`),
  expenses:
    words(`supplier name, supplier, vendor name, vendor, payee, merchant, merchant name, paid to, lieferant,
    kreditor, fournisseur, proveedor, fornitore, leverancier, fornecedor, 매입처, 구매처, 가맹점, 가맹점명, 사용처,
    공급자 상호, 支払先, 仕入先`),
};

const CREDIT_NUMBERS = "credit note number, credit note no, credit memo no, gutschriftnummer";
export const CREDIT_NUMBER_HEADERS = words(CREDIT_NUMBERS);

/** Only beside one of these is a column of credits part of the amount. */
export const DEBITS =
  words(`debit, debit amount, withdrawal, withdrawals, withdrawal amt, paid out, money out, spent,
  soll, 출금액, 출금 금액, 출금, 찾으신 금액, 出金`);

/** A cash book or a list of jobs has a column of amounts for each kind. */
export const FLOWS: Record<Kind, string[]> = {
  invoices: words(
    "income, revenue, takings, einnahme, einnahmen, recette, recettes, 수입, 수입 금액, 매출, 매출액, 収入",
  ),
  expenses: words(
    "expense, expenses, expenditure, ausgabe, ausgaben, dépense, dépenses, 지출, 지출 금액, 지출액, 비용, 支出",
  ),
};

/** Taken off the amount in its own row, as Stripe lists a charge. */
export const REFUNDED = words("amount refunded, refunded amount");
/** Paid in advance. A date paid is then that of the rest. */
export const DEPOSITS = words("deposit, deposit paid, down payment, anzahlung, acompte, 계약금, 선금");
/** A due date, or the days that there are to pay. */
export const TERMS = words("terms, payment terms, zahlungsziel, zahlungsfrist, délai de paiement");
/** Among expenses, these are about a delivery or the bill's arrival. */
export const RECEIVED = words("received, date received");
/** Under a header that only says Status, these may be said of the work. */
export const DONE = words("complete, completed, 완료");
export const PLAIN_STATUS = words("status, statut, estado, stato, 상태, ステータス");
export const PAID_OR_NOT = words("paid, is paid, bezahlt, payé, pagado, betaald, 입금 여부, 수금 여부");
/** Charged on top of another tax. */
export const SECOND_TAXES = words("pst, qst, tvq");

/** Beside a column of tax, these do not say whether they include it. */
export const WITH_OR_WITHOUT_TAX =
  words(`amount, line total, item amount, cost, value, betrag, montant, importe, monto,
  importo, bedrag, valor, 금액, 金額`);

export const QUANTITY = /^(?:qty|quantit|menge|anzahl|qté|hours|hrs|stunden|heures|수량)/i;
/** Beside a quantity, an amount with such a header may be that of one. */
export const PRICE = /^(?!.*(?:total|gesamt)).*(?:cost|price|rate|preis|prix|단가|가격)/i;
export const TAX = /\b(?:vat|tax|tva|mwst|ust|gst|iva|btw)\b|steuersatz|세율|부가세/i;
/** In the header of numbers, dates or ticks that change no figure. */
export const ASIDE =
  /[#%№°]|\b(?:id|no|nr|num|number|ref|code|zip|phone|year|month|week|days|age?ing|rate|miles|mileage|km|post|posted|billable|taxable)\b|^due$|(?:nummer|(?<!s)konto|kurs\b|plz|wertstellung|valuta|valeur|번호|코드|순번)/i;
/** In place of a date, for the one above. */
export const DITTO = /^(?:["”〃]|''|ditto|dito|idem|상동)$/i;

/** A column of statuses in which yes does not mean paid. */
export const CANCELLED = words("cancelled, canceled, void, voided, storno, 취소 여부");

const TYPE_HEADERS = words(
  "account group, transaction type, document type, event type, type, in/out, belegart, typ, tipo, 구분, 유형, 種別",
);

/** The best first. A word that several fields have goes to the first whose values the column holds. */
export const HEADERS: Record<Field, string[]> = {
  number:
    words(`invoice number, invoice no, invoice nr, invoice num, inv no, bill number, bill no, ${CREDIT_NUMBERS}, document
    number, doc no, invoice, number, num, no, nr, invoice id, invoice ref, invoice reference, inv, rechnungsnummer, rechnungsnr, rechnung, re nr,
    belegnummer, belegnr, belegfeld 1, numéro de facture, no de facture, no facture, facture, numéro, número de
    factura, no factura, factura, numero fattura, factuurnummer, fatura, 청구서 번호, 청구 번호, 송장 번호, 인보이스 번호,
    승인 번호, 전표 번호, 請求書番号, 請求番号`),
  date: words(`invoice date, bill date, expense date, credit note date, issue date, date issued, issued, issued on,
    date, transaction date, txn date, booking date, posting date, posted date, completed date, value date, created, created date, date sent,
    rechnungsdatum, belegdatum, datum, buchungstag, buchungsdatum, date de facture, date d'émission, date opération,
    fecha de factura, fecha de emisión, fecha, data fattura, data, factuurdatum, 작성 일자, 발행일, 발행 일자, 청구일,
    거래 일자, 거래일, 거래 일시, 이용일, 이용 일자, 승인 일자, 사용일, 지출일, 일자, 날짜, 請求日, 発行日, 取引日, 日付`),
  dueOn:
    words(`due date, date due, due on, payment due, payment due date, due, due by, payment due by, pay by, zahlbar bis, date limite, fälligkeit, fälligkeitsdatum, fällig am,
    fällig, date d'échéance, échéance, fecha de vencimiento, vencimiento, scadenza, vervaldatum, vencimento, 지급 기한,
    결제 기한, 납부 기한, 지급 기일, 만기일, 입금 예정일, 결제 예정일, 수금 예정일, 支払期限, 支払期日`).concat(
      TERMS,
    ),
  paidOn:
    words(`paid date, date paid, paid on, paid at, payment date, fully paid on date, last payment date, paid, date received, date of payment, payment received, received,
    zahlungseingang, geldeingang, date de règlement, réglé le, date d'encaissement, encaissé le,
    bezahlt am, zahlungsdatum, zahldatum, bezahlt, date de paiement, payé le, fecha de pago, data pagamento,
    betaaldatum, 입금일, 입금 일자, 수금일, 결제일, 지급일, 入金日, 支払日`),
  party: words(`contact name, contact, name, company, counterparty, counter party, party name, party, firma,
    beguenstigter/zahlungspflichtiger, auftraggeber/empfänger, empfänger, zahlungsempfänger, nom, tiers, nombre, naam,
    naam/omschrijving, 거래처, 거래처명, 업체명, 상호, 보낸분/받는분, 取引先, a/c`),
  amount: [
    ...words(`invoice total, total, total amount, grand total, gross, gross amount, total incl vat, total inc
    vat, total incl tax, amount incl vat, invoice amount, bill amount, total cost, total price, total collected, requested amount, amount,
    transaction amount, expense amount, cost, value, brutto,
    bruttobetrag, betrag brutto, gesamtbetrag, rechnungsbetrag, gesamt, betrag, umsatz, summe, total ttc, montant ttc,
    montant, importe total, importe, monto, totale, importo, totaal, bedrag, valor, 합계 금액, 총액, 총 금액, 합계, 청구 금액,
    금액, 이용 금액, 승인 금액, 거래 금액, 지출 금액, 合計金額, 請求金額, 金額`),
    ...DEBITS,
  ],
  credit:
    words(`credit, credit amount, deposit, deposits, deposit amt, paid in, money in, received, haben, 입금액,
    입금 금액, 입금, 맡기신 금액, 入金`),
  net: words(`line amount, line total, item total, item amount, product/service amount, expense amount, net, net amount, subtotal,
    total ex vat, total excl vat, amount ex vat, amount excl vat, total before tax,
    amount, netto, nettobetrag, betrag netto, total ht, montant ht, base imponible, imponibile, 공급 가액, 税抜金額`),
  tax: words(`tax amount, item tax amount, sales tax amount, tax, vat amount, vat, gst, hst, tps, sales tax, total tax, total vat, mwst, vorsteuer, montant tva, total tva, ust, umsatzsteuer, tva, iva, btw,
    세액, 부가세, 消費税`),
  paid: words(`invoice amount paid, amount paid, paid amount, paid, payments, payment, total paid, paid to date, paid so far,
    amount received, payment received, payments received, received, zahlungseingang, réglé, montant réglé, encaissé, bezahlt,
    bezahlter betrag, gezahlt, montant payé, payé, pagado, pagato, betaald, pago, 입금액, 입금 금액, 수금액, 지급액, 入金額`),
  due: words(`invoice amount due, amount due, balance due, due amount, open balance, outstanding, amount outstanding,
    outstanding balance, remaining balance, amount remaining, amount owed, amount owing, owed, owing, still owed,
    left to pay, reste dû, restant dû, remaining, unpaid, due, offener betrag, offen, restbetrag, reste à payer, solde dû, pendiente, openstaand, 미수금,
    미수 금액, 미수 잔액, 미지급금, 未入金額`),
  status: [
    ...words(
      `payment status, invoice status, bill status, transaction status, zahlungsstatus, 결제 상태, 입금 상태`,
    ),
    ...PLAIN_STATUS,
    ...PAID_OR_NOT,
    ...CANCELLED,
  ],
  type: TYPE_HEADERS,
  side: [
    ...words("soll/haben-kennzeichen, soll/haben, s/h, debit/credit, dr/cr, cr/dr, af bij"),
    ...TYPE_HEADERS,
  ],
  currency:
    words(`currency, currency code, ccy, währung, waehrung, wkz umsatz, devise, moneda, divisa, valuta, moeda,
    통화, 通貨`),
  category:
    words(`category, expense category, parent category, expense account, account name, account, account code, split, kategorie,
    kostenart, konto, catégorie, categoría, categorie, 계정 과목, 분류, 카테고리, 항목, 勘定科目`),
  description:
    words(`description, transaction description, expense description, memo/description, memo, details,
    narration, narrative, particulars, notes, note, reference, beschreibung, buchungstext, verwendungszweck, libellé,
    concepto, descripción, descrizione, omschrijving, descrição, 적요, 내용, 품목, 비고, 摘要`),
};

/** What is left to pay in a list of invoices, and a running total in a bank statement. */
export const BALANCES = words("balance, saldo, solde, 잔액, 残高");
/** A column of row numbers has these too. */
export const ORDINALS = words("no, nr, number");

/** In the name of a file or a sheet. */
export const NAMED: Record<Kind, RegExp> = {
  invoices: /invoice|sales|receivable|income|ausgangsrechnung|einnahm|vente|venta|매출|청구|売上|請求/i,
  expenses:
    /expense|bill(?!ing)|purchase|payable|supplier|vendor|spend|eingangsrechnung|ausgabe|kosten|d[ée]pense|achat|gasto|매입|지출|경비|비용|経費/i,
};

function meanings<T extends string>(lists: Record<T, string>): Map<string, T> {
  const entries = Object.entries(lists) as [T, string][];
  return new Map(entries.flatMap(([meaning, list]) => words(list).map((word) => [word, meaning])));
}

export const STATUSES = meanings({
  paid: `paid, fully paid, paid in full, overpaid, closed, settled, cleared, reconciled, complete, completed, succeeded, deposited, applied,
    yes, y, true, 1, bezahlt, beglichen, ja, payé, payée, réglée, oui, pagado, pagada, cobrada, sí, pagato, pagata,
    betaald, pago, paga, 완료, 입금 완료, 결제 완료, 수금 완료, 지급 완료, 완납, 예, 入金済, 支払済`,
  unpaid: `unpaid, not paid, open, sent, unsent, viewed, due, not due, overdue, past due, late, outstanding, pending,
    awaiting payment, approved, authorised, unapplied, no, n, false, 0, offen, unbezahlt, überfällig, fällig, nein,
    impayé, impayée, en retard, en attente, non, pendiente, vencida, scaduta, openstaand, pendente, 미수, 미납, 미입금,
    미결제, 미지급, 연체, 아니오, 未入金, 未払`,
  partial: `partial, partially paid, part paid, partly paid, teilbezahlt, teilweise bezahlt, partiellement payée,
    parcial, 부분 입금, 일부 입금, 부분 결제, 一部入金`,
  void: `void, voided, draft, deleted, cancelled, canceled, declined, failed, reverted, written off, awaiting approval,
    storniert, entwurf, annulé, annulée, brouillon, anulada, borrador, annullata, 취소, 무효, 임시 저장, 取消, 下書き`,
});

/** The codes of two letters are Sage's. */
export const TYPES = meanings({
  credit: `sc, pc, credit note, sales credit note, bill credit note, credit memo, vendor credit, supplier credit, credit card
    credit, refund, return, gutschrift, rechnungskorrektur, avoir, nota de crédito, abono, nota di credito, creditnota, 환불, 반품`,
  sale: "si, invoice, sales invoice, sale, sales, income, revenue, einnahme, einnahmen, recette, recettes, 매출, 수입",
  paidSale: "sales receipt",
  cost: "pi, expense, expenses, cash expense, credit card expense, bill, purchase, ausgabe, ausgaben, dépense, dépenses, 매입, 지출",
  /** A payment of an invoice that has a row of its own. Among expenses it is an expense. */
  payment: "sr, sa, pp, pa, payment, deposit, zahlung",
  other: `estimate, quote, purchase order, sales order, bill payment, bill payment (check), bill payment (cheque), bill
    payment (credit card), bill pmt -check, asset, liability, equity, angebot, devis, 견적`,
});

/** Whatever stands beside it, a type with one of these may be neither a sale nor a cost, as PayPal's withdrawals are. */
export const DOUBTFUL_TYPE =
  /refund|reversal|chargeback|transfer|withdrawal|deposit|payout|conversion|\bhold\b|rückzahlung|remboursement|^(?:in|out)$/i;

export const SIDES = meanings({
  debit: "s, soll, d, dr, debit, withdrawal, af, 출금, 出金",
  credit: "h, haben, c, cr, credit, deposit, bij, 입금, 入金",
});

export const TOTAL =
  /^(?:(?:grand |sub[ -]?|sous-)?tota(?:l|ls|le|al)|sum|(?:zwischen|gesamt|end)?summe|gesamt(?:betrag)?)(?!\p{L})|\s(?:sub)?total:?$|(?:[합소총누월]\s*계|총\s*합|[合小]計)[\]):]?$|^계$/iu;

/** The zeros that a title or a header says are left off, as in (단위: 천원). */
export const UNITS: [RegExp, number][] = [
  [/(?:단위|単位|\()[\s:：]*(?:천 ?원|千円)|\bin thousands\b|\bTEUR\b/i, 3],
  [/(?:단위|単位|\()[\s:：]*(?:만 ?원|万円)/, 4],
  [/(?:단위|単位|\()[\s:：]*(?:백만 ?원|百万円)|\bin millions\b/i, 6],
];

export const CARRIED_BALANCE =
  /^(?:(?:opening|closing|beginning|ending|starting) balance|balance (?:brought |carried )?forward|(?:anfangs|end)saldo|[전차]월 ?이월)/i;
