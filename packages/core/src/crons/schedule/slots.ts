// When a schedule is due. A wall time here is a clock's reading, kept as if it were in UTC.
import { IANAZone } from "luxon";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { remembering } from "../../remembering.ts";
import { type Fields, parseExpression } from "./expression.ts";

export interface Timing {
  schedule: string;
  timeZone: string;
}

/** The calendar repeats within this, so a day that has not come by then never will. */
const DAYS_SEARCHED = 28 * 366;
/** Clocks change only on a quarter of an hour. */
const QUARTER = 15 * MINUTE;

const fieldsOf = remembering(parseExpression);
const offsetOfQuarter = remembering((zone: string, quarter: number) =>
  Math.round(IANAZone.create(zone).offset(quarter * QUARTER) * MINUTE),
);

function offsetAt(zone: string, time: number): number {
  return offsetOfQuarter(zone, Math.floor(time / QUARTER));
}

/** The offsets on either side of any clock change near this time. */
function offsetsAround(zone: string, time: number): number[] {
  const day = Math.floor(time / DAY) * DAY;
  return [offsetAt(zone, day - DAY), offsetAt(zone, day + 2 * DAY)];
}

/** The first slot later than `after`, or null if the schedule names a day that never comes. */
export function nextSlot({ schedule, timeZone }: Timing, after: number): number | null {
  const fields = fieldsOf(schedule);
  const offsets = offsetsAround(timeZone, after);
  let best = Infinity;
  // While an hour is repeated, a later reading of the clock can come sooner.
  for (const wall of wallTimesAfter(fields, after + Math.min(...offsets))) {
    if (wall - Math.max(...offsets, ...offsetsAround(timeZone, wall)) > best) break;
    best = Math.min(best, ...instantsOf(fields, timeZone, wall).filter((instant) => instant > after));
  }
  return best === Infinity ? null : best;
}

export function* slotsAfter(timing: Timing, after: number): Generator<number> {
  for (let slot = nextSlot(timing, after); slot !== null; slot = nextSlot(timing, slot)) yield slot;
}

function* wallTimesAfter(fields: Fields, after: number): Generator<number> {
  const first = Math.floor(after / DAY) * DAY;
  for (let day = first; day < first + DAYS_SEARCHED * DAY; day += DAY) {
    if (!isDueOn(fields, new Date(day))) continue;
    for (const hour of fields.hour.filter((value) => day + (value + 1) * HOUR > after)) {
      for (const minute of fields.minute) {
        const wall = day + hour * HOUR + minute * MINUTE;
        if (wall > after) yield wall;
      }
    }
  }
}

function isDueOn({ month, dayOfMonth, dayOfWeek, bothDays }: Fields, day: Date): boolean {
  const [byDate, byWeekday] = [dayOfMonth.includes(day.getUTCDate()), dayOfWeek.includes(day.getUTCDay())];
  return month.includes(day.getUTCMonth() + 1) && (bothDays ? byDate && byWeekday : byDate || byWeekday);
}

/** As cron(8): a fixed time that the clock skips is due at the change, and one that it repeats is due once. */
function instantsOf(fields: Fields, zone: string, wall: number): number[] {
  const instants = offsetsAround(zone, wall)
    .filter((offset) => offsetAt(zone, wall - offset) === offset)
    .map((offset) => wall - offset);
  if (fields.followsClock) return instants;
  return instants.length > 0 ? [Math.min(...instants)] : instantsOf(fields, zone, wall + MINUTE);
}
