import { z } from "zod";
import { nameSecrets, secretNames } from "../config/named-secrets.ts";
import type { Context } from "../context.ts";
import { type cronRef, loadCron } from "./load.ts";
import { cronSpec, specOf } from "./spec.ts";

/** What only the owner may read of a job. */
export const cronDefinition = z.object({
  revision: z.int(),
  spec: cronSpec,
  secrets: secretNames,
});

export async function readDefinition(
  ctx: Context,
  { id }: z.output<typeof cronRef>,
): Promise<z.output<typeof cronDefinition>> {
  const cron = await loadCron(ctx, id);
  return { revision: cron.revision, spec: specOf(cron), secrets: nameSecrets(ctx, cron) };
}
