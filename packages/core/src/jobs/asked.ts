// Work that is done when somebody asks, and then kept. Its row names the one job that may write to it, in `jobKey`.
import type { Prisma } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Reader } from "../context.ts";
import type { Write } from "../write.ts";
import type { JobKind } from "./define.ts";
import { cancelJobs, enqueue } from "./queue.ts";
import { problem } from "./trouble.ts";

interface Asked {
  jobKey: string | null;
}

/** A text, with a digest of what it was written from. */
interface Kept extends Asked {
  text: string | null;
  digest: string | null;
  writtenAt: string | null;
}

/** Puts a new job in the place of the row's own, if it has one. Returns the key, for the row. */
export async function askAnew<P extends Prisma.InputJsonObject>(
  w: Write,
  { jobKey }: Asked,
  kind: JobKind<P>,
  job: { subject: string; payload: P },
): Promise<string> {
  if (jobKey) await cancelJobs(w, job.subject, { key: jobKey });
  const key = `${kind.name}:${nanoid()}`;
  await enqueue(w, kind, { ...job, key });
  return key;
}

/** Null if the row has no job. `problem` is why it waits or has failed. */
export async function progressOf(
  r: Reader,
  { jobKey }: Asked,
): Promise<{ state: "pending" | "failed"; problem: z.output<typeof problem> } | null> {
  const job = jobKey ? await r.db.job.findUnique({ where: { key: jobKey } }) : null;
  return (
    job && { state: job.state === "failed" ? "failed" : "pending", problem: problem.parse(job.reason && job) }
  );
}

/** False while it is being written, and for as long as `digest` is what it was written from. */
export async function needsWriting(r: Reader, kept: Kept, digest: string): Promise<boolean> {
  const progress = await progressOf(r, kept);
  return progress ? progress.state === "failed" : kept.digest !== digest;
}

export function isStale(kept: Kept, digest: string): boolean {
  return kept.digest !== null && kept.digest !== digest;
}

export const keptText = z.object({
  /** Null until the first has been written. */
  text: z.string().nullable(),
  writtenAt: z.string().nullable(),
  pending: z.boolean(),
  /** What it was written from has changed since. */
  stale: z.boolean(),
  problem,
});
export type KeptText = z.output<typeof keptText>;

export async function readKeptText(r: Reader, kept: Kept, digest: string): Promise<KeptText> {
  const progress = await progressOf(r, kept);
  return {
    ...{ text: kept.text, writtenAt: kept.writtenAt, stale: isStale(kept, digest) },
    pending: progress?.state === "pending",
    problem: progress?.problem ?? null,
  };
}
