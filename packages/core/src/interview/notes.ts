import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { idInput, LIMITS, requiredText } from "../limits.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { loadInterview } from "./load.ts";

export const saveNoteInput = z.object({
  /** Of the note to change. */
  id: idInput.optional(),
  /** What a new note is about. */
  interviewId: idInput.optional(),
  text: requiredText(LIMITS.interviewNote),
});

export function saveInterviewNote(
  ctx: Context,
  { id, interviewId, text }: z.output<typeof saveNoteInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    if (id && (await w.db.interviewNote.count({ where: { id } })) === 0) throw new Refusal("note_not_found");
    if (interviewId) await loadInterview(w, { id: interviewId });
    const where = { id: id ?? nanoid() };
    await w.db.interviewNote.upsert({
      where,
      create: { ...where, interviewId, text, createdAt: w.now },
      update: { text },
    });
    w.emit("interview.noted", "interview", {});
    return where;
  });
}

export function deleteInterviewNote(ctx: Context, { id }: { id: string }): Promise<void> {
  return write(ctx, async (w) => {
    const { count } = await w.db.interviewNote.deleteMany({ where: { id } });
    if (count === 0) throw new Refusal("note_not_found");
    w.emit("interview.note_deleted", "interview", {});
  });
}

export const notesInput = pageInput.extend({ interviewId: idInput.optional() }).prefault({});
export const notePage = pageOf(
  z.object({ id: z.string(), interviewId: z.string().nullable(), text: z.string(), createdAt: z.string() }),
);

/** Newest first. */
export async function listInterviewNotes(
  r: Reader,
  { interviewId, cursor, limit }: z.output<typeof notesInput>,
): Promise<z.output<typeof notePage>> {
  const rows = await r.db.interviewNote.findMany({
    where: { interviewId, seq: { lt: cursor ?? undefined } },
    orderBy: { seq: "desc" },
    take: limit + 1,
  });
  return toPage(rows, limit, ({ seq }) => seq);
}
