// How the values of a board.db are read. Any of them may be missing, or not what its column promises.
import { type ForeignRow, Priority, TaskStatus, Tier } from "@jarvis/db";
import { DateTime } from "luxon";
import { iso } from "../clock.ts";
import { distinct } from "../limits.ts";

/** Reads a value that is not blank. Undefined means that it makes no sense. */
export type Column<T> = (value: string) => T | undefined;
export type Columns = Record<string, Column<unknown>>;

/** Null where the column is missing, or the value is blank or makes no sense. */
export type Values<C extends Columns> = { [K in keyof C]: Exclude<ReturnType<C[K]>, undefined> | null };

export function isBlank(value: string | null | undefined): boolean {
  return !value?.trim();
}

export function readValues<C extends Columns>(row: ForeignRow, columns: C): Values<C> {
  const entries = Object.entries(columns).map(([name, read]) => {
    const value = row[name] ?? "";
    return [name, isBlank(value) ? null : (read(value) ?? null)];
  });
  return Object.fromEntries(entries) as Values<C>;
}

/** Whole, however long. A NUL or a lone surrogate would not come back as it was stored. */
export function text(value: string): string {
  return value.replace(/[\0\p{Surrogate}]/gu, "\uFFFD");
}

export function trimmed(value: string): string {
  return text(value).trim();
}

/** For what is compared: types, agents' ids and the like. */
export function word(value: string): string {
  return trimmed(value).toLowerCase();
}

export function number(value: string): number | undefined {
  const parsed = Number(value);
  return Number.isFinite(parsed) ? parsed : undefined;
}

/** Rounded, and within what an `Int` column holds. */
export function integer(value: string): number | undefined {
  const rounded = Math.round(Number(value));
  return Math.abs(rounded) < 2 ** 31 ? rounded : undefined;
}

/** SQLite's spelling, ISO 8601, or seconds or milliseconds since 1970. With no offset it is UTC. */
export function time(value: string): string | undefined {
  const spelt = value.trim();
  if (/^\d{10}(?:\d{3})?$/.test(spelt)) return iso(Number(spelt.padEnd(13, "0")));
  // Luxon would take a time with no date to be today's.
  if (!/^\d{4}-\d\d-\d\d/.test(spelt)) return undefined;
  const parsed = DateTime.fromISO(spelt.replace(" ", "T").replace(" ", ""), { zone: "utc" });
  return parsed.isValid ? iso(parsed.toMillis()) : undefined;
}

/** In any letter case, and with a hyphen or a space for an underscore. */
export function oneOf<T>(meanings: Record<string, T>): Column<T> {
  const known = new Map(Object.entries(meanings));
  return (value) => known.get(word(value).replace(/[- ]/g, "_"));
}

export const flag = oneOf({ 1: true, true: true, 0: false, false: false });
export const priority = oneOf(Priority);
export const tier = oneOf<Tier>({ ...Tier, exec: "executives" });
export const taskStatus = oneOf<TaskStatus>({ ...TaskStatus, pending: "awaiting_approval" });

export function jsonArray(value: string): unknown[] | undefined {
  try {
    const parsed: unknown = JSON.parse(value);
    // A script that sent the array as text had it encoded twice.
    if (typeof parsed === "string") return jsonArray(parsed);
    if (parsed === null) return [];
    return Array.isArray(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** An item of a JSON array, or a field of one. */
export function itemText(item: unknown): string {
  return trimmed(typeof item === "string" ? item : JSON.stringify(item ?? "").replace(/^""$/, ""));
}

/** Tags, paths and the like. What is not a JSON array is read as a list with commas, so its words are kept. */
export function names(value: string): string[] {
  return distinct((jsonArray(value) ?? value.replace(/[[\]"]/g, "").split(",")).map(itemText));
}

/** An array of objects, each read as a row. An item that is no object is the value of the column `bare`. */
export function records<C extends Columns>(columns: C, bare: keyof C): Column<Values<C>[]> {
  return (value) =>
    jsonArray(value)?.map((item) => {
      const fields = Object.entries(typeof item === "object" && item !== null ? item : { [bare]: item });
      return readValues(Object.fromEntries(fields.map(([name, field]) => [name, itemText(field)])), columns);
    });
}
