// The limits that hold for a JSON body, whichever way it comes in.
import { LIMITS, nestsWithin } from "@jarvis/core";
import { TRPCError } from "@trpc/server";

export const BODY_TOO_LARGE = "The body is larger than 1 MB.";
export const BODY_TOO_DEEP = `body: is nested more than ${LIMITS.bodyDepth} deep`;

export function isTooDeep(body: unknown): boolean {
  return !nestsWithin(body, LIMITS.bodyDepth);
}

export function requireShallow(body: unknown): unknown {
  if (isTooDeep(body)) throw new TRPCError({ code: "BAD_REQUEST", message: BODY_TOO_DEEP });
  return body;
}
