// An agent that keeps failing for a cause of its own. What fails for others too is the provider's or the tool's.
import { type Agent, agentSubject } from "../../agents/roster.ts";
import { DAY, later } from "../../clock.ts";
import type { StoredEvent } from "../../events/types.ts";
import type { Finding, Look, Monitor } from "../monitor.ts";
import { fewerFrom, recentEvents } from "../recent.ts";

const IN_A_ROW = 5;
/** One piece of work that fails is in "Needs you" by itself. */
const PIECES_OF_WORK = 2;
/** These are about what was sent. Any other refusal is about the provider. */
const OF_THE_REQUEST = ["rejected", "too_large"];

export const repeatedFailures: Monitor = {
  wakesOn: ["model.failed", "model.called", "tool.failed", "tool.done", "agent.model_set"],
  pausesByDefault: false,
  async find(look) {
    const calls = (await recentEvents(look, "model.failed", DAY)).filter(
      ({ payload }) => payload.reason !== "rate_limited",
    );
    const tools = await recentEvents(look, "tool.failed", DAY);
    const found: Finding[] = [];
    for (const agent of look.agents) {
      const { id, name } = agent;
      const ofModel = await inARow(look, agent, calls, "model", ({ payload }) =>
        agent.model ? payload.model === agent.model : OF_THE_REQUEST.includes(String(payload.reason)),
      );
      const isSpread = new Set(ofModel.map(({ subject }) => subject)).size >= PIECES_OF_WORK;
      const what = isSpread ? "model" : "tool";
      const failures = isSpread ? ofModel : await inARow(look, agent, tools, "tool");
      const [last] = failures;
      const ends = fewerFrom(
        failures.map(({ at }) => at),
        IN_A_ROW,
        DAY,
      );
      if (!last || !ends) continue;
      look.againAt(ends);
      found.push({
        ...{ key: id, subject: agentSubject(id), agentId: id, at: last.at },
        say: (words) =>
          words.failures({ name, count: failures.length, what, last: String(last.payload[what]) }),
      });
    }
    return found;
  },
};

/** The agent's failures since its last success, with a model or a tool that has failed for nobody else. Empty if too few. */
async function inARow(
  look: Look,
  { id }: Agent,
  failures: StoredEvent[],
  what: "model" | "tool",
  counts: (failure: StoredEvent) => boolean = () => true,
): Promise<StoredEvent[]> {
  const shared = new Set(failures.filter(({ actor }) => actor !== id).map(({ payload }) => payload[what]));
  const own = failures.filter(
    (failure) => failure.actor === id && counts(failure) && !shared.has(failure.payload[what]),
  );
  if (own.length < IN_A_ROW) return [];
  const success = await look.db.event.findFirst({
    where: {
      actor: id,
      type: what === "model" ? "model.called" : "tool.done",
      at: { gt: later(look.now, -DAY) },
    },
    orderBy: [{ at: "desc" }, { id: "desc" }],
  });
  const since = own.filter((failure) => failure.id > (success?.id ?? 0));
  return since.length < IN_A_ROW ? [] : since;
}
