import type { Channel } from "@jarvis/db";
import { z } from "zod";
import { HOUR, MINUTE } from "../clock.ts";

/** Why a channel is broken. The web app has a sentence and a remedy for each. */
const faultReason = z.enum([
  "unreachable",
  "rate_limited",
  "denied",
  "refused",
  "conflict",
  "bad_address",
  "lost_secret",
  "unsubscribed",
  "signed_out",
]);
export type FaultReason = z.output<typeof faultReason>;

export const channelProblem = z.object({ reason: faultReason, detail: z.string().nullable() });

export const HEALTHY = { retryAt: null, failures: 0, fault: null, detail: null };

/** A request that a service did not take. Its detail holds no secret. */
export class Fault extends Error {
  constructor(
    readonly reason: FaultReason,
    readonly detail: string | null = null,
    /** How long the service asked us to wait. */
    readonly waitMs: number = 0,
  ) {
    super(detail ?? reason);
  }

  /** After this many failures in a row, the first of them being 1. */
  pauseMs(failures: number): number {
    const backoff = [5000, 30_000, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE][failures - 1] ?? HOUR;
    return Math.max(this.waitMs, backoff);
  }
}

/** For `catch`: a fault becomes the result, and anything else goes on. */
export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

/** Only the owner can mend it. Discord bans an address that goes on calling a deleted webhook. */
export function isStopped({ kind, fault }: Channel): boolean {
  if (fault === "denied") return kind === "discord";
  return ["lost_secret", "bad_address", "unsubscribed", "signed_out"].includes(fault ?? "");
}
