import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { straggler } from "./straggler.ts";
import { type Scene, unlessRefused, type Work } from "./work.ts";

const SCHEDULED = [
  { name: "short", seconds: 0.1, missed: "all" },
  { name: "long", seconds: 1, missed: "once" },
] as const;

/** Each start of a job's command adds a line of its own to the job's file in `witnesses`, and prints it. */
export async function jobs({ company, ledger, dice }: Scene, witnesses: string): Promise<Work> {
  mkdirSync(witnesses, { recursive: true });
  function commandFor(name: string, seconds: number): string {
    const file = path.join(witnesses, name);
    writeFileSync(file, "");
    return `start=$$-$(date +%s); echo $start >>'${file}'; ${straggler(witnesses)} sleep ${seconds}; echo $start`;
  }

  const scheduled: { id: string }[] = [];
  for (const { name, seconds, missed } of SCHEDULED) {
    const spec = { kind: "shell", command: commandFor(name, seconds), missed } as const;
    scheduled.push(await company.api.crons.create.mutate({ name, schedule: "* * * * *", spec }));
  }
  const manual = await company.api.crons.create.mutate({
    name: "manual",
    spec: { kind: "shell", command: commandFor("manual", 0.5), overlap: "queue" },
  });

  return {
    async step() {
      const run = await company.api.crons.runNow
        .mutate(manual)
        .catch(unlessRefused("already_running", "too_many_edits"));
      if (run) ledger.enter("run", String(run.runId)).acknowledged = true;
      await setTimeout(dice.below(1500));
    },

    async finish() {
      for (const { id } of scheduled)
        await company.api.crons.pause.mutate({ id, paused: true }).catch(unlessRefused("too_many_edits"));
    },
  };
}
