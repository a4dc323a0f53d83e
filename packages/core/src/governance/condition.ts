// How each agent is doing, from the last hour of the ledger and the log.
import { z } from "zod";
import { type Agent, agentSubject, isOverBudget, loadAgent, readEmployed } from "../agents/roster.ts";
import { HOUR, iso, later } from "../clock.ts";
import type { Reader } from "../context.ts";
import type { EventType } from "../events/types.ts";
import { usedSince } from "../models/admission.ts";
import { readSettings, startOfToday } from "../settings/settings.ts";
import { stored } from "../settings/stored.ts";
import type { Write } from "../write.ts";
import { budget } from "./budget.ts";
import type { Look } from "./monitor.ts";
import { monitorName } from "./monitors/index.ts";
import { fewerFrom, recentEvents } from "./recent.ts";

/** A debate asks two calls of a panelist. */
const BUSY_CALLS = 10;
const FAILING_FAILURES = 3;

const FAILURES: EventType[] = ["model.failed", "model.unusable", "tool.failed", "tool.bound_reached"];
export const CONDITION_EVENTS: EventType[] = [...FAILURES, "model.called", "model.over_budget"];

/** The first that applies. */
export const condition = z.enum(["paused", "over_budget", "failing", "busy", "fine"]);
type Condition = z.output<typeof condition>;

interface Standing<A> {
  agent: A;
  condition: Condition;
  /** What it would be if nothing were paused. */
  own: Condition;
  /** The times of those in the last hour, newest first. */
  calls: string[];
  failures: string[];
}

export async function readStandings<A extends Agent>(r: Reader, agents: A[]): Promise<Standing<A>[]> {
  const now = iso(r.clock.now());
  const { agentsPaused } = await readSettings(r);
  const allCalls = await r.db.modelCall.findMany({
    where: { startedAt: { gt: later(now, -HOUR) } },
    select: { agentId: true, startedAt: true },
    orderBy: { startedAt: "desc" },
  });
  const allFailures: { actor: string; at: string }[] = [];
  for (const type of FAILURES) {
    const events = await recentEvents({ db: r.db, now }, type, HOUR);
    // Being asked to slow down is a provider working normally.
    allFailures.push(...events.filter(({ payload }) => payload.reason !== "rate_limited"));
  }

  return agents.map((agent) => {
    const calls = allCalls.filter(({ agentId }) => agentId === agent.id).map(({ startedAt }) => startedAt);
    const failures = allFailures
      .filter(({ actor }) => actor === agent.id)
      .map(({ at }) => at)
      .sort()
      .reverse();
    const strain =
      failures.length >= FAILING_FAILURES ? "failing" : calls.length >= BUSY_CALLS ? "busy" : "fine";
    const own = isOverBudget(agent, now) ? "over_budget" : strain;
    return { agent, calls, failures, own, condition: agentsPaused || agent.pausedAt ? "paused" : own };
  });
}

/** Those that were not fine at the last look. */
const announced = stored<Record<string, Condition>>("conditions", () => ({}));

/** A condition also changes as the hour moves on. This makes that an event, so that no page has to poll. */
export async function announceConditions(w: Write, look: Look): Promise<void> {
  const before = await announced.read(w);
  const standings = await readStandings(w, look.agents);
  for (const { agent, own, calls, failures } of standings) {
    const endsAt =
      own === "over_budget"
        ? agent.overBudgetUntil
        : (fewerFrom(failures, FAILING_FAILURES, HOUR) ?? fewerFrom(calls, BUSY_CALLS, HOUR));
    if (endsAt) look.againAt(endsAt);
  }
  const changed = standings.filter(({ agent, own }) => own !== (before[agent.id] ?? "fine"));
  if (changed.length === 0) return;
  for (const { agent, own } of changed)
    w.emit("governance.condition_changed", agentSubject(agent.id), { title: agent.name, condition: own });
  const unwell = standings.filter(({ own }) => own !== "fine");
  await announced.save(w, Object.fromEntries(unwell.map(({ agent, own }) => [agent.id, own])));
}

export const conditionList = z.array(z.object({ id: z.string(), condition }));

export async function listConditions(r: Reader): Promise<z.output<typeof conditionList>> {
  const employed = await readEmployed(r);
  return (await readStandings(r, employed)).map(({ agent, condition }) => ({ id: agent.id, condition }));
}

export const conditionView = budget.extend({
  condition,
  /** In the last hour. */
  calls: z.int(),
  failures: z.int(),
  /** Its own pause, whatever the switch says. */
  pausedAt: z.string().nullable(),
  pausedBy: monitorName.nullable(),
  /** Today, counting calls in flight at what they reserved. */
  usedUsd: z.number(),
  usedTokens: z.int(),
});

export async function readCondition(
  r: Reader,
  { id }: { id: string },
): Promise<z.output<typeof conditionView>> {
  const agent = await loadAgent(r, id);
  const [standing] = await readStandings(r, [agent]);
  const today = startOfToday(r, await readSettings(r));
  return conditionView.parse({
    ...agent,
    condition: standing?.condition,
    calls: standing?.calls.length,
    failures: standing?.failures.length,
    usedUsd: await usedSince(r, today, "dollars", { agentId: id }),
    usedTokens: await usedSince(r, today, "tokens", { agentId: id }),
  });
}
