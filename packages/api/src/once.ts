import { createHash } from "node:crypto";
import { type Context, idInput } from "@jarvis/core";
import { TRPCError } from "@trpc/server";

/** For the value of an `Idempotency-Key` header, and whatever tells its request from another. */
export function onceFor(key: string | undefined, request: unknown[]): Context["once"] {
  if (!key) return undefined;
  if (!idInput.safeParse(key).success)
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "Idempotency-Key: must be text of at most 200 characters",
    });
  return { key, request: createHash("sha256").update(JSON.stringify(request)).digest("base64url") };
}
