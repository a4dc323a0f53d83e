// What the owner says to a build: notes, comments on lines, answers, and the word to go on.
import type { Build, Prisma } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { idInput, LIMITS, requiredText, textInput, verbatimText } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { taskSubject } from "../tasks/load.ts";
import { type Write, write } from "../write.ts";
import { buildRef, loadBuild, type WithTask } from "./load.ts";
import { admit } from "./queue.ts";
import { cautionsOf } from "./safeguards.ts";

const noteText = requiredText(LIMITS.agentComment);

export const noteInput = buildRef.extend({
  text: noteText,
  on: z
    .object({
      file: verbatimText(LIMITS.path).min(1),
      line: z.int().min(1),
      side: z.enum(["new", "old"]).default("new"),
      /** The line's text, since its number may have moved by the next turn. */
      quote: verbatimText(LIMITS.note).optional(),
    })
    .optional(),
});

/** For the implementer's next turn. It starts none by itself while the build is parked. */
export function addNote(
  ctx: Context,
  { buildId, text, on }: z.output<typeof noteInput>,
): Promise<{ id: number }> {
  return write(ctx, async (w) => {
    const build = await loadBuild(w, buildId);
    if (build.endedAt || (build.step === "merge" && build.state !== "parked"))
      throw new Refusal("build_moved_on");
    w.emit("build.noted", taskSubject(build.taskId), { title: build.task.title });
    return insertNote(w, buildId, { text, ...on });
  });
}

export async function insertNote(
  w: Write,
  buildId: string,
  note: Omit<Prisma.BuildNoteCreateManyInput, "buildId" | "createdAt">,
): Promise<{ id: number }> {
  if ((await countUnheard(w, buildId)) >= LIMITS.buildNotes) throw new Refusal("too_many_notes");
  return w.db.buildNote.create({ data: { ...note, buildId, createdAt: w.now }, select: { id: true } });
}

export function countUnheard(w: Write, buildId: string): Promise<number> {
  return w.db.buildNote.count({ where: { buildId, stepId: null } });
}

export const removeNoteInput = buildRef.extend({ noteId: z.int() });

/** Only one that no turn has finished with. */
export function removeNote(
  ctx: Context,
  { buildId, noteId }: z.output<typeof removeNoteInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const { task } = await loadBuild(w, buildId);
    const { count } = await w.db.buildNote.deleteMany({
      where: { id: noteId, buildId, stepId: null, question: null },
    });
    if (count === 0) throw new Refusal("build_moved_on");
    w.emit("build.note_removed", taskSubject(task.id), { title: task.title });
  });
}

async function loadParked(w: Write, id: string, ...reasons: string[]): Promise<WithTask> {
  const build = await loadBuild(w, id);
  if (build.state !== "parked" || !reasons.includes(build.reason ?? "")) throw new Refusal("build_moved_on");
  return build;
}

async function goOn(w: Write, { id }: Build, data: Prisma.BuildUpdateInput = {}): Promise<void> {
  await w.db.build.update({ where: { id }, data: { ...data, state: "queued", reason: null, detail: null } });
  await admit(w);
}

export const answerBuildInput = buildRef.extend({ text: noteText });

export function answerBuild(
  ctx: Context,
  { buildId, text }: z.output<typeof answerBuildInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const build = await loadParked(w, buildId, "question");
    await insertNote(w, buildId, { text, question: build.detail });
    w.emit("build.answered", taskSubject(build.taskId), { title: build.task.title });
    await goOn(w, build);
  });
}

/** The spec as the owner has read or edited it. */
export const approveSpecInput = buildRef.extend({ spec: requiredText(LIMITS.spec) });

export function approveSpec(
  ctx: Context,
  { buildId, spec }: z.output<typeof approveSpecInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const build = await loadParked(w, buildId, "spec");
    w.emit("build.spec_approved", taskSubject(build.taskId), { title: build.task.title });
    await goOn(w, build, { spec });
  });
}

export const sendBackInput = buildRef.extend({ text: textInput(LIMITS.agentComment).default("") });

/** A change or a spec, with the comments made so far. The reviewer's rounds start again. */
export function sendBack(ctx: Context, { buildId, text }: z.output<typeof sendBackInput>): Promise<void> {
  return write(ctx, async (w) => {
    const build = await loadParked(w, buildId, "review", "spec");
    if (text) await insertNote(w, buildId, { text });
    if ((await countUnheard(w, buildId)) === 0) throw new Refusal("nothing_to_send_back");
    w.emit("build.sent_back", taskSubject(build.taskId), { title: build.task.title });
    const isSpec = build.reason === "spec";
    // The others are about one turn, or are looked for again.
    const cautions = cautionsOf(build).filter((caution) => caution === "silent_conflict");
    await goOn(w, build, { step: isSpec ? "spec" : "implement", rounds: 0, fixes: 0, cautions });
  });
}

/** With `headCommit`, it is refused unless that is still the commit that waits. */
export const mergeInput = buildRef.extend({ headCommit: idInput.optional() });

export function mergeBuild(
  ctx: Context,
  { buildId, headCommit }: z.output<typeof mergeInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const build = await loadParked(w, buildId, "review");
    if (headCommit !== undefined && headCommit !== build.headCommit) throw new Refusal("build_moved_on");
    w.emit("build.merge_asked", taskSubject(build.taskId), {
      title: build.task.title,
      commit: build.headCommit ?? "",
    });
    await goOn(w, build, { mergeAsked: true });
  });
}
