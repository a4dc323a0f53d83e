import type { DevTask } from "@jarvis/db";
import { nanoid } from "nanoid";
import type { Write } from "../write.ts";
import { indexTasks } from "./search.ts";

const WITHDRAWN = "Withdrawn: the discussion was restarted.";

export function taskSubject(id: string): string {
  return `task:${id}`;
}

/** Adds tasks that await approval. One that the post already has, and that was not rejected, is not added again. */
export async function proposeTasks(
  w: Write,
  { postId, source, proposer }: { postId: string; source: "resolution" | "checklist"; proposer: string },
  drafts: Pick<DevTask, "title" | "detail" | "doneWhen" | "priority">[],
): Promise<void> {
  const standing = await w.db.devTask.findMany({
    where: { postId, status: { not: "rejected" } },
    select: { title: true },
  });
  const titles = new Set(standing.map(({ title }) => title.toLowerCase()));
  for (const draft of drafts.filter(({ title }) => !titles.has(title.toLowerCase()))) {
    const task = await w.db.devTask.create({
      data: { ...draft, id: nanoid(), postId, source, createdAt: w.now },
    });
    await indexTasks(w, [task]);
    w.emit("task.proposed", taskSubject(task.id), { title: task.title }, proposer);
  }
}

/** The tasks that a superseded resolution left undecided. They are kept as rejected, and can be reopened. */
export async function withdrawTasks(w: Write, postId: string): Promise<void> {
  const withdrawn = await w.db.devTask.updateManyAndReturn({
    where: { postId, status: "awaiting_approval" },
    data: { status: "rejected", rejectedAt: w.now, rejectionNote: WITHDRAWN },
  });
  for (const { id, title } of withdrawn) w.emit("task.rejected", taskSubject(id), { title, note: WITHDRAWN });
}
