// The part of a crontab line that says when.
import { LIMITS } from "../../../limits.ts";
import { tidyExpression } from "../../schedule/expression.ts";
import { readSchedule } from "../../schedule/schedule.ts";

const DAY_SEC = 86_400;
/** For each field: its lowest and highest value, and the seconds in one step of it. */
const FIELDS = [
  [0, 59, 60],
  [0, 23, 3600],
  [1, 31, DAY_SEC],
  [1, 12, 31 * DAY_SEC],
  [0, 6, DAY_SEC],
] as const;

export interface LineTiming {
  /** Null for `@reboot`. */
  schedule: string | null;
  /** How much later than its schedule cron may start it, by a random field. */
  spreadSec: number;
}

/** Null if cron would not take it, or would never run it. */
export function readTiming(typed: string): LineTiming | null {
  if (typed.toLowerCase() === "@reboot") return { schedule: null, spreadSec: 0 };
  if (typed.length > LIMITS.schedule) return null;
  // Debian's cron reads only the first three letters of a day or a month.
  const fields = tidyExpression(typed.startsWith("@") ? typed : typed.replace(/([a-z]{3})[a-z]+/gi, "$1"))
    .split(" ")
    .map(earliestOf);
  const expression = fields.map(({ text }) => text).join(" ");
  // Anything else would be read as a phrase.
  if (!/^[\d*]\S* [\d*]\S* \S+ \S+ \S+$/.test(expression)) return null;
  const { schedule } = readSchedule(expression);
  return schedule === null ? null : { schedule, spreadSec: fields.reduce((sum, { sec }) => sum + sec, 0) };
}

/** `a~b` is one value that cron picks between the two. The earliest is expected, and the grace covers the rest. */
function earliestOf(field: string, index: number): { text: string; sec: number } {
  const [lowest, highest, unit] = FIELDS[index] ?? FIELDS[0];
  let steps = 0;
  const text = field.replace(/(\d*)~(\d*)(?:\/(\d+))?/g, (whole, a: string, b: string, step?: string) => {
    const [from, to] = [Number(a || lowest), Number(b || highest)];
    if (from > to) return whole;
    steps = Math.max(steps, step ? Number(step) - 1 : to - from);
    return step ? `${from}-${to}/${step}` : String(from);
  });
  return { text, sec: steps * unit };
}
