import { readFileSync } from "node:fs";
import { z } from "zod";

const control = z.object({
  port: z.int(),
  token: z.string(),
  /** The address that people type. */
  url: z.string(),
  /** A server that was started before an upgrade has not written it. */
  pid: z.int().positive().optional(),
});
export type Control = z.output<typeof control>;

/** What a running server, or one that was killed, has written into its data folder. */
export function readControl(file: string): Control | null {
  try {
    return control.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
    throw error;
  }
}
