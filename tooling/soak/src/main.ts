// `npm run soak`. docs/reliability.md has the method.
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { withCleanUp } from "@jarvis/test-kit";
import type { Evidence } from "./checks/evidence.ts";
import { CHECKS } from "./checks/index.ts";
import { soak } from "./soak.ts";

const FAULTS_SHOWN = 10;

function readOptions(): { seed: number; kills: number } {
  try {
    const { values } = parseArgs({ options: { seed: { type: "string" }, kills: { type: "string" } } });
    const { seed = String(randomInt(1_000_000)), kills = "100" } = values;
    if (!/^\d{1,9}$/.test(seed)) throw new Error("--seed must be a whole number of up to nine digits.");
    if (!/^\d+$/.test(kills) || Number(kills) < 10 || Number(kills) > 500)
      throw new Error("--kills must be from 10 to 500.");
    return { seed: Number(seed), kills: Number(kills) };
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm run soak -- [--seed <number>] [--kills <number>]`);
    process.exit(2);
  }
}

function figuresOf({ db, ledger, counts }: Evidence): [string, number][] {
  return [
    ["Writes acknowledged", ledger.sent.filter(({ acknowledged }) => acknowledged).length],
    ["Debates closed", db.count("Debate WHERE stage = 'closed'")],
    ["Model calls", db.count("ModelCall")],
    ["Runs that succeeded", db.count("CronRun WHERE status = 'success'")],
    ["Runs that were interrupted", db.count("CronRun WHERE status = 'interrupted'")],
    ["Builds merged", db.count("Build WHERE state = 'merged'")],
    ["Failed model steps that were retried", db.count("Event WHERE type = 'job.retried'")],
    ...counts,
  ];
}

const { seed, kills } = readOptions();
console.log(`Seed ${seed}, ${kills} kills`);
await withCleanUp(async (defer) => {
  const onKill = (done: number): void => void (done % 10 === 0 && console.log(`  ${done} kills`));
  const evidence = await soak(defer, { seed, kills, onKill });
  console.log();
  for (const [name, figure] of figuresOf(evidence)) console.log(`${String(figure).padStart(6)}  ${name}`);
  console.log();
  for (const [claim, check] of Object.entries(CHECKS)) {
    const faults = check(evidence);
    console.log(`${faults.length > 0 ? "FAILED" : "    ok"}  ${claim}`);
    for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`          ${fault}`);
    if (faults.length > FAULTS_SHOWN) console.log(`          and ${faults.length - FAULTS_SHOWN} more`);
    if (faults.length > 0) process.exitCode = 1;
  }
});
