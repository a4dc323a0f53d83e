// Jarvis Board's REST contract. Each route translates to and from procedures, and does nothing else.
import { Readable } from "node:stream";
import { type Context, idInput, LIMITS } from "@jarvis/core";
import { getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { Hono, type Context as HonoContext } from "hono";
import { streamSSE } from "hono/streaming";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import readRawBody from "raw-body";
import { z } from "zod";
import { BODY_TOO_DEEP, BODY_TOO_LARGE, requireShallow } from "../body.ts";
import { logUnexpected, publicMessage, refusalOf } from "../errors.ts";
import { onceFor } from "../once.ts";
import { createCaller } from "../root.ts";
import { HEARTBEAT_MS, requireAccess } from "../trpc.ts";
import { type Call, type Frame, partsOf, type Route } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

type Exchange = HonoContext<{ Bindings: Context; Variables: { route?: Route } }>;

export const restApp = new Hono<{ Bindings: Context; Variables: { route?: Route } }>({ strict: false });

for (const route of ROUTES) {
  const { method, path } = partsOf(route);
  restApp.on(method, path, (c) => serve(c, route));
}

restApp.notFound((c) => c.json({ error: "There is no such route." }, 404));

restApp.onError((thrown, c) => {
  const error = getTRPCErrorFromUnknown(thrown);
  logUnexpected(c.env, error, c.req.path);
  const refusal = refusalOf(error);
  const statuses = { idempotency_key_reused: 422, ...c.get("route")?.refusals };
  return c.json(
    {
      error: publicMessage(error),
      ...(refusal?.code === "duplicate_post" && { duplicate: true, existing_id: refusal.facts.existingId }),
      ...(refusal?.code === "posting_paused" && { paused: true }),
    },
    ((refusal && statuses[refusal.code]) ?? getHTTPStatusCodeFromError(error)) as ContentfulStatusCode,
  );
});

const pathInput = z.object({ id: idInput.default("") });

async function serve(c: Exchange, route: Route): Promise<Response> {
  c.set("route", route);
  // Before any body is read, so that a stranger learns nothing from validation errors.
  requireAccess(c.env.actor, ...route.access);
  const text = route.call.startsWith("GET") ? "" : await readBody(c.req.raw);
  const { id } = check(pathInput, c.req.param());
  const once = onceFor(c.req.header("idempotency-key"), [route.call, id, text]);
  const gone = new AbortController();
  const call: Call<unknown, unknown> = {
    api: createCaller(
      { ...c.env, once },
      {
        signal: gone.signal,
      },
    ),
    actor: c.env.actor,
    id,
    text,
    // An unset shell variable leaves a parameter with no value.
    query:
      route.query &&
      check(route.query, Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value))),
    body: route.body && check(route.body, parseJson(text)),
  };
  if ("stream" in route) return sendStream(c, await route.stream(call, c.req.header("last-event-id")), gone);
  const [status, body] = await route.handle(call);
  return body === undefined ? c.body(null, 204) : c.json(body, status as ContentfulStatusCode);
}

async function readBody({ body }: Request): Promise<string> {
  if (!body) return "";
  try {
    return await readRawBody(Readable.from(body), { limit: LIMITS.bodyBytes, encoding: true });
  } catch (error) {
    throw (error as readRawBody.RawBodyError).type === "entity.too.large"
      ? new TRPCError({ code: "PAYLOAD_TOO_LARGE", message: BODY_TOO_LARGE })
      : new TRPCError({ code: "BAD_REQUEST", message: "body: was cut short" });
  }
}

/** Shell scripts built on jq send null for a field that they have no value for. */
function parseJson(text: string): unknown {
  let body: unknown;
  try {
    body = JSON.parse(text.trim() || "{}", (_, value: unknown) => value ?? undefined);
  } catch (error) {
    const message = error instanceof RangeError ? BODY_TOO_DEEP : "body: is not valid JSON";
    throw new TRPCError({ code: "BAD_REQUEST", message });
  }
  return requireShallow(body);
}

function check<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, {
    error: ({ code, input }) => (code === "invalid_type" && input === undefined ? "is required" : undefined),
  });
  if (!result.success) throw new TRPCError({ code: "BAD_REQUEST", cause: result.error });
  return result.data;
}

function sendStream(c: Exchange, frames: AsyncIterable<Frame>, gone: AbortController): Response {
  // Hono answers a HEAD by making the GET's reply and dropping its body, which would leave the stream open.
  if (c.req.method === "HEAD") return c.body(null, 200, { "content-type": "text/event-stream" });
  return streamSSE(c, async (stream) => {
    stream.onAbort(() => gone.abort());
    const heartbeat = setInterval(() => void stream.write(": heartbeat\n\n"), HEARTBEAT_MS);
    try {
      for await (const { id, data } of frames)
        await stream.writeSSE({ id: id?.toString(), data: JSON.stringify(data) });
    } catch (error) {
      // The stream just ends. If its key has been revoked, the client's next attempt is told so.
      logUnexpected(c.env, getTRPCErrorFromUnknown(error), c.req.path);
    } finally {
      clearInterval(heartbeat);
    }
  });
}
