// Jarvis Board answers with its raw table rows: JSON columns are strings, and flags are 0 or 1.
import type { PostView, TaskView } from "@jarvis/core";

type Row = Record<string, string | number | null>;
type CommentView = PostView["comments"][number];

/** SQLite's own spelling of a UTC time, which most of its columns use. */
function sqlTime(iso: string | null | undefined): string | null {
  return iso?.slice(0, 19).replace("T", " ") ?? null;
}

/** Earlier rounds' resolutions stay in the thread, but only the latest round's is the post's resolution. */
function resolutionOf({ comments, debates }: PostView): CommentView | undefined {
  return comments.find(({ kind, debateId }) => kind === "resolution" && debateId === debates.at(-1)?.id);
}

export function postRow(post: PostView): Row {
  const debate = post.debates.at(-1);
  const resolution = resolutionOf(post);
  return {
    id: post.id,
    title: post.title,
    type: post.type,
    author: post.author,
    author_display: post.authorName,
    content: post.content,
    status: post.status.replace("_", "-"),
    priority: post.priority,
    tags: JSON.stringify(post.tags),
    channel: post.automatic ? "auto" : "general",
    created_at: sqlTime(post.createdAt),
    updated_at: sqlTime(post.updatedAt),
    resolved_at: sqlTime(post.resolvedAt),
    paused_at: sqlTime(debate?.pausedAt),
    restarted_at: debate && debate.round > 1 ? sqlTime(debate.startedAt) : null,
    extra_ms: debate?.extraMs ?? 0,
    discussion_summary: post.summary?.text ?? null,
    content_summary: null,
    consensus_summary: resolution?.content ?? null,
    consensus_at: resolution?.createdAt ?? null,
    consensus_requested_at: null,
    consensus_pending_prompt: null,
  };
}

export function postWithComments(post: PostView): Record<string, Row[string] | Row[]> {
  const debate = post.debates.at(-1);
  const resolution = resolutionOf(post);
  return {
    ...postRow(post),
    board_closes_at:
      debate && debate.stage !== "closed" && debate.stage !== "waiting" ? debate.closesAt : null,
    comments: post.comments.map((comment) => ({
      id: comment.id,
      post_id: post.id,
      author: comment.author,
      author_display: comment.authorName,
      content: comment.deletedAt ? "[deleted]" : comment.content,
      is_resolution: Number(comment === resolution),
      is_visitor: Number(comment.author === "owner"),
      visitor_name: null,
      ai_summary: comment.summary?.text ?? null,
      parent_id: comment.parentId,
      is_best: Number(comment.best),
      created_at: sqlTime(comment.createdAt),
    })),
  };
}

/** The contract's columns for a task's run, as they are before any run. */
const NOT_RUN: Row = {
  started_at: null,
  completed_at: null,
  result_summary: null,
  changed_files: "[]",
  execution_log: "[]",
  attempt_history: "[]",
  expected_impact: null,
  impact_areas: "[]",
  impact_analyzed_at: null,
  estimated_minutes: null,
  difficulty: "medium",
  improvement_score: null,
  user_visible: null,
  risk_reduced: null,
  batch_id: null,
};

export function taskRow(task: TaskView): Row {
  return {
    id: task.id,
    title: task.title,
    detail: [task.detail, task.doneWhen && `Done when: ${task.doneWhen}`].filter(Boolean).join("\n\n"),
    priority: task.priority,
    source: "board_consensus",
    assignee: "council",
    status: task.status,
    post_id: task.post?.id ?? null,
    post_title: task.post?.title ?? "",
    created_at: sqlTime(task.createdAt),
    approved_at: task.approvedAt,
    rejected_at: task.rejectedAt,
    rejection_note: task.rejectionNote,
    actual_impact: task.actualImpact,
    ...NOT_RUN,
  };
}
