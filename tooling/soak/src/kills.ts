// When the server is killed, and what it was doing then.
import { setTimeout } from "node:timers/promises";
import type { Company } from "./company.ts";
import type { Dice } from "./dice.ts";
import type { Script } from "./work/script.ts";

/** For each kind of work, how much of it is under way. */
export type Gauges = Record<string, () => number>;

/** For a kind that no kill has met yet, and for one that has. */
const PATIENCE_MS = { first: 120_000, later: 3000 };
const LONGEST_LIFE_MS = 2500;
const LONGEST_DELAY_MS = 200;
const STARTING = "start-up";

export function gaugesOf(company: Company, keyed: Script, plain: Script): Gauges {
  const rows = (which: string) => () => company.db.count(which);
  // An earlier kill's step stays open until it is begun again.
  const steps = (which: string) => () =>
    company.db.count(`BuildStep WHERE endedAt IS NULL AND startedAt > ? AND ${which}`, company.spawnedAt);
  return {
    "REST write with a key": () => Number(keyed.isSending),
    "scheduled run": rows("CronRun WHERE status = 'running' AND slot IS NOT NULL"),
    merge: steps("kind = 'merge'"),
    "other step of a build": steps("kind != 'merge'"),
    "manual run": rows("CronRun WHERE status = 'running' AND slot IS NULL"),
    "debate's turn": rows("Job WHERE state = 'running' AND kind LIKE 'debate.%'"),
    "REST write without a key": () => Number(plain.isSending),
  };
}

/**
 * Kills and restarts the server, and returns how much of each kind the kills cut short. It first aims at each kind
 * that it has not met. From then on it aims shortly after a kind has begun, or at start-up, or at nothing.
 */
export async function killRepeatedly(
  company: Company,
  gauges: Gauges,
  dice: Dice,
  kills: number,
  onKill: (done: number) => void,
): Promise<Map<string, number>> {
  const met = new Map([...Object.keys(gauges), STARTING].map((kind) => [kind, 0]));
  const add = (kind: string, count: number): void => void met.set(kind, (met.get(kind) ?? 0) + count);
  const aims = dice.deal([...met.keys(), null, null, null]);

  for (let done = 1; done <= kills; done++) {
    const unmet = [...met.keys()].find((kind) => met.get(kind) === 0);
    const aim = unmet ?? aims.next().value;
    if (aim === STARTING) {
      const server = company.spawn();
      // In its second half, when it has loaded and is taking up the last one's work.
      await setTimeout(company.startMs / 2 + dice.below(company.startMs / 2));
      await company.kill("SIGKILL");
      if (!server.output.includes("running at")) add(STARTING, 1);
    } else {
      if (!company.isUp) await company.start();
      const gauge = gauges[aim ?? ""];
      if (gauge) await untilAny(gauge, PATIENCE_MS[unmet ? "first" : "later"]);
      if (!unmet) await setTimeout(dice.below(gauge ? LONGEST_DELAY_MS : LONGEST_LIFE_MS));
      // The gauges are read in the same tick, before a client hears of it.
      const killed = company.kill("SIGKILL");
      for (const [kind, read] of Object.entries(gauges)) add(kind, read());
      await killed;
    }
    company.beDownUntilMinuteIn(dice.below(1000));
    onKill(done);
  }
  return met;
}

async function untilAny(gauge: () => number, patienceMs: number): Promise<void> {
  const end = Date.now() + patienceMs;
  while (gauge() === 0 && Date.now() < end) await setTimeout(15);
}
