// Which coding agent a project uses.
import { z } from "zod";
import type { Reader } from "../context.ts";
import { LIMITS, verbatimText } from "../limits.ts";

const argv = z
  .array(verbatimText(LIMITS.command))
  .max(LIMITS.variables)
  .refine(([program]) => program?.trim(), "must name a program");

export const codingAgent = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("command"), implement: argv, review: argv }),
]);
export type CodingAgent = z.output<typeof codingAgent>;

/** Where a command sends the code is known only to the owner who wrote it. */
export function usesHostedModel(_r: Reader, _agent: CodingAgent): Promise<boolean> {
  return Promise.resolve(false);
}
