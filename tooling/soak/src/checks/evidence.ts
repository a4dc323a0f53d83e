import type { TestRepository } from "@jarvis/core/testing/builds";
import type { Database } from "../database.ts";
import type { Ledger } from "../ledger.ts";

/** All that a soak leaves, once the last server has stopped. */
export interface Evidence {
  db: Database;
  ledger: Pick<Ledger, "sent" | "surprises">;
  repository: TestRepository;
  /** The folder of the files that the jobs' commands append to. */
  witnesses: string;
  /** What the servers printed. */
  output: string;
  /** Every process that the servers started has one of these in its command line. */
  folders: string[];
  /** How often each kind of work was cut short, and each of the model's faults happened. */
  counts: Map<string, number>;
}

/** Returns what is wrong. */
export type Check = (evidence: Evidence) => string[];
