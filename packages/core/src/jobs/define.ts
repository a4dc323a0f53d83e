import type { Prisma } from "@jarvis/db";
import type { z } from "zod";
import type { Context } from "../context.ts";
import type { Write } from "../write.ts";
import type { Trouble } from "./trouble.ts";

/** Kept apart from its handler, so that a write can enqueue work without importing it. */
export interface JobKind<P extends Prisma.InputJsonObject> {
  name: string;
  payload: z.ZodType<P>;
}

export interface JobRun {
  key: string;
  subject: string;
  /** Aborts when the job is cancelled or the server stops. */
  signal: AbortSignal;
  /** What an earlier run of this job saved. */
  note: string | null;
  saveNote(note: string): Promise<void>;
}

interface Behaviour<P> {
  /** May run again after a crash, so it checks that its work is still wanted, and writes conditionally. */
  run(ctx: Context, payload: P, run: JobRun): Promise<void>;
  /** For a link in a chain, such as a schedule, that one bad minute must not end: a passing fault is never final. */
  neverGivesUp?: boolean;
  /** In the transaction that leaves the job waiting. */
  onWaiting?(w: Write, payload: P, trouble: Trouble): Promise<void>;
  /** In the transaction that marks the job as failed for good. */
  onFailed?(w: Write, payload: P, trouble: Trouble): Promise<void>;
  /** In the transaction in which the owner retries a failed job. */
  onRetried?(w: Write, payload: P): Promise<void>;
}

export type JobHandler = { kind: string } & Required<Behaviour<unknown>>;
export type JobHandlers = ReadonlyMap<string, JobHandler>;

export function handleJob<P extends Prisma.InputJsonObject>(
  kind: JobKind<P>,
  behaviour: Behaviour<P>,
): JobHandler {
  const read = (payload: unknown): P => kind.payload.parse(payload);
  return {
    kind: kind.name,
    neverGivesUp: behaviour.neverGivesUp ?? false,
    run: async (ctx, payload, run) => behaviour.run(ctx, read(payload), run),
    onWaiting: async (w, payload, trouble) => behaviour.onWaiting?.(w, read(payload), trouble),
    onFailed: async (w, payload, trouble) => behaviour.onFailed?.(w, read(payload), trouble),
    onRetried: async (w, payload) => behaviour.onRetried?.(w, read(payload)),
  };
}
