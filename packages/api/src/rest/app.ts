// Jarvis Board's REST contract. Each route translates to and from procedures, and does nothing else.
import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape } from "node:querystring";
import { type Context, idInput, LIMITS } from "@jarvis/core";
import { getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import readRawBody from "raw-body";
import { z } from "zod";
import { BODY_TOO_DEEP, BODY_TOO_LARGE, requireShallow } from "../body.ts";
import { logUnexpected, publicMessage, refusalOf, statusOf } from "../errors.ts";
import { goneFrom, sendEvents } from "../event-stream.ts";
import { onceFor } from "../once.ts";
import { createCaller } from "../root.ts";
import { requireAccess } from "../trpc.ts";
import { type Call, type Frame, partsOf, type Route } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

const PATTERNS = ROUTES.map((route) => {
  const { method, path } = partsOf(route);
  return {
    route,
    pattern: new RegExp(`^${method} ${path.replace(".", "\\.").replace(":id", "([^/]+)")}/?$`),
  };
});

const pathInput = z.object({ id: idInput.default("") });

export async function serveRest(
  ctx: Context,
  req: IncomingMessage,
  res: ServerResponse,
  url: URL,
): Promise<void> {
  const line = `${req.method === "HEAD" ? "GET" : String(req.method)} ${url.pathname}`;
  const found = PATTERNS.find(({ pattern }) => pattern.test(line));
  if (!found) return sendJson(res, 404, { error: "There is no such route." });
  const { route, pattern } = found;
  try {
    // Before any body is read, so that a stranger learns nothing from validation errors.
    requireAccess(ctx.actor, ...route.access);
    const text = route.call.startsWith("GET") ? "" : await readBody(req);
    const { id } = check(pathInput, { id: pattern.exec(line)?.slice(1).map(unescape)[0] });
    const once = onceFor(req.headers["idempotency-key"]?.toString(), [route.call, id, text]);
    const callUntil = (signal?: AbortSignal): Call<unknown, unknown> => ({
      api: createCaller({ once, ...ctx }, { signal }),
      actor: ctx.actor,
      id,
      text,
      query: route.query && check(route.query, queryOf(url)),
      body: route.body && check(route.body, parseJson(text)),
    });
    if ("handle" in route) return sendJson(res, ...(await route.handle(callUntil())));
    const gone = goneFrom(res);
    const frames = await route.stream(callUntil(gone), req.headers["last-event-id"]?.toString());
    await sendEvents(res, bytesOf(frames), ": heartbeat\n\n", gone);
  } catch (thrown) {
    const error = getTRPCErrorFromUnknown(thrown);
    logUnexpected(ctx, error, url.pathname);
    // A stream just ends. If its key has been revoked, the client's next attempt is told so.
    if (!res.headersSent) sendError(res, route, error);
  }
}

export function sendJson(res: ServerResponse, status: number, body?: unknown): void {
  if (body === undefined) return void res.writeHead(204).end();
  const bytes = Buffer.from(JSON.stringify(body));
  res.writeHead(status, { "content-type": "application/json", "content-length": bytes.length }).end(bytes);
}

function sendError(res: ServerResponse, route: Route, error: TRPCError): void {
  const refusal = refusalOf(error);
  const statuses = { idempotency_key_reused: 422, ...route.refusals };
  sendJson(res, (refusal && statuses[refusal.code]) ?? statusOf(error), {
    error: publicMessage(error),
    ...(refusal?.code === "duplicate_post" && { duplicate: true, existing_id: refusal.facts.existingId }),
    ...(refusal?.code === "posting_paused" && { paused: true }),
  });
}

/** The first value of each name. An unset shell variable leaves a parameter with no value. */
function queryOf({ searchParams }: URL): Record<string, string> {
  return Object.fromEntries([...searchParams].reverse().filter(([, value]) => value));
}

async function readBody(req: IncomingMessage): Promise<string> {
  try {
    return await readRawBody(req, { limit: LIMITS.bodyBytes, encoding: true });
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

/** A frame that many clients share is encoded once. */
const encoded = new WeakMap<Frame, Buffer>();

async function* bytesOf(frames: AsyncIterable<Frame>): AsyncGenerator<Buffer> {
  for await (const frame of frames) {
    const { id, data } = frame;
    const bytes =
      encoded.get(frame) ??
      Buffer.from(`data: ${JSON.stringify(data)}\n${id === undefined ? "" : `id: ${id}\n`}\n`);
    encoded.set(frame, bytes);
    yield bytes;
  }
}
