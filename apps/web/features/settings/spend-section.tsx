import type { Outputs } from "@jarvis/api";
import { type ReactNode, useState } from "react";
import { Bar, Columns } from "@/components/bars";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useCompany } from "@/lib/company";
import { calendarDate, compact, dollars } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { useCost } from "@/lib/use-cost";
import { messages } from "./messages";

type Spend = Outputs["models"]["spend"];
type Totals = Omit<Spend["purposes"][number], "name">;
type Measure = "costUsd" | "tokens";

export function SpendSection(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.models.spend.useQuery();
  return (
    <Section id="spend" title={t.spend} note={t.last30}>
      <Loaded query={query}>{(spend) => <Report spend={spend} />}</Loaded>
    </Section>
  );
}

function Report({ spend }: { spend: Spend }): ReactNode {
  const t = useMessages(messages);
  const { purposes } = useMessages(common);
  const locale = useLocale();
  const { dailyCapUsd, dailyTokenCap } = useCompany().settings;
  const [chosen, setMeasure] = useState<Measure>();
  const measure = chosen ?? (spend.days.some((day) => day.costUsd > 0) ? "costUsd" : "tokens");
  const builds = trpc.builds.budget.useQuery().data;
  const today = spend.days.at(-1);

  return (
    <div className="divide-y card *:p-4">
      <div className="grid gap-x-8 gap-y-4 sm:grid-cols-3">
        <Meter label={t.spentToday} used={today?.costUsd ?? 0} cap={dailyCapUsd} format={dollars} />
        {builds && (
          <Meter label={t.builtToday} used={builds.spentUsd} cap={builds.budgetUsd} format={dollars} />
        )}
        <Meter
          label={t.unpricedToday}
          used={today?.unpricedTokens ?? 0}
          cap={dailyTokenCap}
          format={(n) => compact(n, locale)}
        />
      </div>
      {spend.purposes.length === 0 ? (
        <p className="text-[13px] text-muted">{t.noCalls}</p>
      ) : (
        <>
          <div>
            <div className="mb-3 flex items-center justify-between">
              <h3 className="text-xs text-muted">{t.byDay}</h3>
              <Tabs
                label={t.measure}
                value={measure}
                onChange={setMeasure}
                options={[
                  ["costUsd", t.cost],
                  ["tokens", t.tokens],
                ]}
              />
            </div>
            <Days days={spend.days} measure={measure} />
          </div>
          <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
            <Breakdown
              title={t.byPurpose}
              rows={spend.purposes.map((row) => ({ ...row, name: lookUp(purposes, row.name) ?? row.name }))}
              measure={measure}
            />
            <Breakdown title={t.byModel} rows={spend.models} measure={measure} />
          </div>
        </>
      )}
    </div>
  );
}

function useAmount(measure: Measure): (totals: Totals) => string {
  const cost = useCost();
  const locale = useLocale();
  return (totals) => (measure === "tokens" ? compact(totals.tokens, locale) : cost(totals));
}

function Meter({
  label,
  used,
  cap,
  format,
}: {
  label: string;
  used: number;
  cap: number;
  format: (n: number) => string;
}): ReactNode {
  const t = useMessages(messages);
  return (
    <div>
      <h3 className="text-xs text-muted">{label}</h3>
      <p className="text-muted">
        <span className="text-xl font-semibold tracking-tight text-ink tabular-nums">{format(used)}</span>{" "}
        {t.of(format(cap))}
      </p>
      <Bar share={used / cap} className={used > 0.8 * cap ? "bg-warn" : "bg-accent"} />
    </div>
  );
}

function Days({ days, measure }: { days: Spend["days"]; measure: Measure }): ReactNode {
  const locale = useLocale();
  const amount = useAmount(measure);
  const peak = days.reduce((highest, day) => (day[measure] > highest[measure] ? day : highest));
  const labels = days.map(({ day }) => calendarDate(day, locale));
  return (
    <div className="text-xs text-muted">
      <div className="border-b border-dashed pb-0.5">{amount(peak)}</div>
      <Columns
        className="h-20"
        values={days.map((day, i) => ({ label: `${labels[i] ?? ""}: ${amount(day)}`, value: day[measure] }))}
      />
      <div className="mt-1 flex justify-between">
        <span>{labels[0]}</span>
        <span>{labels.at(-1)}</span>
      </div>
    </div>
  );
}

function Breakdown({
  title,
  rows,
  measure,
}: {
  title: string;
  rows: Spend["purposes"];
  measure: Measure;
}): ReactNode {
  const t = useMessages(messages);
  const amount = useAmount(measure);
  const cost = useCost();
  const most = Math.max(...rows.map((row) => row[measure]));
  return (
    <div>
      <h3 className="text-xs text-muted">{title}</h3>
      <ul>
        {rows.map((row) => (
          <li key={row.name} className="mt-2.5">
            <div className="flex items-baseline gap-2 text-[13px]">
              {row.name}
              <span className="mr-auto text-xs whitespace-nowrap text-muted">
                {t.calls(row.calls)}
                {measure === "tokens" && ` · ${cost(row)}`}
              </span>
              <span className="whitespace-nowrap tabular-nums">{amount(row)}</span>
            </div>
            <Bar share={row[measure] / most} />
          </li>
        ))}
      </ul>
    </div>
  );
}
