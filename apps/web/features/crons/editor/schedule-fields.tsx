import { keepPreviousData } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Toggle } from "@/components/button";
import { Input } from "@/components/form";
import { Time } from "@/components/time";
import { TimeZoneSelect } from "@/features/settings/time-zone-select";
import { errorText } from "@/lib/errors";
import { ruleText } from "@/lib/field-errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { words } from "../words";
import type { Editing } from "./draft";
import { messages } from "./messages";
import { PeriodInput } from "./period-input";

const TYPING_MS = 350;
const YEAR_SEC = 366 * 86_400;

export function ScheduleFields({ kind, draft, update, errors }: Editing): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const locale = useLocale();
  const typed = draft.schedule.trim();
  const schedule = useSettled(typed, TYPING_MS);
  const { timeZone } = draft;
  const preview = trpc.crons.previewSchedule.useQuery(
    { schedule, timeZone },
    { enabled: schedule !== "", placeholderData: keepPreviousData, gcTime: 0 },
  );
  const read = typed && schedule ? preview.data : undefined;
  const isCurrent = typed === schedule && !preview.isPlaceholderData;
  const fault = preview.error
    ? errorText(preview.error, locale)
    : isCurrent && read?.fault
      ? ruleText("schedule", read.fault, locale)
      : undefined;
  const slot = new Intl.DateTimeFormat(locale, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZone,
  });

  return (
    <div className="flex flex-col gap-3 card p-4">
      <div className={clsx("grid gap-3", kind !== "host" && "sm:grid-cols-[minmax(0,1fr)_13rem]")}>
        <Input
          label={w.schedule}
          hint={kind === "host" ? `${t.scheduleHint} ${t.hostZone(timeZone)}` : t.scheduleHint}
          placeholder={t.schedulePlaceholder}
          autoComplete="off"
          spellCheck={false}
          maxLength={LIMITS.schedule}
          value={draft.schedule}
          error={errors.schedule ?? fault}
          onChange={(text) => update({ schedule: text })}
        />
        {kind !== "host" && (
          <TimeZoneSelect value={timeZone} onChange={(zone) => update({ timeZone: zone })} />
        )}
        <div className="col-span-full row-start-2 flex flex-wrap gap-1.5 *:border">
          {t.presets.map((preset) => (
            <Toggle
              key={preset}
              pressed={preset === typed}
              onClick={() => update({ schedule: preset === typed ? "" : preset })}
            >
              {preset}
            </Toggle>
          ))}
        </div>
      </div>
      <div
        aria-live="polite"
        aria-busy={!isCurrent}
        className="rounded-md bg-raised/60 px-3 py-2.5 text-[13px] empty:hidden"
      >
        {!typed && (
          <p className="text-muted">{t.unscheduled[kind === "ping" || kind === "host" ? kind : "here"]}</p>
        )}
        {read?.words && (
          <>
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 font-medium">
              {read.words[locale]} <code className="text-xs font-normal text-muted">{read.schedule}</code>
            </p>
            <ol aria-label={t.nextRuns} className="mt-1 text-xs leading-5 text-muted tabular-nums">
              {read.next.map((at) => (
                <li key={at} className="flex justify-between gap-3">
                  {slot.format(new Date(at))} <Time at={at} />
                </li>
              ))}
            </ol>
          </>
        )}
      </div>
      {kind === "ping" && (
        <div className="grid gap-3 sm:grid-cols-2">
          {!typed && (
            <PeriodInput
              optional
              label={t.every}
              hint={t.everyHint}
              min={60}
              max={YEAR_SEC}
              value={draft.everySec ?? 0}
              error={errors.everySec}
              onChange={(seconds) => update({ everySec: seconds || null })}
            />
          )}
          <PeriodInput
            label={t.grace}
            hint={t.graceHint}
            min={60}
            max={YEAR_SEC}
            value={draft.graceSec}
            error={errors.graceSec}
            onChange={(graceSec) => update({ graceSec })}
          />
        </div>
      )}
    </div>
  );
}
