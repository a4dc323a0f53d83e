import type { ReactNode } from "react";
import { Bar, Columns } from "@/components/bars";
import { Figures } from "@/components/figures";
import { Fold } from "@/components/fold";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Table } from "@/components/table";
import { Tabs } from "@/components/tabs";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { messages } from "./messages";
import { money } from "./money";
import type { CurrencyFigures } from "./types";

interface Props {
  figures: CurrencyFigures;
}

const AGE_COLOURS = {
  not_due: "bg-edge",
  "1-30": "bg-warn",
  "31-60": "bg-warn",
  "61-90": "bg-bad",
  "90+": "bg-bad",
};

/** One currency at a time, since they are never added. */
export function WithFigures({ children }: { children: (figures: CurrencyFigures) => ReactNode }): ReactNode {
  const t = useMessages(messages);
  const [chosen, choose] = useUrlFilter("currency");
  const query = trpc.advisor.figures.useQuery();
  return (
    <Loaded query={query}>
      {({ currencies }) => {
        const figures = currencies.find(({ currency }) => currency === chosen) ?? currencies[0];
        const options = currencies.map(({ currency }) => [currency, currency] as const);
        return (
          figures && (
            <>
              {options.length > 1 && (
                <Tabs label={t.currency} value={figures.currency} options={options} onChange={choose} />
              )}
              {children(figures)}
            </>
          )
        );
      }}
    </Loaded>
  );
}

export function Headline({ figures }: Props): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const say = (amount: number): string => money(amount, figures, locale);
  const { outstanding, overdue, recent, before, unpaidBills } = figures;
  return (
    <Figures
      className="grid-cols-2 card p-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none"
      figures={[
        { label: t.outstanding, value: say(outstanding.amount), note: t.invoices(outstanding.count) },
        { label: t.overdue, value: say(overdue.amount), note: t.invoices(overdue.count) },
        { label: t.recentIn, value: say(recent.cashIn), note: t.before(say(before.cashIn)) },
        { label: t.recentOut, value: say(recent.cashOut), note: t.before(say(before.cashOut)) },
        ...(unpaidBills.count > 0 ? [{ label: t.unpaidBills, value: say(unpaidBills.amount) }] : []),
      ]}
    />
  );
}

export function Charts({ figures }: Props): ReactNode {
  const t = useMessages(messages);
  const { ages, debtors, categories, invoiced, months } = figures;
  const nothingOwed = invoiced.count > 0 ? t.nothingOwed : t.noInvoices;
  const span = useSpan(months);
  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Ranking
        {...{ figures, title: t.byAge, empty: nothingOwed }}
        rows={ages.map(({ age, amount, count }) => ({
          name: t.ages[age],
          amount,
          note: count > 0 && t.invoices(count),
          colour: AGE_COLOURS[age],
        }))}
      />
      <Section title={t.cash} note={span}>
        <Cash figures={figures} />
      </Section>
      <Ranking
        {...{ figures, title: t.debtors, empty: nothingOwed }}
        rows={debtors.map(({ name, amount, oldestDays }) => ({
          name: name || t.unnamed,
          amount,
          note: oldestDays > 0 && t.daysLate(oldestDays),
        }))}
      />
      <Ranking
        {...{ figures, title: t.byCategory, note: span, empty: t.noExpenses }}
        rows={categories.map(({ name, amount }) => ({
          name: name === "" ? t.uncategorised : (name ?? t.others),
          amount,
        }))}
      />
    </div>
  );
}

function useMonthName(): (month: string, year?: "numeric") => string {
  const locale = useLocale();
  return (month, year) =>
    new Date(month).toLocaleDateString(locale, { month: "short", year, timeZone: "UTC" });
}

function useSpan(months: CurrencyFigures["months"]): string {
  const name = useMonthName();
  return [...new Set([months[0], months.at(-1)])]
    .flatMap((end) => (end ? name(end.month, "numeric") : []))
    .join(" – ");
}

interface RankingProps extends Props {
  title: string;
  note?: string;
  empty: string;
  rows: { name: string; amount: number; note?: string | false; colour?: string }[];
}

function Ranking({ figures, title, note, empty, rows }: RankingProps): ReactNode {
  const locale = useLocale();
  const peak = Math.max(1, ...rows.map(({ amount }) => amount));
  return (
    <Section title={title} note={note}>
      {rows.every(({ amount }) => amount === 0) ? (
        <p className="card p-4 text-[13px] text-muted">{empty}</p>
      ) : (
        <ul className="flex flex-col gap-3 card p-4 text-[13px]">
          {rows.map(({ name, amount, note, colour }, i) => (
            <li key={i}>
              <div className="flex items-baseline justify-between gap-3">
                <span className="min-w-0">
                  {name} <span className="ml-1 text-xs whitespace-nowrap text-muted">{note}</span>
                </span>
                <span className="shrink-0 tabular-nums">{money(amount, figures, locale)}</span>
              </div>
              <Bar share={Math.max(amount, 0) / peak} className={colour} />
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function Cash({ figures }: Props): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const name = useMonthName();
  const { months, undatedPayments } = figures;
  const say = (amount: number): string => money(amount, figures, locale);
  const values = months.map(({ month, cashIn, cashOut }) => ({
    label: `${name(month, "numeric")}: ${t.cashIn} ${say(cashIn)}, ${t.cashOut} ${say(cashOut)}`,
    value: cashIn,
    against: cashOut,
  }));
  return (
    <div className="divide-y card">
      <div className="p-4 text-xs text-muted">
        <p className="mb-3 flex items-center gap-1.5">
          <span className="size-2 rounded-xs bg-accent" /> {t.cashIn}
          <span className="ml-2 size-2 rounded-xs bg-warn" /> {t.cashOut}
        </p>
        <Columns values={values} className="h-32" />
        <div aria-hidden className="mt-1 flex gap-0.5 text-center text-[10px] whitespace-nowrap sm:gap-1">
          {months.map(({ month }) => (
            <span key={month} className="min-w-0 flex-1">
              {name(month)}
            </span>
          ))}
        </div>
        {undatedPayments > 0 && <p className="mt-3">{t.undated(undatedPayments)}</p>}
      </div>
      <Fold title={t.asTable} lazy>
        <Table
          label={t.cash}
          rows={months}
          keyOf={({ month }) => month}
          columns={[
            { title: t.month, cell: ({ month }) => name(month, "numeric"), className: "text-left" },
            { title: t.cashIn, cell: ({ cashIn }) => say(cashIn) },
            { title: t.cashOut, cell: ({ cashOut }) => say(cashOut) },
            { title: t.net, cell: ({ cashIn, cashOut }) => say(cashIn - cashOut) },
          ]}
        />
      </Fold>
    </div>
  );
}
