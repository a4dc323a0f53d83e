import { z } from "zod";
import type { Context } from "../context.ts";
import { hasModel } from "../models/connections.ts";
import { hasSample } from "../sample/sample.ts";
import { readSettings, settings } from "../settings/settings.ts";

/** What every page needs to know. */
export const overview = settings.extend({
  hasModel: z.boolean(),
  hasSample: z.boolean(),
  /** The settings that a variable overrides. */
  overridden: z.object({ password: z.boolean(), dailyCapUsd: z.boolean(), dailyChatUsd: z.boolean() }),
});

export async function readOverview(ctx: Context): Promise<z.output<typeof overview>> {
  const { VIEWER_PASSWORD, DAILY_CAP_USD, JARVIS_MAP_DAILY_CAP_USD } = ctx.env;
  return {
    ...(await readSettings(ctx)),
    hasModel: await hasModel(ctx),
    hasSample: await hasSample(ctx),
    overridden: {
      password: VIEWER_PASSWORD !== undefined,
      dailyCapUsd: DAILY_CAP_USD !== undefined,
      dailyChatUsd: JARVIS_MAP_DAILY_CAP_USD !== undefined,
    },
  };
}
