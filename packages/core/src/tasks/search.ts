import { type DevTask, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { matchAll, parseQuery, queryInput } from "../search/query.ts";
import { candidatesFor, relatedTo, type Subject, subjectOf } from "../search/similar.ts";
import { highlight, marked } from "../search/snippet.ts";
import { indexed, putEntries, removeEntries } from "../search/tables.ts";
import { inOrder, selectNumbers } from "../sql.ts";
import type { Write } from "../write.ts";
import { taskView } from "./list.ts";

export function indexTasks(w: Write, tasks: DevTask[]): Promise<void> {
  const entries = tasks.map(({ seq, title, detail, doneWhen }) => ({
    key: BigInt(seq),
    title: indexed(title),
    body: indexed(detail, doneWhen),
  }));
  return putEntries(w, "TaskText", entries);
}

export function unindexTask(w: Write, { seq }: Pick<DevTask, "seq">): Promise<void> {
  return removeEntries(w, "TaskText", BigInt(seq));
}

export const taskLink = taskView.pick({ id: true, title: true, status: true });
export const taskHit = taskLink.extend({ markedTitle: marked });
export const searchTasksInput = z.object({ query: queryInput, limit: z.int().min(1).max(50).default(20) });

export async function searchTasks(
  ctx: Context,
  { query, limit }: z.output<typeof searchTasksInput>,
): Promise<z.output<typeof taskHit>[]> {
  const terms = parseQuery(query);
  if (terms.length === 0) return [];
  const seqs = await selectNumbers(
    ctx,
    sql`SELECT rowid AS n FROM TaskText(${matchAll(terms)}) ORDER BY bm25(TaskText, 10, 1), rowid DESC LIMIT ${limit}`,
  );
  return (await tasksAt(ctx, seqs)).map((task) => ({ ...task, markedTitle: highlight(task.title, terms) }));
}

export async function relatedTasks(r: Reader, subject: Subject): Promise<DevTask[]> {
  const candidates = await tasksAt(r, await candidatesFor(r, "TaskText", subject));
  return relatedTo(subject, candidates, ({ title, detail }) => subjectOf(title, detail));
}

async function tasksAt(r: Reader, seqs: number[]): Promise<DevTask[]> {
  return inOrder(seqs, await r.db.devTask.findMany({ where: { seq: { in: seqs } } }));
}
