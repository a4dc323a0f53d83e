// What is remembered of the host beside its jobs and their runs, in rows of `Setting`.
import type { Reader } from "../../context.ts";
import type { Write } from "../../write.ts";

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
      await w.db
        .$executeRaw`INSERT OR REPLACE INTO Setting (key, value) VALUES (${key}, ${JSON.stringify(value)})`;
    },
  };
}

export interface TaskNotes {
  /** The ids that tasks.json has had since the host last rebuilt effective-tasks.json. */
  own: string[];
  aliases: [alias: string, id: string][];
}

export const taskNotes = stored<TaskNotes>("hostTasks", () => ({ own: [], aliases: [] }));
