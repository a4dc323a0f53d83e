// Everything that waits for the owner, or that the owner should know is waiting.
import { DebateMode } from "@jarvis/db";
import { z } from "zod";
import { countPending } from "../advisor/advice/recommendations.ts";
import { personaProposal, personaProposals } from "../agents/proposals.ts";
import { hasSubject } from "../auto-post/next-subject.ts";
import { POST_LINK, postLink } from "../board/views.ts";
import { buildsThatNeedYou, needyBuild } from "../builds/view.ts";
import type { Context } from "../context.ts";
import { failingCron, failingCrons } from "../crons/list.ts";
import { decision, dueCheckBacks } from "../decisions/log.ts";
import { agentOf, cronOrTaskOf, idIn } from "../events/subject.ts";
import { postSubject } from "../events/types.ts";
import { hasRoom } from "../files/room.ts";
import { alertView, listAlerts } from "../governance/alerts.ts";
import { heldWork, readHeldWork } from "../governance/pause-all.ts";
import { HOLDS } from "../jobs/trouble.ts";
import { troubledJob, troubledJobs } from "../jobs/troubled.ts";
import { listProviders, providerView } from "../models/providers.ts";
import { channelView, listChannels } from "../notices/channels.ts";
import { tierChangeView, tierProposals } from "../scoring/tiers.ts";
import { readSettings } from "../settings/settings.ts";
import { deadSkill, deadSkills } from "../skills/view.ts";
import { callsThatNeedYou, callView } from "../tools/calls.ts";

const MAX_OF_A_KIND = 50;

export const needsYou = z.object({
  diskFull: z.boolean(),
  paused: heldWork,
  alerts: z.array(alertView),
  providers: z.array(providerView.pick({ id: true, label: true, problem: true, missing: true })),
  /** Those that are broken. */
  channels: z.array(channelView.pick({ id: true, name: true, problem: true })),
  skills: z.array(deadSkill),
  /** A post's failed or waiting jobs, one entry for each cause. */
  troubles: z.array(
    troubledJob.pick({ state: true, reason: true, detail: true, dueAt: true }).extend({
      post: postLink.nullable(),
      /** What else it is about, if that is not a post. */
      other: z
        .object({ kind: z.enum(["cron", "task", "agent"]), id: z.string(), title: z.string() })
        .nullable(),
      keys: z.array(z.string()),
    }),
  ),
  /** Agents' calls of tools, to be confirmed or denied. */
  calls: z.array(callView),
  failedCalls: z.array(callView),
  builds: z.array(needyBuild),
  failingCrons: z.array(failingCron),
  approvals: z.array(z.object({ post: postLink.nullable(), count: z.int() })),
  /** All the tasks that await approval, including those past the end of `approvals`. */
  awaitingApproval: z.int(),
  drafts: z.array(
    z.object({
      post: postLink,
      mode: z.enum(DebateMode),
      fromOutside: z.boolean(),
      closesAt: z.string(),
      pausedAt: z.string().nullable(),
    }),
  ),
  /** Posts from a key that had used up its debates for the day. */
  held: z.array(z.object({ post: postLink })),
  checkBacks: z.array(decision),
  tierProposals: z.array(tierChangeView),
  personaProposals: z.array(personaProposal),
  /** How many of the advisor's are pending. */
  recommendations: z.int(),
  /** It is switched on, and has nothing left to open. */
  autoPosterDry: z.boolean(),
});
type NeedsYou = z.output<typeof needsYou>;

export async function readNeedsYou(ctx: Context): Promise<NeedsYou> {
  const newest = { orderBy: { startedAt: "desc" }, take: MAX_OF_A_KIND } as const;
  const troubles = await readTroubles(ctx);
  // A provider's problem needs an item of its own only if no failed work already names it.
  const providers = (await listProviders(ctx)).filter(
    ({ connected, problem, missing }) =>
      connected && (problem ? !troubles.some(({ detail }) => detail === problem.detail) : missing),
  );
  const drafts = await ctx.db.debate.findMany({
    where: { stage: "drafted", concluding: false },
    select: {
      post: POST_LINK,
      mode: true,
      closesAt: true,
      pausedAt: true,
      resolution: { select: { consensus: true } },
    },
    ...newest,
  });
  return {
    diskFull: !hasRoom(ctx.env.DATA_DIR),
    paused: await readHeldWork(ctx),
    alerts: await listAlerts(ctx),
    providers,
    channels: (await listChannels(ctx)).filter(({ problem }) => problem),
    skills: await deadSkills(ctx),
    troubles,
    calls: await callsThatNeedYou(ctx, { state: "waiting" }),
    failedCalls: await callsThatNeedYou(ctx, { unseen: true }),
    builds: await buildsThatNeedYou(ctx, MAX_OF_A_KIND),
    failingCrons: await failingCrons(ctx, MAX_OF_A_KIND),
    approvals: await approvals(ctx),
    awaitingApproval: await ctx.db.devTask.count({ where: { status: "awaiting_approval" } }),
    drafts: drafts.map(({ resolution, ...draft }) => ({
      ...draft,
      fromOutside: Boolean(resolution?.consensus),
    })),
    held: await ctx.db.debate.findMany({
      where: { stage: "waiting" },
      select: { post: POST_LINK },
      ...newest,
    }),
    checkBacks: await dueCheckBacks(ctx, MAX_OF_A_KIND),
    tierProposals: await tierProposals(ctx),
    personaProposals: await personaProposals(ctx),
    recommendations: await countPending(ctx),
    autoPosterDry: (await readSettings(ctx)).autoPost && !(await hasSubject(ctx)),
  };
}

async function readTroubles(ctx: Context): Promise<NeedsYou["troubles"]> {
  // What a pause or an agent's budget holds back has one item for all of it.
  const jobs = await troubledJobs(ctx, {
    dismissed: false,
    NOT: { state: "pending", reason: { in: HOLDS } },
  });
  const ids = jobs.map(({ subject }) => idIn(subject));
  const posts = await ctx.db.post.findMany({ where: { id: { in: ids } }, ...POST_LINK });
  const groups = new Map<string, NeedsYou["troubles"][number]>();
  for (const { key, subject, state, reason, detail, dueAt } of jobs) {
    const cause = `${subject} ${state} ${reason}`;
    const about = posts.find(({ id }) => postSubject(id) === subject) ?? null;
    const group = groups.get(cause) ?? {
      post: about,
      other: (await cronOrTaskOf(ctx, subject)) ?? (await agentOf(ctx, subject)),
      state,
      reason,
      detail,
      dueAt,
      keys: [],
    };
    group.keys.push(key);
    groups.set(cause, group);
  }
  return [...groups.values()].reverse();
}

async function approvals(ctx: Context): Promise<NeedsYou["approvals"]> {
  const groups = await ctx.db.devTask.groupBy({
    by: ["postId"],
    where: { status: "awaiting_approval" },
    _count: true,
    orderBy: { _max: { seq: "desc" } },
    take: MAX_OF_A_KIND,
  });
  const posts = await ctx.db.post.findMany({
    where: { id: { in: groups.flatMap(({ postId }) => postId ?? []) } },
    ...POST_LINK,
  });
  return groups.map(({ postId, _count }) => ({
    post: posts.find(({ id }) => id === postId) ?? null,
    count: _count,
  }));
}
