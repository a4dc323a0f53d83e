// The figures that a host's script sends every few minutes. Only the latest are kept, as they were sent.
import { z } from "zod";
import { later, MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { LIMITS, nestsWithin, textInput } from "../limits.ts";
import { storedAs } from "../settings/stored.ts";
import { write } from "../write.ts";

const STALE_AFTER_MS = 15 * MINUTE;

const stored = z.object({ json: z.string(), updatedAt: z.string() });
const latest = storedAs("systemMetrics", stored);

export const metricsInput = z.object({
  json: textInput(LIMITS.metrics).refine((text) => {
    try {
      return nestsWithin(JSON.parse(text), LIMITS.metricsDepth);
    } catch {
      return false;
    }
  }, `must be JSON, nested at most ${LIMITS.metricsDepth} deep`),
});

export function reportMetrics(ctx: Context, { json }: z.output<typeof metricsInput>): Promise<void> {
  return write(ctx, (w) => latest.save(w, { json, updatedAt: w.now }));
}

export const metricsView = stored.extend({ stale: z.boolean() }).nullable();

export async function readMetrics(ctx: Context): Promise<z.output<typeof metricsView>> {
  const metrics = await latest.read(ctx);
  if (!metrics) return null;
  return { ...metrics, stale: Date.parse(later(metrics.updatedAt, STALE_AFTER_MS)) < ctx.clock.now() };
}
