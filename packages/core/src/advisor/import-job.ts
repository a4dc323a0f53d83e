// Stores a file's entries in short writes, which a restart goes on from. The last write makes them count.
import { setImmediate } from "node:timers/promises";
import type { Prisma } from "@jarvis/db";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { insertAll } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { SUBJECT } from "./business.ts";
import { findFile } from "./files/store.ts";
import { ENTRIES_AT_ONCE } from "./ledger.ts";
import { kind } from "./reading/choices.ts";
import { plan, readLedgerFile } from "./reading/read-file.ts";
import { recount } from "./recount.ts";
import { sampleFile } from "./sample-files.ts";
import { uploadRef, uploadSubject } from "./undo.ts";

const importJob: JobKind<{ seq: number }> = { name: "advisor.import", payload: uploadRef };

export async function beginImport(
  w: Write,
  upload: Omit<Prisma.UploadCreateManyInput, "state" | "createdAt">,
): Promise<{ seq: number }> {
  const { seq } = await w.db.upload.create({ data: { ...upload, state: "importing", createdAt: w.now } });
  await enqueue(w, importJob, {
    key: `advisor:import:${seq}`,
    subject: uploadSubject(seq),
    payload: { seq },
  });
  w.emit("advisor.uploaded", SUBJECT, { title: upload.name });
  return { seq };
}

export const importHandler: JobHandler = handleJob(importJob, {
  async run(ctx, { seq }, { signal }) {
    const where = { seq, state: "importing" } as const;
    const upload = await ctx.db.upload.findFirst({ where });
    if (!upload) return;
    const { fileId, name, sample, keepsPaid } = upload;
    const file = fileId ? findFile(ctx, fileId) : sampleFile(kind.parse(upload.kind));
    const { entries } = await readLedgerFile(file, plan.parse(upload.plan));
    if (entries?.length !== upload.entries)
      throw new Error(`${name} no longer reads as it did. Upload it again.`);
    // In the order of the index, each write touches few of its pages.
    entries.sort((a, b) => (a.key < b.key ? -1 : 1));

    for (let from = upload.stored; from < entries.length; from += ENTRIES_AT_ONCE) {
      signal.throwIfAborted();
      const batch = entries
        .slice(from, from + ENTRIES_AT_ONCE)
        .map((entry) => ({ ...entry, uploadSeq: seq }));
      await write(ctx, async (w) => {
        const data = { stored: from + batch.length };
        const { count } = await w.db.upload.updateMany({ where: { ...where, stored: from }, data });
        if (count > 0) await insertAll(w, "LedgerEntry", batch);
      });
      ctx.live.grew(SUBJECT);
      await setImmediate();
    }

    await recount(ctx, {
      layers: (counted) => [...counted, { seq, keepsPaid, sample }],
      async make(w) {
        const { count } = await w.db.upload.updateMany({ where, data: { state: "counted" } });
        if (count > 0) w.emit("advisor.imported", SUBJECT, { title: name, count: upload.entries });
        return count > 0;
      },
    });
  },
  async onFailed(w, { seq }) {
    await w.db.upload.updateMany({ where: { seq, state: "importing" }, data: { state: "failed" } });
  },
  async onRetried(w, { seq }) {
    await w.db.upload.updateMany({ where: { seq, state: "failed" }, data: { state: "importing" } });
  },
});
