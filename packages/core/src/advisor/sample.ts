import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { dateIn } from "../settings/settings.ts";
import { write } from "../write.ts";
import { beginImport } from "./import-job.ts";
import { choices, kind } from "./reading/choices.ts";
import { readLedgerFile } from "./reading/read-file.ts";
import { moveToToday, SAMPLE_DAY, sampleFile } from "./sample-files.ts";
import { beginUndo } from "./undo.ts";

/** It is imported as any file is, and never shares the ledger with the owner's own. */
export async function loadSampleBusiness(ctx: Context): Promise<void> {
  const uploads = await Promise.all(
    kind.options.map(async (of) => {
      const plan = {
        name: `${of}.csv`,
        choices: choices.parse({}),
        currency: "USD",
        today: SAMPLE_DAY,
        timeZone: "UTC",
      };
      const entries = (await readLedgerFile(sampleFile(of), plan)).entries?.length ?? 0;
      return {
        name: plan.name,
        kind: of,
        plan,
        entries,
        added: entries,
        updated: 0,
        badRows: 0,
        sample: true,
      };
    }),
  );
  await write(ctx, async (w) => {
    if (await w.db.upload.count({ where: { state: { not: "undone" } } }))
      throw new Refusal("ledger_not_empty");
    for (const upload of uploads) await beginImport(w, upload);
  });
}

export function removeSampleBusiness(ctx: Context): Promise<void> {
  return write(ctx, (w) => beginUndo(w, { sample: true }));
}

export const sampleFileInput = z.object({ kind });

export async function readSampleFile(r: Reader, input: z.output<typeof sampleFileInput>): Promise<string> {
  const text = await readFile(sampleFile(input.kind).path, "utf8");
  return text.replace(/\d{4}-\d\d-\d\d/g, moveToToday(await dateIn(r, 0)));
}
