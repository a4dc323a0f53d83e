import { type Actor, type Context, isDiskFull, Refusal } from "@jarvis/core";
import { initTRPC, TRPCError } from "@trpc/server";
import { requireShallow } from "./body.ts";
import { fromRefusal, publicMessage, refusalOf, statusOf } from "./errors.ts";
import { onceFor } from "./once.ts";

/** Who may call a procedure. The owner always may. */
export type Access = "owner" | "agent" | "reader" | "guest" | "run" | "public";

interface Meta {
  access: Access;
}

const ALLOWED: Record<Access, Actor["kind"][]> = {
  owner: ["owner"],
  agent: ["owner", "key"],
  reader: ["owner", "key", "reader"],
  guest: ["owner", "guest"],
  run: ["owner", "run"],
  public: ["owner", "key", "reader", "guest", "anonymous"],
};

const FORBIDDEN: Partial<Record<Actor["kind"], string>> = {
  key: "An agent key may not do this.",
  reader: "A read-only key may not do this.",
  guest: "A guest may not do this.",
  run: "A run's token may only add lines to its task's log.",
};

/** All that a run's token may call. */
const FOR_RUNS = "devTasks.log";

export const HEARTBEAT_MS = 25_000;

const t = initTRPC
  .context<Context & { idempotencyKey?: string }>()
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
      data: { ...shape.data, httpStatus: statusOf(error), refusal: refusalOf(error)?.code ?? null },
    }),
  });

export const { router, createCallerFactory } = t;

export function hasAccess(actor: Actor, access: Access): boolean {
  return ALLOWED[access].includes(actor.kind);
}

export function requireAccess(actor: Actor, ...accesses: Access[]): void {
  if (accesses.some((access) => hasAccess(actor, access))) return;
  throw actor.kind === "anonymous"
    ? new TRPCError({ code: "UNAUTHORIZED", message: "Sign in, or send a valid x-agent-key." })
    : new TRPCError({ code: "FORBIDDEN", message: FORBIDDEN[actor.kind] });
}

function admitRun({ grant }: Extract<Actor, { kind: "run" }>): void {
  if (!grant.isLive) throw new TRPCError({ code: "UNAUTHORIZED", message: "The token's turn has ended." });
  // Counted here, since one request can be a batch of calls.
  if (!grant.takeLine())
    throw new TRPCError({ code: "TOO_MANY_REQUESTS", message: "A turn may log 60 lines a minute." });
}

/** The only way to make a procedure. It is the owner's alone unless its `meta` says otherwise. */
export const procedure = t.procedure.use(async ({ ctx, meta, type, path, getRawInput, next }) => {
  if (ctx.actor.kind === "run" && path === FOR_RUNS) admitRun(ctx.actor);
  else requireAccess(ctx.actor, meta?.access ?? "owner");
  const key = type === "mutation" ? ctx.idempotencyKey : undefined;
  // A receipt stands for one write. Those open to agent keys make exactly one, and return no secret.
  if (key && meta?.access !== "agent")
    throw new TRPCError({
      code: "BAD_REQUEST",
      message: "Idempotency-Key: this procedure does not take one",
    });
  const input = requireShallow(await getRawInput());
  const result = await (key ? next({ ctx: { once: onceFor(key, [path, input]) } }) : next());
  if (!result.ok && result.error.cause instanceof Refusal) throw fromRefusal(result.error.cause);
  if (!result.ok && result.error.code === "INTERNAL_SERVER_ERROR" && isDiskFull(result.error))
    throw fromRefusal(new Refusal("disk_full"));
  return result;
});

/** For calls that should stop when their client goes away. A direct caller has no signal. */
export function orNever(signal: AbortSignal | undefined): AbortSignal {
  return signal ?? new AbortController().signal;
}
