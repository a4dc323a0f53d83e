import { raw, sql } from "@jarvis/db";
import { currentGeneration } from "../../agents/roster.ts";
import { execute } from "../../sql.ts";
import type { Write } from "../../write.ts";
import { integer, text, trimmed } from "../columns.ts";
import { defineTable, type Row } from "../table.ts";

const columns = { generation_number: integer, name: trimmed, notes: text };

/** What counts for a generation. Members follow by their foreign key, and the counts of decisions by a trigger. */
const COUNTED = [
  "Debate",
  "Resolution",
  "PostScore",
  "ScoreTotal",
  "Forecast",
  "ForecastTotal",
  "StaffChange",
];

export const generations = defineTable({
  name: "persona_generations",
  columns,
  async add(run, rows) {
    const { w } = run;
    for (const row of rows) {
      const identity = identityOf(row);
      if (await w.db.generation.findFirst({ where: identity })) {
        run.alreadyThere(row);
        continue;
      }
      const number = (await w.db.generation.count({ where: { startedAt: { lte: row.at } } })) + 1;
      await makeRoom(w, number);
      await w.db.generation.create({ data: { ...identity, number, notes: row.notes ?? "" } });
      if (number !== row.generation_number)
        run.note("Generations that have another number here", identity.name);
    }
  },
});

/** Its number cannot find it again, because that moves when an older generation is imported. */
export function identityOf(row: Row<typeof columns>): { name: string; startedAt: string } {
  // An empty name would pass for the founders'.
  return { name: row.name ?? `Jarvis Board ${row.generation_number ?? ""}`.trim(), startedAt: row.at };
}

/** Returns a function that gives the generation at a time. What is older than them all counts for the first. */
export async function readCalendar(w: Write): Promise<(time: string) => number> {
  const all = await w.db.generation.findMany({ orderBy: { number: "asc" } });
  return (time) => all.findLast(({ startedAt }) => startedAt <= time)?.number ?? 1;
}

/** Each generation ends where the next number begins, so an older one has to go in before the later ones. */
async function makeRoom(w: Write, number: number): Promise<void> {
  for (let n = await currentGeneration(w); n >= number; n--) {
    await w.db.generation.update({ where: { number: n }, data: { number: n + 1 } });
    for (const table of COUNTED)
      await execute(w, sql`UPDATE ${raw(table)} SET generation = generation + 1 WHERE generation = ${n}`);
  }
}
