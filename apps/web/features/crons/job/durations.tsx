import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Section } from "@/components/page";
import { useCompany } from "@/lib/company";
import { clockTime, duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import type { Cron } from "@/lib/types";
import { COLOURS, MARK_OF } from "../marks";
import { messages } from "./messages";
import { showRun } from "./run-section";

/** The recent runs that were timed, the newest on the right. The history offers the same runs to the keyboard. */
export function Durations({ cron, shownId }: { cron: Cron; shownId: number | undefined }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  const timed = cron.recent
    .flatMap(({ durationMs: ms, ...run }) => (ms === null ? [] : { ...run, ms }))
    .reverse();
  if (timed.length < 2) return null;
  const sorted = timed.map(({ ms }) => ms).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
  const peak = Math.max(...sorted);
  const summary = t.durationsOf(timed.length, duration(median, locale));
  return (
    <Section title={t.durations} note={summary}>
      <div className="card p-3">
        <p className="text-[11px] text-muted">{duration(peak, locale)}</p>
        <div
          role="img"
          aria-label={summary}
          className="flex h-24 justify-end gap-0.5 border-y [border-top-style:dashed]"
        >
          {timed.map(({ id, at, status, ms }) => (
            <div
              key={id}
              title={`${clockTime(at, locale, timeZone)} · ${duration(ms, locale)}`}
              onClick={() => showRun(id)}
              className={clsx(
                "flex max-w-8 flex-1 cursor-pointer items-end hover:bg-raised",
                id === shownId && "shadow-[0_3px_0_var(--color-accent)]",
              )}
            >
              <span
                className="min-h-0.5 w-full rounded-t-xs"
                style={{ height: `${(100 * ms) / peak || 0}%`, background: COLOURS[MARK_OF[status]] }}
              />
            </div>
          ))}
        </div>
      </div>
    </Section>
  );
}
