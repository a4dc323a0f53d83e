import type { Check } from "./evidence.ts";
import { brokenBuilds, stuck, unfinished } from "./progress.ts";
import { corruption, wrongTotals } from "./storage.ts";
import { orphans, repeatedMerges, repeatedRuns, untidyRepository } from "./witnessed.ts";
import { doubledInDebates, doubledWrites, lostWrites } from "./writes.ts";

export const CHECKS = {
  "Every acknowledged write is there": lostWrites,
  "No write is stored twice": doubledWrites,
  "A debate has one of each turn, resolution and task": doubledInDebates,
  "No run started twice": repeatedRuns,
  "Each task is merged once": repeatedMerges,
  "The repository is left tidy": untidyRepository,
  "No kill failed a build": brokenBuilds,
  "No work is stuck": stuck,
  "What failed finishes when it is retried": unfinished,
  "No process is orphaned": orphans,
  "Totals and indexes equal a recount": wrongTotals,
  "The database is sound": corruption,
  "Nothing went wrong in plain view": ({ ledger, output }) => [
    ...ledger.surprises,
    ...output.split("\n").filter((line) => line && !line.startsWith("Jarvis Bridge is running at")),
  ],
  "Every kind of work and fault happened": ({ counts }) =>
    [...counts].filter(([, count]) => count === 0).map(([kind]) => `Never: ${kind}`),
} satisfies Record<string, Check>;
