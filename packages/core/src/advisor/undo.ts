import { setImmediate } from "node:timers/promises";
import { type Prisma, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue } from "../jobs/queue.ts";
import { Refusal } from "../refusal.ts";
import { execute } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { withdrawAdvice } from "./advice/recommendations.ts";
import { SUBJECT } from "./business.ts";
import { ENTRIES_AT_ONCE } from "./ledger.ts";
import { recount } from "./recount.ts";

export const uploadRef = z.object({ seq: z.int().min(1) });

export function uploadSubject(seq: number): string {
  return `upload:${seq}`;
}

const undoJob: JobKind<{ seq: number }> = { name: "advisor.undo", payload: uploadRef };

/** Also stops an import. What the upload had updated is as it was before. */
export function undoUpload(ctx: Context, { seq }: z.output<typeof uploadRef>): Promise<void> {
  return write(ctx, async (w) => {
    if (!(await w.db.upload.count({ where: { seq } }))) throw new Refusal("upload_not_found");
    await beginUndo(w, { seq });
  });
}

export async function beginUndo(w: Write, where: Prisma.UploadWhereInput): Promise<void> {
  const uploads = await w.db.upload.findMany({
    where: { ...where, state: { notIn: ["undoing", "undone"] } },
  });
  for (const { seq, name, state } of uploads) {
    const subject = uploadSubject(seq);
    await w.db.upload.update({ where: { seq }, data: { state: state === "counted" ? "undoing" : "undone" } });
    await cancelJobs(w, subject);
    await enqueue(w, undoJob, { key: `advisor:undo:${seq}`, subject, payload: { seq } });
    w.emit("advisor.undone", SUBJECT, { title: name });
  }
}

export const undoHandler: JobHandler = handleJob(undoJob, {
  async run(ctx, { seq }, { signal }) {
    const where = { seq, state: "undoing" } as const;
    const upload = await ctx.db.upload.findFirst({ where });
    if (upload) {
      await recount(ctx, {
        layers: (counted) => counted.filter((layer) => layer.seq !== seq),
        async make(w) {
          await w.db.upload.updateMany({ where, data: { state: "undone" } });
          await withdrawAdvice(w, upload.sample);
          w.emit("advisor.recounted", SUBJECT, {});
          return true;
        },
      });
    }
    for (let deleted = 1; deleted > 0; await setImmediate()) {
      signal.throwIfAborted();
      deleted = await execute(
        ctx,
        sql`DELETE FROM LedgerEntry
        WHERE rowid IN (SELECT rowid FROM LedgerEntry WHERE uploadSeq = ${seq} LIMIT ${ENTRIES_AT_ONCE})`,
      );
    }
    await ctx.db.upload.deleteMany({ where: { seq } });
  },
});
