import { DateTime, Info } from "luxon";
import { remembering } from "../../remembering.ts";
import type { Cell } from "../files/table.ts";
import { bare } from "./vocabulary.ts";

export const ORDERS = ["dmy", "mdy", "ymd"] as const;
export type Order = (typeof ORDERS)[number];

/** The day that a cell names, for each order in which it names one. */
export type Days = Partial<Record<Order, string>>;

export function isDate({ dmy, mdy, ymd }: Days): boolean {
  return Boolean(dmy ?? mdy ?? ymd);
}

/** Of terms such as "Net 30" and "Due on receipt". Null for anything else. */
export function daysToPay(cell: Cell): number | null {
  const text = bare(String(cell));
  if (/^(?:due)?(?:up)?onreceipt$|^sofort$|^areception$/.test(text)) return 0;
  const days = /^(?:net|netto)?(\d{1,3})(?:days|tage|jours)?$/.exec(text)?.[1];
  return days === undefined || /\d\D+\d/.test(String(cell)) ? null : Number(days);
}

export interface Calendar {
  today: string;
  timeZone: string;
  /** The first day of the year of a DATEV batch, whose dates are written as 3112. */
  yearFrom?: string;
}

const LOCALES = ["en", "de", "fr", "es", "it", "nl", "pt"];
const EXCEL_EPOCH = DateTime.utc(1899, 12, 30);
const TIME = /(?:T|,?\s+(?:at |오[전후] ?)?)\d\d?:\d\d.*$/;
const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*(?:Z|[+-]\d\d:?\d\d)$/;
/** Weekdays, and the small words inside a date. */
const FILLER =
  /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?|\(.\)|(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b/gi;

/** By any beginning of its name that no other month has. */
const monthNamed = remembering((word: string): number | undefined => {
  const name = bare(word).replace(/^mrz|^mrt/, "march");
  const numbers = LOCALES.flatMap((locale) =>
    Info.months("long", { locale }).flatMap((month, i) => (bare(month).startsWith(name) ? i + 1 : [])),
  );
  return name.length >= 3 && new Set(numbers).size === 1 ? numbers[0] : undefined;
});

export function dateReader({ today, timeZone, yearFrom }: Calendar): (cell: Cell) => Days {
  const thisYear = Number(today.slice(0, 4));
  const inAnyOrder = (day: string | undefined): Days => (day ? { dmy: day, mdy: day, ymd: day } : {});

  /** Only years near this one count, which is how 03/04/26 is known not to be in 2003. */
  const dayOf = (year: string, month: string | number, day: string): string | undefined => {
    const short = year.length === 2;
    const date = DateTime.utc(Number(short ? `20${year}` : year), Number(month), Number(day));
    const isNear = date.year >= thisYear - (short ? 15 : 50) && date.year <= thisYear + (short ? 3 : 30);
    return date.isValid && isNear && day.length <= 2 ? date.toISODate() : undefined;
  };

  const fromDigits = (digits: string): string | undefined => {
    if (digits.length === 8) return dayOf(digits.slice(0, 4), digits.slice(4, 6), digits.slice(6));
    if (digits.length === 5) {
      const { year, month, day } = EXCEL_EPOCH.plus({ days: Number(digits) });
      return dayOf(String(year), month, String(day));
    }
    if (!yearFrom || digits.length > 4) return undefined;
    const [day, month] = [digits.slice(0, -2).padStart(2, "0"), digits.slice(-2)];
    const year = Number(yearFrom.slice(0, 4)) + Number(month + day < yearFrom.slice(4));
    return dayOf(String(year), month, day);
  };

  const fromText = remembering((text: string): Days => {
    const [, digits] = /^(\d{3,8})(?:[.,]\d+)?$/.exec(text) ?? [];
    if (digits) return inAnyOrder(fromDigits(digits));
    const pieces = text.replace(FILLER, " ").match(/\d+|[\p{sc=Latin}\p{M}]+/gu) ?? [];
    const [a = "", b = "", c = ""] = pieces;
    if (pieces.length !== 3) return {};
    const name = pieces.find((piece) => /\D/.test(piece));
    if (name) {
      const [first = "", second = ""] = pieces.filter((piece) => piece !== name);
      const [year, day] = first.length === 4 ? [first, second] : [second, first];
      const month = monthNamed(name);
      return inAnyOrder(month && /^\d+$/.test(year + day) ? dayOf(year, month, day) : undefined);
    }
    if (/\D/.test(a + b + c)) return {};
    if (a.length === 4 || /[년年]/.test(text)) return inAnyOrder(dayOf(a, b, c));
    return { dmy: dayOf(c, b, a), mdy: dayOf(c, a, b), ymd: dayOf(a, b, c) };
  });

  return (cell) => {
    const text = String(cell);
    if (!text || text.length > 60) return {};
    if (!INSTANT.test(text)) return fromText(text.replace(TIME, ""));
    const instant = DateTime.fromISO(text.replace(" ", "T").replace(" ", ""), { zone: timeZone });
    return fromText(instant.toISODate() ?? "");
  };
}
