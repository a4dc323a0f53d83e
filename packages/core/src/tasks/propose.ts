// The tasks that a resolution brings.
import type { Prisma } from "@jarvis/db";
import { nanoid } from "nanoid";
import type { Write } from "../write.ts";
import { taskSubject } from "./load.ts";
import { moveTo } from "./move.ts";
import { differs, rewrite, type TaskText } from "./rewrite.ts";
import { indexTasks } from "./search.ts";

/** From a model, a checklist review, and a consensus that was posted from outside. */
const BOARD_SOURCES = ["resolution", "checklist", "board_consensus"] as const;

interface Origin {
  postId: string;
  source: (typeof BOARD_SOURCES)[number];
  /** For the audit trail, if it is not the write's own actor. */
  proposer?: string;
}

const keyOf = ({ title }: { title: string }): string => title.toLowerCase();

export async function insertTask(
  w: Write,
  data: Omit<Prisma.DevTaskUncheckedCreateInput, "createdAt">,
  proposer?: string,
): Promise<void> {
  const task = await w.db.devTask.create({ data: { ...data, createdAt: w.now } });
  await indexTasks(w, [task]);
  w.emit(
    task.outsideWork ? "task.recorded" : "task.proposed",
    taskSubject(task.id),
    { title: task.title },
    proposer,
  );
}

/** Adds tasks that await approval. One that the post already has, and that was not rejected, is not added again. */
export async function proposeTasks(
  w: Write,
  { postId, source, proposer }: Origin,
  drafts: TaskText[],
): Promise<void> {
  const standing = await w.db.devTask.findMany({
    where: { postId, status: { not: "rejected" } },
    select: { title: true },
  });
  const titles = new Set(standing.map(keyOf));
  for (const draft of drafts.filter((candidate) => !titles.has(keyOf(candidate))))
    await insertTask(w, { ...draft, id: nanoid(), postId, source }, proposer);
}

/**
 * For a resolution that takes the place of one whose tasks were `before`. A task that both have stays one task,
 * and what the owner has decided or reworded stands.
 */
export async function replaceTasks(
  w: Write,
  origin: Origin,
  before: TaskText[],
  after: TaskText[],
): Promise<void> {
  const undecided = await w.db.devTask.findMany({ where: undecidedOf(origin.postId) });
  const untouched = undecided.filter((task) => before.some((draft) => !differs(task, draft)));
  const dropped: string[] = [];
  for (const task of untouched) {
    const namesakes = after.filter((draft) => keyOf(draft) === keyOf(task));
    const next = namesakes.find((draft) => !differs(task, draft)) ?? namesakes[0];
    if (next) await rewrite(w, task, next);
    else dropped.push(task.id);
  }
  await withdraw(w, { id: { in: dropped } }, "Withdrawn: a consensus has replaced its resolution.");
  const known = new Set(before.map(keyOf));
  await proposeTasks(
    w,
    origin,
    after.filter((draft) => !known.has(keyOf(draft))),
  );
}

/** The tasks that a restarted discussion left undecided. */
export function withdrawTasks(w: Write, postId: string): Promise<void> {
  return withdraw(w, undecidedOf(postId), "Withdrawn: the discussion was restarted.");
}

function undecidedOf(postId: string): Prisma.DevTaskWhereInput {
  return { postId, status: "awaiting_approval", source: { in: [...BOARD_SOURCES] } };
}

/** They are kept as rejected, and can be reopened. */
async function withdraw(w: Write, where: Prisma.DevTaskWhereInput, note: string): Promise<void> {
  for (const task of await w.db.devTask.findMany({ where, orderBy: { seq: "asc" } }))
    await moveTo(w, task, { status: "rejected", rejectionNote: note });
}
