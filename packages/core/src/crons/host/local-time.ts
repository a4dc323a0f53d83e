// The host stamps its lines with the machine's wall clock, and no offset.
import { DAY, MINUTE } from "../../clock.ts";

/** Two jobs that write at the same moment can land in either order. */
const DISORDER_MS = 2000;
const JUST_WRITTEN_MS = 10 * MINUTE;

const offsetAt = (time: number): number => -new Date(time).getTimezoneOffset() * MINUTE;

/**
 * NaN for a date that does not exist. A stamp in the hour that autumn repeats is taken as the first such time,
 * unless the line before it was later than that, or the second is now.
 */
export function instantOf(stamp: string, previous: number, now: number): number {
  const wall = Date.parse(`${stamp.replace(" ", "T")}Z`);
  const [first, second] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
  const isReal = (instant: number): boolean => instant + offsetAt(instant) === wall;
  if (first === second || !isReal(second)) return first;
  if (!isReal(first)) return second;
  if (second > now + MINUTE) return first;
  return first < previous - DISORDER_MS || now - second < JUST_WRITTEN_MS ? second : first;
}
