// A value that a domain keeps for itself, in a row of `Setting`.
import { sql } from "@jarvis/db";
import type { Reader } from "../context.ts";
import { execute } from "../sql.ts";
import type { Write } from "../write.ts";

export interface Stored<T> {
  read(r: Reader): Promise<T>;
  save(w: Write, value: T): Promise<void>;
}

export function stored<T extends object>(key: string, initial: () => T): Stored<T> {
  return {
    async read(r) {
      return ((await r.db.setting.findUnique({ where: { key } }))?.value as T | undefined) ?? initial();
    },
    async save(w, value) {
      // Prisma would walk through every field of a large value, twice.
      await execute(
        w,
        sql`INSERT OR REPLACE INTO Setting (key, value) VALUES (${key}, ${JSON.stringify(value)})`,
      );
    },
  };
}
