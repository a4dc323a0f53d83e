import { clsx } from "clsx";
import Link from "next/link";
import { memo, type ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import type { Cron } from "@/lib/types";
import { DiagnoseButton } from "../diagnose-button";
import { RunStrip } from "../marks";
import { cronPath } from "../paths";
import { successRate } from "../state";
import { FailureText, KIND_ICONS, StateBadges, StateIcon } from "../status";
import { NextRun, useScheduleText } from "../timing";
import { words } from "../words";
import { useGroups } from "./groups";
import { messages } from "./messages";

/** One line where there is room, and else the name above its facts. */
const COLUMNS =
  "grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 px-4 @3xl:grid-cols-[minmax(0,1.2fr)_5rem_minmax(0,1fr)_7rem_2.75rem_7.5rem]";

export function CronList({ crons }: { crons: Cron[] }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  return (
    <div className="@container divide-y overflow-hidden card">
      {useGroups(crons).map(({ title, crons: members }, i) => (
        <section key={title} aria-label={title}>
          <div className={clsx(COLUMNS, "h-8 bg-raised/50 text-xs text-muted")}>
            <h2 className="font-semibold text-ink">
              {title} <span className="ml-1 font-normal text-muted">{members.length}</span>
            </h2>
            {i === 0 && (
              <div aria-hidden className="hidden @3xl:contents">
                <span>{w.kind}</span>
                <span>{w.schedule}</span>
                <span>{w.nextRun}</span>
                <span className="text-right">{t.day}</span>
                <span className="text-right">{t.recentRuns}</span>
              </div>
            )}
          </div>
          <ul>
            {members.map((cron) => (
              <Row key={cron.id} cron={cron} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

const Row = memo(function Row({ cron }: { cron: Cron }): ReactNode {
  const t = useMessages(words);
  const schedule = useScheduleText(cron);
  const Kind = KIND_ICONS[cron.kind];
  return (
    <li className={clsx(COLUMNS, "relative gap-y-0.5 border-t py-2 text-[13px] hover:bg-raised/40")}>
      <div className="flex min-w-0 items-center gap-2">
        <StateIcon cron={cron} />
        <Link
          href={cronPath(cron.id)}
          prefetch={false}
          title={`${cron.name}\n${schedule}`}
          className={clsx("truncate font-medium after:absolute after:inset-0", cron.paused && "text-muted")}
        >
          {cron.name}
        </Link>
        <StateBadges unusual cron={cron} />
      </div>
      <div className="col-span-full row-start-2 flex gap-x-3 pl-5.75 text-xs whitespace-nowrap text-muted @3xl:contents">
        <span className="flex items-center gap-1.5">
          <Kind size={13} className="shrink-0" />
          <span className="@max-md:sr-only">{t.kinds[cron.kind]}</span>
        </span>
        <span className={clsx("flex-1 truncate @max-md:-ml-1.5", cron.host?.scheduleFault && "text-warn")}>
          {schedule}
        </span>
        <span className={clsx(!cron.nextAt && "@max-3xl:hidden")}>
          <span className="sr-only">{t.nextRun} </span>
          <NextRun cron={cron} />
        </span>
        <span
          className={clsx("min-w-8 text-right tabular-nums", cron.day.failed > 0 && "font-medium text-ink")}
        >
          <span className="sr-only">{t.dayRate} </span>
          {successRate(cron.day)}
        </span>
      </div>
      <RunStrip runs={cron.recent} className="h-4 w-20 @md:w-30" />
      {cron.state === "failing" && (
        <div className="col-span-full flex items-center justify-between gap-3 pl-5.75">
          <p className="line-clamp-2 text-xs text-bad">
            <FailureText cron={cron} />
          </p>
          <div className="relative mt-0.5 flex">
            {cron.lastFailure && <DiagnoseButton run={cron.lastFailure} />}
          </div>
        </div>
      )}
    </li>
  );
});
