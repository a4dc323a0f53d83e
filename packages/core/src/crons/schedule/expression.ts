// Five cron fields, read as cron(8) reads them.
import { CronExpressionParser } from "cron-parser";
import cronstrue from "cronstrue";
import "cronstrue/locales/ko.js";
import type { Wording } from "../../text/language.ts";

const FIELDS = ["minute", "hour", "dayOfMonth", "month", "dayOfWeek"] as const;
const FIELD_NAMES = ["minute", "hour", "day of the month", "month", "day of the week"];

/** The library also knows L, W, H, # and ?, which cron does not. */
const PART = /^(?:\*|(?:\d{1,2}|[a-z]{3})(?:-(?:\d{1,2}|[a-z]{3}))?)(?:\/\d{1,4})?$/;

const MACROS = new Map([
  ["@hourly", "0 * * * *"],
  ["@daily", "0 0 * * *"],
  ["@midnight", "0 0 * * *"],
  ["@weekly", "0 0 * * 0"],
  ["@monthly", "0 0 1 * *"],
  ["@yearly", "0 0 1 1 *"],
  ["@annually", "0 0 1 1 *"],
]);

/** Its message says what is wrong with a schedule, in words that follow "schedule: ". */
export class BadSchedule extends Error {}

export type Fields = Record<(typeof FIELDS)[number], number[]> & {
  /** A day must match both day fields, and not just one. */
  bothDays: boolean;
  /** It follows the clock through a clock change, where a job at a fixed time runs exactly once. */
  followsClock: boolean;
};

/** One spelling for each expression: lower case, single spaces, no macro. */
export function tidyExpression(text: string): string {
  const tidy = text.trim().toLowerCase().replace(/\s+/g, " ");
  return MACROS.get(tidy) ?? tidy.replace(/-sun\b/g, "-7");
}

export function parseExpression(expression: string): Fields {
  const texts = expression.split(" ");
  if (texts.length !== FIELDS.length)
    throw new BadSchedule("must have five fields: minute, hour, day of the month, month and day of the week");
  const isOpen = (index: number): boolean => texts[index]?.startsWith("*") ?? false;
  const values = (index: number): number[] => valuesOf(texts[index] ?? "", index);
  return {
    minute: values(0),
    hour: values(1),
    dayOfMonth: values(2),
    month: values(3),
    dayOfWeek: values(4).map((day) => day % 7),
    bothDays: isOpen(2) || isOpen(4),
    followsClock: isOpen(0) || isOpen(1),
  };
}

/** Part by part, because the library refuses a list that names a value twice, such as `0,7`, and cron does not. */
function valuesOf(text: string, index: number): number[] {
  const values = text.split(",").flatMap((part) => {
    try {
      if (!PART.test(part)) throw new RangeError(part);
      const alone = FIELDS.map((_, i) => (i === index ? part : "*")).join(" ");
      return CronExpressionParser.parse(alone).fields[FIELDS[index] ?? "minute"].values.map(Number);
    } catch {
      throw new BadSchedule(`"${part}" is not a ${FIELD_NAMES[index] ?? ""}`.replace("a hour", "an hour"));
    }
  });
  return [...new Set(values)].sort((a, b) => a - b);
}

export function describeExpression(expression: string): Wording {
  const fields = parseExpression(expression);
  // A step starts again with each hour or day, so "every 35 minutes" would be untrue of minutes 0 and 35.
  const spelt = expression.replace(/^(\S+) (\S+)/, (_, minute: string, hour: string) =>
    [evenly(minute, 60, fields.minute), evenly(hour, 24, fields.hour)].join(" "),
  );
  // "At 03:00" alone would not say that it is every day.
  const verbose = !fields.followsClock && expression.endsWith(" * * *");
  const options = { use24HourTimeFormat: true, logicalAndDayFields: fields.bothDays, verbose };
  const inLanguage = (locale: string): string =>
    cronstrue.toString(spelt, { ...options, locale, throwExceptionOnParseError: false });
  return { en: inLanguage("en"), ko: onceADayInKorean(fields) ?? inLanguage("ko") };
}

/** The library keeps the English order, with the time before the days, which Korean never has. */
function onceADayInKorean({ minute, hour, dayOfMonth, month, dayOfWeek, bothDays }: Fields): string | null {
  if (minute.length > 1 || hour.length > 1 || month.length < 12 || !bothDays) return null;
  const time = [...hour, ...minute].map((value) => String(value).padStart(2, "0")).join(":");
  const weekdays = ["월", "화", "수", "목", "금", "토", "일"]
    .filter((_, i) => dayOfWeek.includes((i + 1) % 7))
    .join("·");
  const [anyDate, anyWeekday] = [dayOfMonth.length === 31, new Set(dayOfWeek).size === 7];
  if (anyDate && anyWeekday) return `매일 ${time}`;
  if (anyDate) return weekdays === "월·화·수·목·금" ? `평일 ${time}` : `매주 ${weekdays}요일 ${time}`;
  return anyWeekday && dayOfMonth.length <= 4 ? `매월 ${dayOfMonth.join("·")}일 ${time}` : null;
}

function evenly(text: string, cycle: number, values: number[]): string {
  const step = Number(/^\*\/(\d+)$/.exec(text)?.[1] ?? 1);
  return step < cycle && cycle % step === 0 ? text : values.join();
}
