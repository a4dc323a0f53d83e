import { z } from "zod";

type Titled = Record<"title", string>;
type InRoom = Record<"room", string>;
/** `channelId` is where the question was asked, if not in the app. */
type OfAnswer = InRoom & { id: string; channelId: string | null };
type OfCall = Titled & { tool: string };
type OfRun = Titled & { runId: number; message: string };

/** Every event type, with its payload. Payloads are small, and never hold a secret. */
export interface EventPayloads {
  "post.created": Titled;
  "post.commented": Titled & { commentId: string; kind: string };
  "post.edited": Titled;
  "post.deleted": Titled;
  "post.comment_edited": Titled & { commentId: string };
  "post.comment_deleted": Titled & { commentId: string };
  "post.reacted": Titled & { emoji: string };
  "post.unreacted": Titled & { emoji: string };
  "post.summary_asked": Titled;
  "post.summarised": Titled;
  "post.poll_opened": Titled;
  "post.poll_asked": Titled;
  "post.poll_voted": Titled;
  "post.poll_closed": Titled;
  "post.poll_reopened": Titled;
  "post.poll_deleted": Titled;
  "post.shared": Titled;
  "post.unshared": Titled;
  "post.reindexed": Record<string, never>;
  "debate.started": Titled & { round: number; mode: string };
  "debate.held": Titled;
  "debate.researched": Titled;
  "debate.research_failed": Titled & { reason: string };
  "debate.seated": Titled & { agentId: string };
  "debate.advanced": Titled & { stage: string };
  "debate.drafted": Titled & { mode: string };
  "debate.consensus_asked": Titled;
  "debate.consensus_posted": Titled;
  "debate.paused": Titled;
  "debate.resumed": Titled;
  "debate.extended": Titled;
  "debate.concluding": Titled;
  "debate.resolved": Titled & { mode: string };
  "debate.abandoned": Titled;
  "decision.due": Titled;
  "decision.postponed": Titled & { until: string };
  "decision.answered": Titled & { outcome: string };
  "score.voted": Titled & { agentId: string; vote: string };
  "score.unvoted": Titled & { agentId: string };
  "score.rebuilt": Record<string, never>;
  "agent.hired": Titled;
  "agent.fired": Titled;
  "agent.edited": Titled & { version: number };
  "agent.rolled_back": Titled & { version: number };
  "agent.model_set": Titled & { model: string | null };
  "agent.tier_proposed": Titled & { tier: string };
  "agent.tier_withdrawn": Titled & { tier: string };
  "agent.tier_declined": Titled & { tier: string };
  "agent.tier_changed": Titled & { tier: string };
  "agent.persona_proposed": Titled;
  "agent.persona_withdrawn": Titled;
  "agent.persona_accepted": Titled;
  "agent.persona_declined": Titled;
  "agent.generation_started": Titled;
  "task.proposed": Titled;
  "task.edited": Titled & { revision: number };
  "task.approved": Titled & { revision: number };
  "task.rejected": Titled & { note: string | null };
  "task.reopened": Titled;
  "task.recorded": Titled;
  "task.started": Titled;
  "task.logged": Titled;
  "task.estimated": Titled;
  "task.done": Titled;
  "task.failed": Titled;
  "task.deleted": Titled;
  "task.impact_noted": Titled;
  "task.planned": Titled;
  "task.commentary_asked": Titled;
  "task.commented_on": Titled;
  "project.added": Titled;
  "project.edited": Titled;
  "project.removed": Titled;
  "project.test_asked": Titled;
  "project.tested": Titled & { passed: number };
  "project.set_for_post": Titled;
  "build.step_began": Titled & { step: string };
  "build.step_ended": Titled & { step: string; outcome: string };
  "build.needs_you": Titled & { reason: string };
  "build.waiting": Titled & { reason: string };
  "build.noted": Titled;
  "build.note_removed": Titled;
  "build.answered": Titled;
  "build.spec_approved": Titled;
  "build.sent_back": Titled;
  "build.merge_asked": Titled & { commit: string };
  "build.revert_asked": Titled;
  "build.paused": Titled;
  "build.resumed": Titled;
  "build.cancelled": Titled;
  "build.failed": Titled & { reason: string };
  "build.dismissed": Titled;
  "build.merged": Titled & { commit: string };
  "build.reverted": Titled & { commit: string };
  "cron.created": Titled & { kind: string };
  "cron.edited": Titled;
  "cron.deleted": Titled;
  "cron.imported": { count: number };
  /** A ping with `create=1` made it. */
  "cron.introduced": Titled;
  "cron.paused": Titled;
  "cron.resumed": Titled;
  "cron.run_asked": Titled;
  "cron.run_cancelled": Titled;
  "cron.failing": Titled;
  "cron.recovered": Titled;
  "cron.dismissed": Titled;
  "cron.diagnosis_asked": Titled;
  "cron.diagnosed": Titled;
  "cron.escalated": Titled & { to: string };
  "cron.ping_key_changed": Record<string, never>;
  /** The host's task list, or its fault, is not what it was. */
  "cron.host_changed": Record<string, never>;
  "cron_run.waiting": OfRun;
  "cron_run.started": OfRun;
  "cron_run.succeeded": OfRun;
  "cron_run.failed": OfRun;
  "cron_run.cancelled": OfRun;
  "cron_run.skipped": OfRun;
  "cron_run.logged": OfRun;
  /** Older runs were read from the host's log, without an event for each. */
  "cron_run.caught_up": { count: number };
  /** `summary` is one line of figures from code. It can name spend, so keys never hear of this area. */
  "report.made": Titled & { summary: string };
  "report.recounted": Titled;
  "report.narrative_asked": Titled;
  "report.narrated": Titled;
  "wiki.created": { file: string };
  "wiki.edited": { file: string };
  "wiki.trashed": { file: string };
  /** A folder, as private. */
  "wiki.marked": { file: string };
  "wiki.unmarked": { file: string };
  "wiki.asked": { id: string };
  "wiki.answered": { id: string };
  /** The title is the agent's name. No event says what is remembered. */
  "memory.noted": Titled;
  "memory.edited": Titled;
  "memory.pinned": Titled;
  "memory.unpinned": Titled;
  "memory.deleted": Titled;
  "memory.consolidation_asked": Titled;
  "memory.consolidated": Titled & { count: number };
  "memory.bequeathed": Titled;
  "memory.rules_edited": Record<string, never>;
  "office.briefing_asked": InRoom;
  "office.briefed": InRoom;
  "office.asked": InRoom & { agentId: string };
  /** A lead goes on, now that a call which had to wait has its result. */
  "office.continued": InRoom;
  "office.answered": OfAnswer;
  "office.stopped": OfAnswer;
  "office.failed": OfAnswer;
  "office.escalated": InRoom;
  /** It may be made without asking. */
  "tool.called": OfCall;
  "tool.waiting": OfCall;
  "tool.sent_to_approver": OfCall & { agentId: string };
  "tool.allowed": OfCall;
  "tool.denied": OfCall;
  "tool.done": OfCall;
  "tool.failed": OfCall;
  /** After the owner or an approver had allowed it, so perhaps with nobody watching. */
  "tool.failed_late": OfCall;
  "tool.dismissed": OfCall;
  /** An answer has used all of its steps. */
  "tool.bound_reached": Record<string, never>;
  /** Without an agent it is the ceiling, and without a level the default. */
  "tool.permission_set": { tool: string; agentId: string | null; level: string | null };
  "advisor.described": Record<string, never>;
  "advisor.uploaded": Titled;
  "advisor.imported": Titled & { count: number };
  "advisor.undone": Titled;
  "advisor.recounted": Record<string, never>;
  "advisor.asked": Record<string, never>;
  "advisor.fell_back": { reason: string };
  "advisor.advised": { count: number };
  "advisor.found_nothing": Record<string, never>;
  "advisor.approved": Titled;
  "advisor.rejected": Titled;
  "interview.started": Titled;
  "interview.asked": Titled;
  "interview.answered": Titled;
  "interview.grade_asked": Titled;
  "interview.graded": Titled;
  "interview.resumed": Titled;
  "interview.finished": Titled;
  "interview.deleted": Titled;
  "interview.noted": Record<string, never>;
  "interview.note_deleted": Record<string, never>;
  "interview.question_saved": Titled;
  "interview.question_deleted": Titled;
  "model.called": {
    provider: string;
    model: string;
    purpose: string;
    tokens: number;
    costUsd: number | null;
  };
  "model.failed": { provider: string; model: string; purpose: string; reason: string };
  /** A reply that had to be asked for again, or was given up on. */
  "model.unusable": { provider: string; model: string; purpose: string; reason: string; callId: number };
  /** An agent's own budget has turned a call away, for the first time that day. */
  "model.over_budget": Record<string, never>;
  /** Once for each cap and day. */
  "model.capped": { reason: string; until: string };
  /** Keys never hear of this area, nor of `model`. */
  "governance.all_paused": Record<string, never>;
  "governance.all_resumed": Record<string, never>;
  "governance.paused": Titled & { monitor: string | null };
  "governance.resumed": Titled;
  "governance.budget_set": Titled;
  "governance.condition_changed": Titled & { condition: string };
  "governance.monitor_set": { monitor: string; setting: string };
  "governance.raised": Titled & { monitor: string; paused: number };
  "governance.cleared": Titled & { monitor: string };
  "governance.dismissed": Titled & { monitor: string };
  "job.waiting": { kind: string; reason: string; until: string };
  "job.failed": { kind: string; reason: string };
  "job.retried": { kind: string };
  "job.dismissed": { kind: string };
  "notice.channel_added": Titled;
  "notice.channel_edited": Titled;
  "notice.channel_removed": Titled;
  "notice.pairing_begun": Titled;
  "notice.paired": Titled & { message: string | null };
  "notice.from_agent": Titled & { summary: string };
  "notice.login_ending": Titled & { channelId: string };
  "notice.sent": Titled & { message: string };
  "notice.failed": Titled & { fault: string; message: string | null };
  /** A bot's updates can be read again. */
  "notice.mended": Titled;
  "skill.added": Titled;
  "skill.edited": Titled;
  "skill.removed": Titled;
  "skill.check_asked": Titled;
  "skill.answered": Titled;
  "skill.failed": Titled;
  /** The message names those that are new, changed or gone. */
  "skill.tools_changed": Titled & { message: string };
  "settings.changed": { fields: string };
  "settings.provider_saved": { provider: string };
  "settings.provider_removed": { provider: string };
  "settings.topics_changed": Record<string, never>;
  "settings.topics_ran_out": Record<string, never>;
  "access.set_up": Record<string, never>;
  "access.signed_in": Record<string, never>;
  "access.signed_out": Record<string, never>;
  "access.password_changed": Record<string, never>;
  "access.key_made": Titled & { scope: string };
  "access.key_revoked": Titled & { scope: string };
  "data.backed_up": { file: string };
  "data.restored": { file: string };
  "data.imported": { file: string; rows: number };
  "sample.loaded": Record<string, never>;
  "sample.removed": Record<string, never>;
}

export type EventType = keyof EventPayloads;

export const eventArea = z.enum([
  "post",
  "debate",
  "decision",
  "score",
  "agent",
  "task",
  "project",
  "build",
  "cron",
  "cron_run",
  "report",
  "wiki",
  "memory",
  "office",
  "tool",
  "advisor",
  "interview",
  "model",
  "governance",
  "job",
  "notice",
  "skill",
  "settings",
  "access",
  "data",
  "sample",
]);
export type EventArea = z.output<typeof eventArea>;

export function areaOf(type: `${EventArea}.${string}`): EventArea {
  return eventArea.parse(type.split(".")[0]);
}

export const storedEvent = z.object({
  id: z.int(),
  at: z.string(),
  actor: z.string(),
  area: eventArea,
  type: z.string(),
  /** What it happened to: `post:<id>`, `task:<id>`, `agent:<id>`, `cron:<id>`, `provider:<id>`, or an area's name. */
  subject: z.string(),
  payload: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
});
export type StoredEvent = z.output<typeof storedEvent>;

/** That an agent is writing, and what it has so far. Live only: never stored. */
export interface Typing {
  /** Names one piece of writing, so that a newer state replaces an older one. */
  key: string;
  subject: string;
  agentId: string;
  /** The comment that it answers, or the chat message that it will be. */
  parentId: string | null;
  text: string;
  done: boolean;
}

export function postSubject(postId: string): string {
  return `post:${postId}`;
}
