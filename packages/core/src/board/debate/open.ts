import { type DebateMode, type Post, sql } from "@jarvis/db";
import { nanoid } from "nanoid";
import { type Agent, canSit, currentGeneration, isOverBudget, readAgents } from "../../agents/roster.ts";
import { iso, later, MINUTE } from "../../clock.ts";
import { actorId } from "../../context.ts";
import { enqueue } from "../../jobs/queue.ts";
import { LIMITS } from "../../limits.ts";
import { hasModel } from "../../models/connections.ts";
import { Refusal } from "../../refusal.ts";
import { readMerits } from "../../scoring/record.ts";
import { readSettings, type Settings, startOfToday } from "../../settings/settings.ts";
import { createRow, insertAll, selectNumbers } from "../../sql.ts";
import type { Write } from "../../write.ts";
import { reviewByChecklist } from "../checklist/review.ts";
import { rulesFor } from "../post-types.ts";
import { gatherEvidence } from "./evidence.ts";
import { addFigures } from "./figures.ts";
import { deadlineJob, openingJob, researchJob } from "./jobs.ts";
import { loadRound, type Round } from "./load.ts";
import { findOptions } from "./motion.ts";
import { choosePanel } from "./seating.ts";
import type { Option } from "./shapes.ts";

interface Plan {
  round: number;
  panelSize?: number;
  /** In place of the options that would be found in the post. */
  options?: Option[];
  /** In place of the panel that would be chosen. */
  panel?: Agent[];
  /** By default a model debate if a model is connected, and a checklist review if not. */
  mode?: DebateMode;
  /** Has an agent look things up before the openings. */
  research?: boolean;
}

export async function openDebate(w: Write, post: Post, plan: Plan): Promise<Round> {
  const rules = rulesFor(post.type);
  if (!rules) throw new Refusal("not_debated");
  const settings = await readSettings(w);
  const mode = plan.mode ?? ((await hasModel(w)) ? "model" : "checklist");
  if (plan.research) checkResearch(w, post, mode);
  const panelSize = plan.panelSize ?? settings.panelSize;
  const held = mode === "model" && (await isPastAllowance(w, settings));

  const { id } = await createRow(w, "Debate", {
    ...{ id: nanoid(), postId: post.id, round: plan.round, mode, panelSize },
    stage: held ? "waiting" : "openings",
    options: plan.options ?? (post.asProposal ? [] : findOptions(post.title, post.content)),
    evidence: mode === "model" && !held ? await gatherEvidence(w, post, settings.company) : [],
    research: plan.research ? "pending" : null,
    generation: await currentGeneration(w),
    startedBy: actorId(w.actor),
    startedAt: w.now,
    closesAt: later(w.now, rules.windowMinutes * MINUTE),
  });
  const round = await loadRound(w, id);
  if (held) {
    w.emit("debate.held", round.subject, { title: post.title });
    return round;
  }
  w.emit("debate.started", round.subject, { title: post.title, round: plan.round, mode });
  await scheduleDeadline(w, round, round.closesAt);
  const hall = { candidates: await readCandidates(w, post), merits: await readMerits(w) };
  await seat(w, round, plan.panel ?? choosePanel(hall, post, rules.field, panelSize));
  // Seating can add evidence, on which sharing depends.
  return loadRound(w, id);
}

/** One that is paused or over its budget sits only where there would else be no panel, and speaks when it can. */
async function readCandidates(w: Write, post: Post): Promise<Agent[]> {
  const all = (await readAgents(w)).filter((agent) => canSit(agent) && agent.id !== post.author);
  const free = all.filter((agent) => !agent.pausedAt && !isOverBudget(agent, w.now));
  return [...new Set([...free, ...all])].slice(0, Math.max(free.length, LIMITS.panelMin));
}

function checkResearch(w: Write, { sharing }: Post, mode: DebateMode): void {
  if (w.actor.kind !== "owner") throw new Refusal("owner_researches");
  if (mode !== "model") throw new Refusal("no_model");
  // The panel would repeat what was found. What was shared automatically is unshared instead.
  if (sharing === "chosen") throw new Refusal("shared_research");
}

/** Gives each agent a seat and has it open. Only the panel that a round starts with has a sceptic's seat. */
export async function seat(w: Write, round: Round, agents: Agent[]): Promise<void> {
  const debateId = round.id;
  await insertAll(
    w,
    "Seat",
    agents.map((agent) => ({
      debateId,
      agentId: agent.id,
      sceptic: round.seats.length === 0 && agent.sceptic,
      opening: round.mode === "model" ? "pending" : "done",
    })),
  );
  if (round.mode === "checklist") return reviewByChecklist(w, await loadRound(w, debateId), agents);
  await addFigures(w, round, agents);
  const asksHost = round.seats.length === 0 && (await readSettings(w)).hostRag === "any";
  if (round.research !== "pending" && !asksHost)
    return askForOpenings(
      w,
      round,
      agents.map(({ id }) => id),
    );
  // An agent that is asked in during the research finds the job there, and opens with the others.
  const key = `debate:${debateId}:research`;
  await enqueue(w, researchJob, { key, subject: round.subject, payload: { debateId } });
}

export async function askForOpenings(w: Write, round: Round, agentIds: string[]): Promise<void> {
  const debateId = round.id;
  for (const agentId of agentIds) {
    const key = `debate:${debateId}:opening:${agentId}`;
    await enqueue(w, openingJob, { key, subject: round.subject, payload: { debateId, agentId } });
  }
}

/** The job for an earlier deadline may stay: it finds that its time has not come, and does nothing. */
export function scheduleDeadline(w: Write, round: Round, closesAt: string): Promise<void> {
  const key = `debate:${round.id}:deadline:${closesAt}`;
  return enqueue(w, deadlineJob, {
    key,
    subject: round.subject,
    payload: { debateId: round.id },
    dueAt: closesAt,
  });
}

async function isPastAllowance(w: Write, settings: Settings): Promise<boolean> {
  if (w.actor.kind !== "key" && w.actor.kind !== "agent") return false;
  // The limit spares a count of all those that a script in a loop has had held.
  const [started = 0] = await selectNumbers(
    w,
    sql`SELECT count(*) AS n FROM (SELECT 1 FROM Debate d
      WHERE startedBy = ${actorId(w.actor)} AND startedAt >= ${iso(startOfToday(w, settings).toMillis())}
        AND mode = 'model' AND EXISTS (SELECT 1 FROM Seat WHERE debateId = d.id) LIMIT ${settings.keyDailyDebates})`,
  );
  return started >= settings.keyDailyDebates;
}
