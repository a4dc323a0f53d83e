import { LIMITS, type TaskWithLog } from "@jarvis/core";
import { z } from "zod";
import { isoTimeText, jsonText, sqlTime, sqlTimeText, text, textOrNull, toWire } from "./values.ts";

export const taskRow = z
  .object({
    id: text,
    title: text,
    detail: text.describe('With the task\'s "Done when", if it has one, as its last paragraph'),
    priority: text,
    source: text.describe("`board_consensus` for a resolution's"),
    assignee: text,
    status: text,
    post_id: textOrNull,
    post_title: text,
    batch_id: textOrNull,
    created_at: sqlTimeText,
    approved_at: isoTimeText.nullable(),
    rejected_at: isoTimeText.nullable(),
    started_at: isoTimeText.nullable(),
    completed_at: isoTimeText.nullable(),
    rejection_note: textOrNull,
    result_summary: textOrNull,
    changed_files: jsonText,
    execution_log: text.describe("A JSON array of `{time, message}`, as text"),
    attempt_history: jsonText,
    expected_impact: textOrNull,
    actual_impact: textOrNull,
    impact_areas: jsonText,
    impact_analyzed_at: isoTimeText.nullable(),
    estimated_minutes: z.int().nullable(),
    difficulty: text,
    improvement_score: z.int().nullable(),
    user_visible: textOrNull.describe("`true` or `false`, as text"),
    risk_reduced: textOrNull,
  })
  .meta({ id: "Task" });

const DONE_WHEN = "Done when: ";

/** The reverse of what a row does, so that a script which sends back the detail that it read changes nothing. */
export function splitDetail(whole: string): { detail: string; doneWhen: string } {
  const at = `\n\n${whole}`.lastIndexOf(`\n\n${DONE_WHEN}`);
  const doneWhen = whole.slice(at + DONE_WHEN.length);
  return at === -1 || doneWhen.length > LIMITS.note
    ? { detail: whole, doneWhen: "" }
    : { detail: whole.slice(0, at), doneWhen };
}

export function toTaskRow(task: TaskWithLog): z.output<typeof taskRow> {
  return {
    id: task.id,
    title: task.title,
    detail: [task.detail, task.doneWhen && DONE_WHEN + task.doneWhen].filter(Boolean).join("\n\n"),
    priority: task.priority,
    source: ["resolution", "checklist"].includes(task.source) ? "board_consensus" : task.source,
    assignee: task.assignee,
    status: toWire(task.status),
    post_id: task.post?.id ?? null,
    post_title: task.post?.title ?? task.postTitle ?? "",
    batch_id: task.batchId,
    created_at: sqlTime(task.createdAt),
    approved_at: task.approvedAt,
    rejected_at: task.rejectedAt,
    started_at: task.startedAt,
    completed_at: task.completedAt,
    rejection_note: task.rejectionNote,
    result_summary: task.resultSummary,
    changed_files: JSON.stringify(task.changedFiles),
    execution_log: JSON.stringify(task.log.map(({ at, message }) => ({ time: at, message }))),
    attempt_history: JSON.stringify(
      task.attempts.map((attempt, i) => ({
        attempt: i + 1,
        timestamp: attempt.at,
        previous_status: toWire(attempt.status),
        rejection_note: attempt.rejectionNote,
        result_summary: attempt.resultSummary,
        started_at: attempt.startedAt,
        completed_at: attempt.completedAt,
        log_count: attempt.logCount,
      })),
    ),
    expected_impact: task.expectedImpact,
    actual_impact: task.actualImpact,
    impact_areas: JSON.stringify(task.impactAreas),
    impact_analyzed_at: task.impactAnalyzedAt,
    estimated_minutes: task.estimatedMinutes,
    difficulty: task.difficulty,
    improvement_score: task.improvementScore,
    user_visible: task.userVisible?.toString() ?? null,
    risk_reduced: task.riskReduced,
  };
}
