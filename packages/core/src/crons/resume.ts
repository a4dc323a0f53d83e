import type { Context } from "../context.ts";
import { write } from "../write.ts";
import { advanceRuns } from "./local/queue.ts";

/** At start-up, before the worker. */
export function resumeCrons(ctx: Context): Promise<void> {
  return write(ctx, (w) => advanceRuns(w));
}
