import { z } from "zod";
import type { Context } from "../context.ts";
import { type cronRef, loadCron } from "./load.ts";
import { openSecrets } from "./secrets.ts";
import { cronSpec, specOf } from "./spec.ts";

/** What only the owner may read of a job. */
export const cronDefinition = z.object({
  revision: z.int(),
  spec: cronSpec,
  /** One that is `lost` was sealed with another `secrets.json`, and must be entered again. */
  secrets: z.array(z.object({ name: z.string(), lost: z.boolean() })),
});

export async function readDefinition(
  ctx: Context,
  { id }: z.output<typeof cronRef>,
): Promise<z.output<typeof cronDefinition>> {
  const cron = await loadCron(ctx, id);
  const secrets = [...openSecrets(ctx, cron)].map(([name, value]) => ({ name, lost: value === null }));
  return { revision: cron.revision, spec: specOf(cron), secrets };
}
