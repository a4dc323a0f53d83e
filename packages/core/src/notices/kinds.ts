// Which events are worth a notice. No other domain knows of this list.
import type { BuildState } from "@jarvis/db";
import { z } from "zod";
import { countPending } from "../advisor/advice/recommendations.ts";
import { hasSubject } from "../auto-post/next-subject.ts";
import { later, MINUTE } from "../clock.ts";
import type { Reader } from "../context.ts";
import type { EventType, StoredEvent } from "../events/types.ts";
import { dateIn } from "../settings/settings.ts";

/** What the owner chooses from. */
export const topic = z.enum(["needs_you", "task_approved", "task_merged", "jobs", "report", "cap"]);
type Topic = z.output<typeof topic>;

interface Rule {
  topic: Topic;
  /** Failures and recoveries come in storms, and have a pace of their own. */
  alarm?: true;
  /** Whether it still waits for the owner, asked just before it is sent. `id` is the subject's. */
  stands?: (r: Reader, id: string, matter: { subject: string; channelMadeAt: string }) => Promise<unknown>;
}

const buildIs =
  (state: BuildState, reason?: string): Rule["stands"] =>
  ({ db }, taskId) =>
    db.build.count({ where: { taskId, state, reason, dismissed: false } });

const needsYou = (stands?: Rule["stands"]): Rule => ({ topic: "needs_you", stands });
const failure = (stands: Rule["stands"]): Rule => ({ topic: "needs_you", alarm: true, stands });

/** In the order in which a message lists them. */
const RULES = {
  // These two have a `channelId`, so their topic does not count.
  answer: needsYou(),
  login_ending: needsYou(),
  from_agent: needsYou(),
  report: { topic: "report" },
  cost_cap: { topic: "cap" },
  token_cap: { topic: "cap" },
  chat_cap: { topic: "cap" },
  build_budget: { topic: "cap" },
  alert: needsYou(({ db }, matter) => db.alert.count({ where: { matter, dismissedAt: null } })),
  build_question: needsYou(buildIs("parked", "question")),
  build_spec: needsYou(buildIs("parked", "spec")),
  build_review: needsYou(buildIs("parked", "review")),
  build_blocked: needsYou(buildIs("waiting")),
  approval: needsYou(({ db }, id) => db.devTask.count({ where: { id, status: "awaiting_approval" } })),
  call: needsYou(({ db }, id) => db.toolCall.count({ where: { id, state: "waiting" } })),
  call_failed: needsYou(({ db }, id) => db.toolCall.count({ where: { id, unseen: true } })),
  draft: needsYou(({ db }, postId) =>
    db.debate.count({ where: { postId, stage: "drafted", concluding: false } }),
  ),
  held: needsYou(({ db }, postId) => db.debate.count({ where: { postId, stage: "waiting" } })),
  check_back: needsYou(async (r, postId) =>
    r.db.debate.count({ where: { postId, resolution: { askOn: { lte: await dateIn(r, 0) } } } }),
  ),
  tier: needsYou(({ db }, agentId) => db.tierChange.count({ where: { agentId, state: "proposed" } })),
  persona: needsYou(({ db }, agentId) =>
    db.personaProposal.count({ where: { decidedAt: null, agentId: agentId || undefined } }),
  ),
  advice: needsYou(countPending),
  topics_ran_out: needsYou(async (r) => !(await hasSubject(r))),
  channel_failed: failure(({ db }, id) => db.channel.count({ where: { id, fault: { not: null } } })),
  skill_failed: failure(({ db }, id) => db.skill.count({ where: { id, fault: { not: null } } })),
  provider: failure(({ db }) => db.providerHealth.count({ where: { reason: { not: null } } })),
  build_failed: failure(({ db }, taskId) =>
    db.build.count({
      where: {
        ...{ taskId, state: "failed", dismissed: false },
        OR: [{ task: { status: "failed" } }, { reverts: { not: null } }],
      },
    }),
  ),
  work_failed: failure(({ db }, _id, { subject }) =>
    db.job.count({ where: { subject, state: "failed", dismissed: false } }),
  ),
  job_failed: {
    topic: "jobs",
    alarm: true,
    // A host's old log is history. Its times are coarser than ours.
    stands: ({ db }, id, { channelMadeAt }) =>
      db.cron.count({
        where: { id, dismissed: false, failingSince: { gte: later(channelMadeAt, -MINUTE) } },
      }),
  },
  job_flapping: { topic: "jobs", alarm: true },
  job_blipped: { topic: "jobs", alarm: true },
  job_recovered: { topic: "jobs", alarm: true },
  merged: { topic: "task_merged" },
  approved: { topic: "task_approved" },
} satisfies Record<string, Rule>;

export type Kind = keyof typeof RULES;
export const KINDS = Object.keys(RULES) as Kind[];

export function ruleOf(kind: Kind): Rule {
  return RULES[kind];
}

/** The kind that an event is, or that each of its reasons is. */
const FROM_EVENTS: Partial<Record<EventType, Kind | Partial<Record<string, Kind>>>> = {
  "office.answered": "answer",
  "office.failed": "answer",
  "notice.from_agent": "from_agent",
  "notice.login_ending": "login_ending",
  "notice.failed": "channel_failed",
  "skill.failed": "skill_failed",
  "settings.topics_ran_out": "topics_ran_out",
  "tool.waiting": "call",
  "tool.failed_late": "call_failed",
  "report.made": "report",
  "model.capped": { cost_cap: "cost_cap", token_cap: "token_cap", chat_cap: "chat_cap" },
  "build.waiting": { budget: "build_budget", uncommitted: "build_blocked", under_way: "build_blocked" },
  "build.needs_you": { question: "build_question", spec: "build_spec", review: "build_review" },
  "governance.raised": "alert",
  "task.proposed": "approval",
  "task.reopened": "approval",
  "debate.drafted": "draft",
  "debate.held": "held",
  "decision.due": "check_back",
  "agent.tier_proposed": "tier",
  "agent.persona_proposed": "persona",
  "advisor.advised": "advice",
  "model.failed": { wrong_key: "provider", billing: "provider", model_gone: "provider" },
  "build.failed": "build_failed",
  "job.failed": "work_failed",
  "cron.failing": "job_failed",
  "cron.recovered": "job_recovered",
  "build.merged": "merged",
  "task.approved": "approved",
};

export const NOTEWORTHY = Object.keys(FROM_EVENTS);

export function kindOf({ type, payload }: StoredEvent): Kind | undefined {
  const kind = FROM_EVENTS[type as EventType];
  if (kind === "answer" && !payload.channelId) return undefined;
  return typeof kind === "object" ? kind[String(payload.reason)] : kind;
}
