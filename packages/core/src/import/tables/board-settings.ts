import { flag, text } from "../columns.ts";
import { defineTable } from "../table.ts";

const key = "postingPaused";

export const boardSettings = defineTable({
  name: "board_settings",
  columns: { value: text },
  idColumn: "key",
  timeColumn: "updated_at",
  async add(run, rows) {
    const { db } = run.w;
    for (const row of rows) {
      const value = flag(row.value ?? "");
      const here = await db.setting.findUnique({ where: { key } });
      if (row.id !== "auto_post_paused") run.skip(row, "There is no such setting here.");
      else if (value === undefined) run.skip(row, "It is neither 1 nor 0.");
      else if (!here) {
        await db.setting.create({ data: { key, value } });
        if (value) run.note("Settings that refuse scripts' posts until you untick Pause posting", row.id);
      } else if (here.value === value) run.alreadyThere(row);
      else run.skip(row, "It has been set otherwise here.");
    }
  },
});
