// Dates are counted on the calendar, and only then put into a time zone, so a change of the clocks moves no border.
import type { ReportKind } from "@jarvis/db";
import { DateTime, type DurationLike } from "luxon";
import { HOUR, iso } from "../clock.ts";
import { Refusal } from "../refusal.ts";
import type { Period } from "./shapes.ts";

const UNIT = { daily: "day", weekly: "week", monthly: "month" } as const;
const MAX_DAYS = 31;
const DATE = "yyyy-MM-dd";

const calendar = (day: string): DateTime => DateTime.fromISO(day, { zone: "utc" });
const plus = (day: string, duration: DurationLike): string => calendar(day).plus(duration).toFormat(DATE);
const daysBetween = (a: string, b: string): number => calendar(b).diff(calendar(a), "days").days;

export function dayAt(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toFormat(DATE);
}

/** Of a time that comes twice, the first. One that is skipped moves on with the clocks. */
export function instantOn(day: string, zone: string, time: string = "00:00"): number {
  const readings = DateTime.fromISO(`${day}T${time}`, { zone }).getPossibleOffsets();
  return Math.min(...readings.map((reading) => reading.toMillis()));
}

/** A week begins on Monday. */
export function firstDayOf(kind: ReportKind, day: string): string {
  return calendar(day).startOf(UNIT[kind]).toFormat(DATE);
}

/** The first day of the period that comes `count` periods later. */
export function shifted(kind: ReportKind, firstDay: string, count: number): string {
  return plus(firstDay, { [UNIT[kind]]: count });
}

export interface Dates {
  kind: ReportKind;
  firstDay: string;
  /** An earlier one than the period's own gives a part of the period, and a later one a longer period. */
  lastDay?: string;
}

export function periodOf({ kind, firstDay, lastDay }: Dates, timeZone: string, now: number): Period {
  const usualEnd = shifted(kind, firstDay, 1);
  const days = daysBetween(firstDay, lastDay ?? plus(usualEnd, { day: -1 })) + 1;
  if (days < 1) throw new Refusal("period_backwards");
  if (days > MAX_DAYS) throw new Refusal("period_too_long");
  const start = (day: string): number => instantOn(day, timeZone);
  if (start(firstDay) > now) throw new Refusal("period_not_begun");

  const askedEnd = plus(firstDay, { days });
  const isLonger = askedEnd > usualEnd;
  const end = isLonger ? askedEnd : usualEnd;
  const until = Math.min(start(askedEnd), now + 1);
  const partial = until < start(end);

  const earlier = isLonger ? plus(firstDay, { days: -days }) : shifted(kind, firstDay, -1);
  const asFarIn = instantOn(
    plus(earlier, { days: daysBetween(firstDay, dayAt(until, timeZone)) }),
    timeZone,
    DateTime.fromMillis(until, { zone: timeZone }).toFormat("HH:mm:ss.SSS"),
  );
  const earlierUntil = partial ? Math.min(asFarIn, start(firstDay)) : start(firstDay);

  const length = daysBetween(firstDay, end);
  const hours = Math.ceil((start(end) - start(firstDay)) / HOUR);
  const steps =
    length === 1
      ? Array.from({ length: hours }, (_, i) => start(firstDay) + i * HOUR)
      : Array.from({ length }, (_, i) => start(plus(firstDay, { days: i })));
  return {
    ...{ kind, timeZone, partial, firstDay, lastDay: plus(end, { day: -1 }) },
    ...{ from: iso(start(firstDay)), until: iso(until), steps: steps.map(iso) },
    before: {
      ...{ firstDay: earlier, lastDay: dayAt(earlierUntil - 1, timeZone) },
      ...{ from: iso(start(earlier)), until: iso(earlierUntil) },
    },
  };
}
