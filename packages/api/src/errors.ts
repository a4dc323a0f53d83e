import { type Context, Refusal, type RefusalKind } from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { ZodError } from "zod";

const CODES: Record<RefusalKind, TRPCError["code"]> = {
  invalid: "BAD_REQUEST",
  forbidden: "FORBIDDEN",
  not_found: "NOT_FOUND",
  conflict: "CONFLICT",
  too_fast: "TOO_MANY_REQUESTS",
  no_room: "SERVICE_UNAVAILABLE",
};

/** tRPC has no code of its own for it. */
export const INSUFFICIENT_STORAGE = 507;

export function statusOf(error: TRPCError): number {
  return refusalOf(error)?.kind === "no_room" ? INSUFFICIENT_STORAGE : getHTTPStatusCodeFromError(error);
}

export function fromRefusal(refusal: Refusal): TRPCError {
  return new TRPCError({ code: CODES[refusal.kind], message: refusal.message, cause: refusal });
}

export function refusalOf(error: TRPCError): Refusal | undefined {
  return error.cause instanceof Refusal ? error.cause : undefined;
}

/** What a client is told. An unexpected error's own text could hold anything, so it goes only to the log. */
export function publicMessage(error: TRPCError): string {
  if (error.code === "INTERNAL_SERVER_ERROR")
    return "Something went wrong on the server. Its log has the cause.";
  if (!(error.cause instanceof ZodError)) return error.message;
  return error.cause.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`)
    .join("; ");
}

export function logUnexpected({ log }: Context, error: TRPCError, path: string | undefined): void {
  if (error.code === "INTERNAL_SERVER_ERROR")
    log.error({ err: error.cause ?? error, path }, "A request failed");
}
