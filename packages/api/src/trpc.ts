import { type Actor, type Context, Refusal } from "@jarvis/core";
import { initTRPC, TRPCError } from "@trpc/server";
import { fromRefusal, publicMessage, refusalOf } from "./errors.ts";

export interface Meta {
  /** Who may call the procedure. The owner always may. */
  access: "owner" | "agent" | "public";
}

const ALLOWED: Record<Meta["access"], Actor["kind"][]> = {
  owner: ["owner"],
  agent: ["owner", "key"],
  public: ["owner", "key", "anonymous"],
};

const HEARTBEAT_MS = 25_000;

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    // Stack traces stay out of responses, whatever NODE_ENV is.
    isDev: false,
    sse: {
      ping: { enabled: true, intervalMs: HEARTBEAT_MS },
      client: { reconnectAfterInactivityMs: 2 * HEARTBEAT_MS + 5000 },
    },
    errorFormatter: ({ shape, error }) => ({
      ...shape,
      message: publicMessage(error),
      data: { ...shape.data, refusal: refusalOf(error)?.code ?? null },
    }),
  });

export const { router, createCallerFactory } = t;

export function requireAccess(actor: Actor, access: Meta["access"]): void {
  if (ALLOWED[access].includes(actor.kind)) return;
  throw actor.kind === "anonymous"
    ? new TRPCError({ code: "UNAUTHORIZED", message: "Sign in, or send a valid x-agent-key." })
    : new TRPCError({ code: "FORBIDDEN", message: "Only the owner may do this." });
}

/** The only way to make a procedure. It is the owner's alone unless its `meta` says otherwise. */
export const procedure = t.procedure.use(async ({ ctx, meta, next }) => {
  requireAccess(ctx.actor, meta?.access ?? "owner");
  const result = await next();
  if (!result.ok && result.error.cause instanceof Refusal) throw fromRefusal(result.error.cause);
  return result;
});

/** For calls that should stop when their client goes away. A direct caller has no signal. */
export function orNever(signal: AbortSignal | undefined): AbortSignal {
  return signal ?? new AbortController().signal;
}
