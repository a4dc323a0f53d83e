import { z } from "zod";
import type { Context } from "../../context.ts";
import { findHost } from "./folder.ts";

export const hostStatus = z.object({
  /** When none is found, the first place that was tried. */
  folder: z.string(),
  found: z.boolean(),
  /** A file that cannot be read, by its path from the folder. What was last read of it stays. */
  fault: z.object({ file: z.string(), message: z.string() }).nullable(),
  /** A sentence for each task that is left out of a list that is otherwise good. */
  leftOut: z.array(z.string()),
  /** Bytes of the log, during a long read. */
  reading: z.object({ done: z.int(), total: z.int() }).nullable(),
});
export type HostStatus = z.output<typeof hostStatus>;

export async function readHostStatus(ctx: Context): Promise<HostStatus> {
  return { ...(await findHost(ctx.env)), ...ctx.host.status };
}
