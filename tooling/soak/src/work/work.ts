import { setTimeout } from "node:timers/promises";
import { inspect } from "node:util";
import { isTRPCClientError } from "@trpc/client";
import type { Company } from "../company.ts";
import type { Dice } from "../dice.ts";
import type { Ledger } from "../ledger.ts";

export interface Scene {
  company: Company;
  ledger: Ledger;
  dice: Dice;
}

/** One kind of work, as its owner or a script would ask for it. */
export interface Work {
  /** Asks for a little more. */
  step(): Promise<void>;
  /** Once the faults are over: does what waits for the owner, such as a retry. */
  finish?(): Promise<void>;
}

/** Steps until `over` aborts. Only a kill excuses an error. */
export async function keepAt(
  work: Work,
  { company, ledger }: Omit<Scene, "dice">,
  over: AbortSignal,
): Promise<void> {
  while (!over.aborted) {
    const { api, isUp } = company;
    if (!isUp) await setTimeout(10);
    else
      await work.step().catch((error: unknown) => {
        const wasAnswered = isTRPCClientError(error) && error.data !== undefined;
        if (wasAnswered || (company.isUp && company.api === api)) ledger.surprises.push(inspect(error));
      });
  }
}

/** For `catch`: these refusals are the right answer at times. */
export function unlessRefused(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    const { refusal } = (error as { data?: { refusal?: string } }).data ?? {};
    if (!refusal || !codes.includes(refusal)) throw error;
  };
}
