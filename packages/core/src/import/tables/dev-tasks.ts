import type { Prisma, TaskStatus } from "@jarvis/db";
import { postIdIn } from "../../tasks/create.ts";
import { indexTasks } from "../../tasks/search.ts";
import type { Attempt } from "../../tasks/shapes.ts";
import {
  flag,
  integer,
  names,
  priority,
  records,
  taskStatus,
  text,
  time,
  trimmed,
  type Values,
  word,
} from "../columns.ts";
import { byId, ID_TAKEN, namedBy } from "../lookups.ts";
import { defineTable, type Row } from "../table.ts";

const OUTSIDE_WORK: TaskStatus[] = ["in_progress", "done", "failed"];

const logLine = { time, message: text };
const logLines = records(logLine, "message");

const attempt = {
  timestamp: time,
  previous_status: taskStatus,
  rejection_note: text,
  result_summary: text,
  started_at: time,
  completed_at: time,
  log_count: integer,
};

const columns = {
  title: trimmed,
  detail: text,
  priority,
  source: trimmed,
  assignee: trimmed,
  status: taskStatus,
  post_id: text,
  post_title: trimmed,
  batch_id: trimmed,
  approved_at: time,
  rejected_at: time,
  rejection_note: text,
  started_at: time,
  completed_at: time,
  result_summary: text,
  changed_files: names,
  // A log that is not JSON is still worth reading, as one entry.
  execution_log: (value: string): Values<typeof logLine>[] =>
    logLines(value) ?? [{ time: null, message: text(value) }],
  attempt_history: records(attempt, "result_summary"),
  expected_impact: text,
  actual_impact: text,
  impact_areas: names,
  estimated_minutes: integer,
  difficulty: word,
  improvement_score: (value: string): number | undefined => {
    const score = integer(value) ?? 0;
    return score >= 1 && score <= 10 ? score : undefined;
  },
  user_visible: flag,
  risk_reduced: text,
  impact_analyzed_at: time,
};
type TaskRow = Row<typeof columns>;

export const devTasks = defineTable({
  name: "dev_tasks",
  columns,
  async add(run, rows) {
    const { db } = run.w;
    for (const batch of run.batches("dev_tasks", rows)) {
      const taken = byId(await db.devTask.findMany({ where: namedBy(batch, "id"), select: { id: true } }));
      const fresh = batch.flatMap((row) =>
        taken.has(row.id) ? run.skip(row, ID_TAKEN) : { ...row, post_id: postIdOf(row) },
      );
      const posts = byId(await db.post.findMany({ where: namedBy(fresh, "post_id"), select: { id: true } }));
      const data = fresh.map((row) => ({
        ...toTask(row),
        ...(posts.has(row.post_id) ? { postId: row.post_id } : { postTitle: row.post_title }),
      }));
      await indexTasks(run.w, await db.devTask.createManyAndReturn({ data }));
      await db.taskLog.createMany({ data: fresh.flatMap(toLog) });
    }
  },
});

function postIdOf({ post_id, source }: TaskRow): string | null {
  return post_id ?? postIdIn(source ?? "") ?? null;
}

function toTask(row: TaskRow): Prisma.DevTaskCreateManyInput {
  const status = row.status ?? "awaiting_approval";
  return {
    id: row.id,
    title: row.title ?? row.id,
    detail: row.detail ?? "",
    doneWhen: "",
    priority: row.priority ?? "medium",
    status,
    outsideWork: OUTSIDE_WORK.includes(status),
    source: row.source ?? "",
    assignee: row.assignee ?? undefined,
    batchId: row.batch_id,
    createdAt: row.at,
    approvedAt: row.approved_at,
    rejectedAt: row.rejected_at,
    rejectionNote: row.rejection_note,
    startedAt: row.started_at,
    completedAt: row.completed_at,
    resultSummary: row.result_summary,
    changedFiles: row.changed_files ?? [],
    attempts: (row.attempt_history ?? []).map((item) => toAttempt(item, row.at)),
    expectedImpact: row.expected_impact,
    actualImpact: row.actual_impact,
    impactAreas: row.impact_areas ?? [],
    estimatedMinutes: row.estimated_minutes,
    difficulty: row.difficulty ?? undefined,
    improvementScore: row.improvement_score,
    userVisible: row.user_visible,
    riskReduced: row.risk_reduced,
    impactAnalyzedAt: row.impact_analyzed_at,
  };
}

function toAttempt(item: Values<typeof attempt>, taskCreatedAt: string): Attempt {
  return {
    at: item.timestamp ?? item.completed_at ?? taskCreatedAt,
    status: item.previous_status ?? (item.rejection_note ? "rejected" : "failed"),
    rejectionNote: item.rejection_note,
    resultSummary: item.result_summary,
    startedAt: item.started_at,
    completedAt: item.completed_at,
    logCount: item.log_count ?? 0,
  };
}

function toLog({
  id: taskId,
  execution_log: lines,
  started_at,
  at,
}: TaskRow): Prisma.TaskLogCreateManyInput[] {
  return (lines ?? []).flatMap((line) =>
    line.message ? { taskId, at: line.time ?? started_at ?? at, message: line.message } : [],
  );
}
