// An agent that goes round and round: at one piece of work, or with its tools.
import { agentSubject } from "../../agents/roster.ts";
import { HOUR, later, MINUTE } from "../../clock.ts";
import type { Finding, Look, Monitor } from "../monitor.ts";
import { ANSWERED, fewerFrom, recentEvents } from "../recent.ts";

/** A prompt job that runs every minute, and makes up its missed runs, makes 30. */
const CALLS = { least: 40, minutes: 10 };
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

    return look.agents.flatMap(({ id, name }) => {
      const own = calls.filter(({ agentId }) => agentId === id);
      const [busiest = []] = [...new Set(own.map(({ subject }) => subject))]
        .map((work) => own.filter(({ subject }) => subject === work).map(({ startedAt }) => startedAt))
        .sort((a, b) => b.length - a.length);
      const ranOut = bounds.filter(({ actor }) => actor === id).map(({ at }) => at);
      const subject = agentSubject(id);
      return (
        loopOf(look, busiest, CALLS.least, ms, {
          ...{ key: id, subject, agentId: id },
          say: (words) => words.manyCalls({ name, calls: busiest.length, minutes: CALLS.minutes }),
        }) ??
        // The owner asked for each of these answers, and each stopped at its bound, so it pauses nobody.
        loopOf(look, ranOut, BOUNDS, HOUR, {
          ...{ key: `${id} steps`, subject },
          say: (words) => words.outOfSteps({ name, times: ranOut.length }),
        }) ??
        []
      );
    });
  },
};

function loopOf(
  look: Look,
  times: string[],
  least: number,
  ms: number,
  finding: Omit<Finding, "at">,
): Finding | null {
  const ends = fewerFrom(times, least, ms);
  if (!ends) return null;
  look.againAt(ends);
  return { ...finding, at: times[0] ?? look.now };
}
