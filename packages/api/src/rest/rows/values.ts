// Jarvis Board answers with its raw table rows: JSON columns are strings, and flags are 0 or 1.
import { wordInput } from "@jarvis/core";
import { z } from "zod";

export const text = z.string();
export const textOrNull = z.string().nullable();
export const flag = z.int().describe("0 or 1");
export const jsonText = z.string().describe("A JSON array, as text");
export const sqlTimeText = z.string().describe("UTC, as `2027-03-02 04:05:06`");
export const isoTimeText = z.string().describe("ISO 8601");

/** SQLite's own spelling of a UTC time, which most of its columns use. */
export function sqlTime(iso: string): string;
export function sqlTime(iso: string | null | undefined): string | null;
export function sqlTime(iso: string | null | undefined): string | null {
  return iso?.slice(0, 19).replace("T", " ") ?? null;
}

/** The contract writes `in-progress` and `team-lead`, but `awaiting_approval`. */
export function toWire(value: string): string {
  return value === "awaiting_approval" ? value : value.replace("_", "-");
}

const ALIASES = new Map([
  ["pending", "awaiting_approval"],
  ["exec", "executives"],
]);

export function fromWire(value: string): string {
  const word = value.trim().toLowerCase().replace("-", "_");
  return ALIASES.get(word) ?? word;
}

/** One of `choices`, in the contract's spelling. */
export function wireEnum<const T extends string>(choices: T[]): z.ZodType<T> {
  const listed = choices.map(toWire);
  return wordInput
    .meta({ enum: listed })
    .transform(fromWire)
    .pipe(z.enum(choices, `must be one of ${listed.join(", ")}`));
}
