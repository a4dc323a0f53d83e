// When the server is killed, and what it was doing then.
import { setTimeout } from "node:timers/promises";
import type { Company } from "./company.ts";
import type { Dice } from "./dice.ts";
import type { Script } from "./work/script.ts";

/** For each kind of work, how much of it is under way. */
export type Gauges = Record<string, () => number>;

/** For a kind that no kill has met yet, for one that has, and for a life's steps. */
const PATIENCE_MS = { first: 120_000, later: 3000, life: 8000 };
/** A life is measured in builds' steps, the slowest work, so that a slow machine also gets somewhere. */
const LONGEST_LIFE = 5;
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
 * that it has not met. From then on it lets some steps end, and aims shortly after
 * a kind has begun, or at start-up, or at nothing.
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
      if (!unmet) await untilStepsDone(company, dice.below(LONGEST_LIFE));
      const gauge = gauges[aim ?? ""];
      if (gauge) await until(() => gauge() > 0, PATIENCE_MS[unmet ? "first" : "later"]);
      if (!unmet) await setTimeout(dice.below(company.startMs / 3));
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

function untilStepsDone({ db }: Company, steps: number): Promise<void> {
  const done = (): number => db.count("BuildStep WHERE outcome != 'stopped'");
  const enough = done() + steps;
  return until(() => done() >= enough, PATIENCE_MS.life);
}

async function until(isSo: () => boolean, patienceMs: number): Promise<void> {
  const end = Date.now() + patienceMs;
  while (!isSo() && Date.now() < end) await setTimeout(25);
}
