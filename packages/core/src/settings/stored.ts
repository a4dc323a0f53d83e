// A value that a domain keeps for itself, in a row of `Setting`.
import { sql } from "@jarvis/db";
import type { z } from "zod";
import type { Reader } from "../context.ts";
import { execute, readRows } from "../sql.ts";
import type { Write } from "../write.ts";

export interface Stored<T, Found = T> {
  readonly key: string;
  read: (r: Reader) => Promise<Found>;
  save: (w: Write, value: T) => Promise<void>;
}

/** It is read back unchecked. */
export function stored<T extends object>(key: string, initial: () => T): Stored<T> {
  return inRow(key, (value) => (value as T | undefined) ?? initial());
}

/** It is read through its schema, and is null until it is saved. */
export function storedAs<T>(key: string, schema: z.ZodType<T>): Stored<T, T | null> {
  return inRow(key, (value) => (value === undefined ? null : schema.parse(value)));
}

function inRow<T, Found>(key: string, from: (value: unknown) => Found): Stored<T, Found> {
  return {
    key,
    read: async (r) => from((await readRows(r, "Setting", sql`WHERE key = ${key}`))[0]?.value),
    save: (w, value) => saveRow(w, key, value),
  };
}

export async function saveRow(w: Write, key: string, value: unknown): Promise<void> {
  // Prisma would walk through every field of a large value, twice.
  await execute(
    w,
    sql`INSERT OR REPLACE INTO Setting (key, value) VALUES (${key}, ${JSON.stringify(value)})`,
  );
}
