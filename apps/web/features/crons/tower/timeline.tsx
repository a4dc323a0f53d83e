// Today, in quarters of an hour: all the jobs in one chart, or each in a lane of its own.
import type { Outputs } from "@jarvis/api";
import { clsx } from "clsx";
import Link from "next/link";
import { type ReactNode, useEffect } from "react";
import { Notice } from "@/components/notice";
import { Loaded, type Query } from "@/components/states";
import { useNow } from "@/components/time";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Cron } from "@/lib/types";
import { type Cell, Cells, COLOURS, type Mark } from "../marks";
import { cronPath } from "../paths";
import { StateIcon } from "../status";
import { useGroups } from "./groups";
import { messages } from "./messages";

type Day = Outputs["crons"]["timeline"];

/** One failure among a hundred successes must still be seen. */
const LEAST_HEIGHT = 0.08;
const LANE =
  "grid grid-cols-[minmax(0,1fr)_minmax(0,1.6fr)] items-center gap-x-3 px-4 lg:grid-cols-[17rem_minmax(0,1fr)]";

function stepsOf({ from, to, stepMs }: Day): number {
  return (Date.parse(to) - Date.parse(from)) / stepMs;
}

function stacked(day: Day): Cell[] {
  const columns = Array.from({ length: stepsOf(day) }, (): Mark[] => []);
  for (const { step, mark } of day.rows.flatMap(({ marks }) => marks)) columns[step]?.push(mark);
  const peak = Math.max(...columns.map((marks) => marks.length));
  return columns.flatMap((marks, step) => {
    let top = 0;
    return keysOf(COLOURS).flatMap((mark) => {
      const share = marks.filter((other) => other === mark).length / peak;
      if (!share) return [];
      const [from, height] = [top, Math.max(share, LEAST_HEIGHT)];
      top += height;
      return { step, mark, from, height };
    });
  });
}

/** No event tells of midnight, so the new day is asked for when this one is over. */
function useDay(): Query<Day> {
  const { data, error, refetch } = trpc.crons.timeline.useQuery();
  const now = useNow();
  const isOver = data !== undefined && now > Date.parse(data.to);
  useEffect(() => {
    if (isOver) void refetch();
  }, [isOver, refetch]);
  return { data, error, refetch };
}

export function DayChart(): ReactNode {
  const t = useMessages(messages);
  const timeline = useDay();
  return (
    <div className="h-18 min-w-0 has-[[role=alert]]:h-auto has-[[role=status]]:overflow-hidden">
      <Loaded query={timeline}>
        {(day) => (
          <>
            <div className="relative mb-1 border-b">
              <Cells label={t.todayChart} steps={stepsOf(day)} cells={stacked(day)} className="h-12 w-full" />
              <NowLine day={day} />
            </div>
            <Hours day={day} first={t.today} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function NowLine({ day }: { day: Day }): ReactNode {
  const share = (useNow() - Date.parse(day.from)) / day.stepMs / stepsOf(day);
  return (
    share <= 1 && <span className="absolute inset-y-0 w-px bg-ink/60" style={{ left: `${100 * share}%` }} />
  );
}

/** By the owner's clock, which may skip or repeat an hour today. */
function Hours({ day, first }: { day: Day; first?: string }): ReactNode {
  const { timeZone } = useCompany().settings;
  const clock = new Intl.DateTimeFormat("en", { timeStyle: "short", hourCycle: "h23", timeZone });
  const steps = stepsOf(day);
  const ticks = Array.from({ length: steps }, (_, step) => ({
    step,
    time: clock.format(Date.parse(day.from) + step * day.stepMs),
  })).filter(({ time }) => time.endsWith(":00") && parseInt(time) % 3 === 0);
  return (
    <div
      aria-hidden
      className="@container relative h-4 text-[11px] leading-4 whitespace-nowrap text-muted tabular-nums"
    >
      {ticks.map(({ step, time }) => (
        <span
          key={step}
          className={clsx(
            "absolute",
            step > 0 && "-translate-x-1/2",
            parseInt(time) % 6 !== 0 && "@max-md:hidden",
          )}
          style={{ left: `${(100 * step) / steps}%` }}
        >
          {step === 0 ? first : time}
        </span>
      ))}
    </div>
  );
}

export function Lanes({ crons }: { crons: Cron[] }): ReactNode {
  const timeline = useDay();
  return <Loaded query={timeline}>{(day) => <DayLanes day={day} crons={crons} />}</Loaded>;
}

function DayLanes({ day, crons }: { day: Day; crons: Cron[] }): ReactNode {
  const t = useMessages(messages);
  const marks = new Map(day.rows.map((row) => [row.id, row.marks]));
  const groups = useGroups(crons.filter(({ id }) => marks.has(id)));
  if (groups.length === 0) return <Notice>{t.nothingToday}</Notice>;
  return (
    <>
      <div className="divide-y overflow-clip card">
        {groups.map(({ title, crons: members }) => (
          <section key={title} aria-label={title}>
            <div className={clsx(LANE, "sticky top-0 z-10 h-8 border-b bg-page")}>
              <h2 className="text-xs font-semibold">{title}</h2>
              <Hours day={day} />
            </div>
            <ul className="divide-y divide-line/50">
              {members.map((cron) => (
                <Lane key={cron.id} cron={cron} day={day} cells={marks.get(cron.id) ?? []} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        {keysOf(COLOURS).map((mark) => (
          <li key={mark} className="flex items-center gap-1.5">
            <span className="h-3 w-1.5" style={{ background: COLOURS[mark] }} />
            {t.marks[mark]}
          </li>
        ))}
      </ul>
    </>
  );
}

function Lane({ cron, day, cells }: { cron: Cron; day: Day; cells: Cell[] }): ReactNode {
  const t = useMessages(messages);
  const total = (wanted: Mark): number => cells.filter(({ mark }) => mark === wanted).length;
  return (
    <li>
      <Link
        href={cronPath(cron.id)}
        prefetch={false}
        className={clsx(LANE, "text-[13px] -outline-offset-2 hover:bg-raised/40")}
      >
        <span className="flex items-center gap-2">
          <StateIcon cron={cron} />
          <span className="truncate">{cron.name}</span>
        </span>
        <span className="relative py-2">
          <Cells
            label={t.lane(total("success"), total("failed"), total("planned"))}
            steps={stepsOf(day)}
            cells={cells}
            className="h-3.5 w-full"
          />
          <NowLine day={day} />
        </span>
      </Link>
    </li>
  );
}
