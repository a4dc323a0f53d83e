// Each figure with its change and its chart, and what any of them lacks.
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Columns } from "@/components/bars";
import { Notice } from "@/components/notice";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { type Measure, type Report, type Series, useAmounts } from "./measures";
import { messages } from "./messages";

/** Whether more is better. The other measures are neither. */
const WANTED: Partial<Record<Measure, boolean>> = {
  tasksDone: true,
  tasksFailed: false,
  runsFailed: false,
  botErrors: false,
};

interface Props {
  measure: Measure;
  series: Series;
}

export function FigureCards({ report: { figures, period } }: { report: Report }): ReactNode {
  const t = useMessages(messages);
  const { total } = useAmounts();
  return (
    <ul className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      {keysOf(t.measures).map((measure) => {
        const series = figures[measure];
        return (
          series && (
            <li
              key={measure}
              aria-label={t.measures[measure]}
              className="flex min-w-0 flex-col card p-3 text-xs text-muted"
            >
              <h3>{t.measures[measure]}</h3>
              <p className="text-xl font-semibold tracking-tight text-ink tabular-nums">
                {total(measure, series)}
              </p>
              <p>
                <Change measure={measure} series={series} />
                {measure === "indexed" && figures.chunks !== undefined && ` · ${t.chunks(figures.chunks)}`}
              </p>
              {series.steps.some(Boolean) && <Chart measure={measure} series={series} period={period} />}
            </li>
          )
        );
      })}
    </ul>
  );
}

function Change({ measure, series: { total, before } }: Props): ReactNode {
  const t = useMessages(messages);
  const { amount } = useAmounts();
  if (total === null || before === null) return t.uncompared;
  if (total === before) return t.same;
  const [rose, wanted] = [total > before, WANTED[measure]];
  return (
    <>
      <span
        className={clsx(
          "font-medium",
          wanted === undefined ? "text-ink" : wanted === rose ? "text-good" : "text-bad",
        )}
      >
        {rose ? "+" : "−"}
        {amount(measure, Math.abs(total - before))}
      </span>{" "}
      {t.from(amount(measure, before))}
    </>
  );
}

function Chart({ measure, series, period }: Props & Pick<Report, "period">): ReactNode {
  const locale = useLocale();
  const { amount } = useAmounts();
  const { steps, until, timeZone, firstDay, lastDay } = period;
  const format = new Intl.DateTimeFormat(locale, {
    timeZone,
    ...(firstDay === lastDay ? { timeStyle: "short", hourCycle: "h23" } : { month: "short", day: "numeric" }),
  });
  const labels = steps.map((step) => format.format(new Date(step)));
  // What is still to come is left blank, since it is not zero.
  const begun = series.steps.slice(0, steps.filter((step) => step < until).length);
  return (
    <div className="mt-auto pt-3">
      <div style={{ width: `${(100 * begun.length) / steps.length}%` }}>
        <Columns
          className="h-14 gap-px!"
          values={begun.map((value, i) => ({
            value,
            label: `${labels[i] ?? ""}: ${amount(measure, value)}`,
          }))}
        />
      </div>
      <div aria-hidden className="mt-1 flex justify-between">
        <span>{labels[0]}</span>
        <span>{labels.at(-1)}</span>
      </div>
    </div>
  );
}

export function Gaps({ report: { figures } }: { report: Report }): ReactNode {
  const t = useMessages(messages);
  // Failed runs lack whatever runs do.
  const gaps = keysOf(t.measures)
    .filter((measure) => measure !== "runsFailed")
    .flatMap((measure) => figures[measure]?.gaps.map((gap) => ({ ...gap, measure })) ?? []);
  return (
    gaps.length > 0 && (
      <Notice>
        <strong className="font-medium">{t.incomplete}</strong>
        <ul>
          {gaps.map(({ measure, source, reason, detail, onlyBefore }, i) => (
            <li key={i}>
              {t.measures[measure]}
              {source && ` (${source})`}: {t.gaps[reason]} {onlyBefore && t.onlyBefore}{" "}
              {detail && <span className="text-xs text-muted">{detail}</span>}
            </li>
          ))}
        </ul>
      </Notice>
    )
  );
}
