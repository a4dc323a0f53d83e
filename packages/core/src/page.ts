import { z } from "zod";

export const pageInput = z.object({
  cursor: z.int().min(0).nullish(),
  limit: z.int().min(1).max(100).default(50),
});

export interface Page<T> {
  items: T[];
  nextCursor: number | null;
}

export function pageOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; nextCursor: z.ZodNullable<z.ZodInt> }> {
  return z.object({ items: z.array(item), nextCursor: z.int().nullable() });
}

/** `rows` was read with one more than `limit`, which shows whether another page follows. */
export function toPage<T>(rows: T[], limit: number, cursorOf: (row: T) => number): Page<T> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last ? cursorOf(last) : null };
}
