import { TestRepository } from "@jarvis/core/testing/builds";
import { type Defer, ModelServer, tempDir } from "@jarvis/test-kit";
import type { Evidence } from "./checks/evidence.ts";
import { stuck, unfinished } from "./checks/progress.ts";
import { Company } from "./company.ts";
import { Dice } from "./dice.ts";
import { gaugesOf, killRepeatedly } from "./kills.ts";
import { Ledger } from "./ledger.ts";
import { misbehave } from "./model-faults.ts";
import { untilAtRest } from "./settle.ts";
import { builds } from "./work/builds.ts";
import { debates } from "./work/debates.ts";
import { jobs } from "./work/jobs.ts";
import { Script } from "./work/script.ts";
import { keepAt, type Scene, type Work } from "./work/work.ts";

export interface SoakOptions {
  seed: number;
  kills: number;
  onKill?: (done: number) => void;
}

/** A failed build takes two: a retry and a merge. "Needs you" shows 50 of them at a time. */
const OWNERS_ROUNDS = 6;

export async function soak(
  defer: Defer,
  { seed, kills, onKill = () => undefined }: SoakOptions,
): Promise<Evidence> {
  const [repository, witnesses] = [new TestRepository(defer), tempDir(defer)];
  const model = await ModelServer.start(defer);
  const company = new Company(defer, { ...model.env("anthropic"), DAILY_CAP_USD: "1000" });
  const ledger = new Ledger();
  const scene = (part: string): Scene => ({ company, ledger, dice: new Dice(seed, part) });
  await company.start();
  const scripts = [new Script(scene("keyed"), true), new Script(scene("plain"), false)] as const;
  const work: Work[] = [
    ...scripts,
    debates(scene("debates")),
    await jobs(scene("jobs"), witnesses),
    await builds(scene("builds"), repository),
  ];

  const faults = misbehave(model, new Dice(seed, "model"));
  const over = new AbortController();
  const working = Promise.all(work.map((each) => keepAt(each, { company, ledger }, over.signal)));
  const gauges = gaugesOf(company, ...scripts);
  const met = await killRepeatedly(company, gauges, new Dice(seed, "kills"), kills, onKill).finally(() =>
    over.abort(),
  );
  await working;

  model.reply = () => undefined;
  await company.start();
  await untilAtRest(company);
  ledger.surprises.push(...stuck(company).map((what) => `Before any retry: ${what}`));
  for (let round = 0; round === 0 || (round < OWNERS_ROUNDS && unfinished(company).length > 0); round++) {
    for (const each of work) await each.finish?.();
    await untilAtRest(company);
  }
  const code = await company.kill("SIGTERM");
  if (code !== 0) ledger.surprises.push(`The server ended with ${String(code)} at SIGTERM`);

  return {
    ...{ db: company.db, ledger, repository, witnesses, output: company.output },
    folders: [company.dataDir, repository.path, witnesses],
    counts: new Map([
      ["Builds that failed and were retried", company.db.count("Build WHERE state = 'failed'")],
      ...[...met].map(([kind, count]) => [`Killed during: ${kind}`, count] as const),
      ...[...faults].map(([fault, count]) => [`Model calls ${fault}`, count] as const),
    ]),
  };
}
