// An agent that goes round and round: at one piece of work, or with its tools.
import { type Agent, agentSubject } from "../../agents/roster.ts";
import { HOUR, later, MINUTE } from "../../clock.ts";
import type { Finding, Look, Monitor } from "../monitor.ts";
import { ANSWERED, fewerFrom, recentEvents } from "../recent.ts";

/** A prompt job that runs every minute, and needs a repair each time, makes 20. */
const CALLS = { least: 30, minutes: 10 };
const BOUNDS = 5;

export const looping: Monitor = {
  wakesOn: ["model.called", "tool.bound_reached"],
  pausesByDefault: true,
  async find(look) {
    const ms = CALLS.minutes * MINUTE;
    const calls = await look.db.modelCall.findMany({
      // The owner drives a chat, and is there to stop it.
      where: {
        ...ANSWERED,
        startedAt: { gt: later(look.now, -ms) },
        purpose: { notIn: ["chat", "approval"] },
      },
      select: { agentId: true, subject: true, startedAt: true },
      orderBy: { startedAt: "desc" },
    });
    const bounds = await recentEvents(look, "tool.bound_reached", HOUR);

    return look.agents.flatMap((agent) => {
      const { id, name } = agent;
      const own = calls.filter(({ agentId }) => agentId === id);
      const [busiest = []] = [...new Set(own.map(({ subject }) => subject))]
        .map((work) => own.filter(({ subject }) => subject === work).map(({ startedAt }) => startedAt))
        .sort((a, b) => b.length - a.length);
      const ranOut = bounds.filter(({ actor }) => actor === id).map(({ at }) => at);
      return (
        loopOf(look, agent, busiest, CALLS.least, ms, (words) =>
          words.manyCalls({ name, calls: busiest.length, minutes: CALLS.minutes }),
        ) ??
        loopOf(look, agent, ranOut, BOUNDS, HOUR, (words) =>
          words.outOfSteps({ name, times: ranOut.length }),
        ) ??
        []
      );
    });
  },
};

function loopOf(
  look: Look,
  { id }: Agent,
  times: string[],
  least: number,
  ms: number,
  say: Finding["say"],
): Finding | null {
  const ends = fewerFrom(times, least, ms);
  if (!ends) return null;
  look.againAt(ends);
  return { key: id, subject: agentSubject(id), agentId: id, at: times[0] ?? look.now, say };
}
