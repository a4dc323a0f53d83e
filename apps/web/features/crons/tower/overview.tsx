import type { ReactNode } from "react";
import { Figures } from "@/components/figures";
import { Time, useNow } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import type { Cron } from "@/lib/types";
import { stateOf, successRate } from "../state";
import { words } from "../words";
import { messages } from "./messages";
import { DayChart } from "./timeline";

export function Overview({ crons }: { crons: Cron[] }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const now = useNow();
  const total = (of: (cron: Cron) => number | boolean): number =>
    crons.reduce((sum, cron) => sum + Number(of(cron)), 0);
  const failing = total(({ state }) => state === "failing");
  const late = total((cron) => stateOf(cron, now) === "late");
  const day = { succeeded: total((cron) => cron.day.succeeded), failed: total((cron) => cron.day.failed) };
  const runs = day.succeeded + day.failed;
  const [next] = crons
    .flatMap(({ name, nextAt }) => (nextAt && Date.parse(nextAt) >= now ? { name, at: nextAt } : []))
    .sort((a, b) => a.at.localeCompare(b.at));

  return (
    <section aria-label={t.overview} className="grid items-center gap-x-8 gap-y-4 card p-4 xl:grid-cols-2">
      <Figures
        className="grid-cols-[repeat(4,auto)] max-sm:gap-x-3 sm:grid-cols-[2fr_2fr_3fr_3fr] [&_dd]:truncate max-sm:[&_dd+dd]:hidden"
        figures={[
          {
            label: w.states.failing,
            value: <span className={failing > 0 ? "text-bad" : undefined}>{failing}</span>,
            note: late > 0 ? t.alsoLate(late) : t.ofJobs(crons.length),
          },
          { label: w.states.running, value: total(({ running }) => running) },
          {
            label: w.dayRate,
            value: successRate(day),
            note: runs > 0 ? w.ofRuns(day.succeeded, runs) : t.noRuns,
          },
          { label: w.nextRun, value: next ? <Time at={next.at} /> : "–", note: next?.name },
        ]}
      />
      <DayChart />
    </section>
  );
}
