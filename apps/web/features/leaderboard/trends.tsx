import type { ReactNode } from "react";
import { Section } from "@/components/page";
import { useCompany } from "@/lib/company";
import { calendarDate } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import type { Leaderboard } from "@/lib/types";
import { messages } from "./messages";

/** Told apart by hue and by lightness, on either theme. */
const COLOURS = [
  "light-dark(#4a4ec4, #a3a6ff)",
  "light-dark(#0b8a7a, #4fd6c2)",
  "light-dark(#c77700, #f0b849)",
  "light-dark(#c2367e, #ff8fc4)",
  "light-dark(#6b7280, #aab0bd)",
];

interface Scale {
  low: number;
  high: number;
}

/** It always takes in zero. */
function scaleOf(values: number[]): Scale {
  return { low: Math.min(0, ...values), high: Math.max(1, ...values) };
}

/** In a box of 100 by 100, which is stretched to fit. */
function Line({
  values,
  scale: { low, high },
  colour,
  width,
}: {
  values: number[];
  scale: Scale;
  colour: string;
  width: number;
}): ReactNode {
  const points = values.map(
    (value, i) => `${(100 * i) / (values.length - 1)},${(100 * (high - value)) / (high - low)}`,
  );
  return (
    <polyline
      points={points.join(" ")}
      fill="none"
      style={{ stroke: colour }}
      strokeWidth={width}
      strokeLinejoin="round"
      vectorEffect="non-scaling-stroke"
    />
  );
}

export function Sparkline({ values }: { values: number[] }): ReactNode {
  if (values.every((value) => value === 0)) return null;
  return (
    <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="h-4 w-16 overflow-visible">
      <Line
        values={values}
        scale={scaleOf(values)}
        colour={(values.at(-1) ?? 0) < 0 ? "var(--color-bad)" : "var(--color-accent)"}
        width={1.5}
      />
    </svg>
  );
}

export function Trends({ board: { agents, steps } }: { board: Leaderboard }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { nameOf } = useCompany();
  const leaders = COLOURS.flatMap((colour, i) => (agents[i]?.rank ? [{ ...agents[i], colour }] : []));
  const scale = scaleOf(leaders.flatMap(({ trend }) => trend));
  const label = (step: string = ""): string =>
    step.length > "2027-03".length
      ? calendarDate(step, locale)
      : new Date(step).toLocaleDateString(locale, { year: "numeric", month: "short", timeZone: "UTC" });

  return (
    <Section title={t.leaders} note={t.leadersNote(COLOURS.length)}>
      <div className="card p-4 text-xs text-muted tabular-nums">
        <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 gap-y-1">
          <div className="-my-2 flex flex-col justify-between text-right whitespace-nowrap">
            <span>{scale.high}</span>
            <span>{scale.low}</span>
          </div>
          <svg
            role="img"
            aria-label={t.leaders}
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="h-52 w-full overflow-visible"
          >
            {[scale.high, 0, scale.low].map((level, i) => (
              <Line key={i} values={[level, level]} scale={scale} colour="var(--color-line)" width={1} />
            ))}
            {leaders.toReversed().map(({ agentId, trend, colour }) => (
              <Line key={agentId} values={trend} scale={scale} colour={colour} width={2} />
            ))}
          </svg>
          <div className="col-start-2 flex justify-between">
            <span>{label(steps[0])}</span>
            <span>{label(steps.at(-1))}</span>
          </div>
        </div>
        <ul className="mt-3 flex flex-wrap gap-x-4 gap-y-1">
          {leaders.map(({ agentId, points, colour }) => (
            <li key={agentId} className="flex items-center gap-1.5">
              <span className="h-0.75 w-3 rounded-full" style={{ background: colour }} />
              <span className="text-ink">{nameOf(agentId)}</span> {points}
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}
