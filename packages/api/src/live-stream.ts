// `live.events` in tRPC's wire format. Every open page holds one, and tRPC's own writer is five times as slow.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Context } from "@jarvis/core";
import { getTRPCErrorFromUnknown, getTRPCErrorShape } from "@trpc/server";
import { logUnexpected } from "./errors.ts";
import { goneFrom, sendEvents } from "./event-stream.ts";
import { appRouter, createCaller } from "./root.ts";
import { untracked } from "./untracked.ts";

const PATH = "live.events";
const PLAIN_INPUT = /^\{(?:"lastEventId":"(\d+)")?\}$/;
const { _config: config } = appRouter._def;

function named(event: string, data: string = ""): string {
  return `event: ${event}\ndata: ${data}\n\n`;
}

/** Returns undefined, and leaves the request to tRPC, unless it is a plain call of that procedure. */
export function serveLiveEvents(
  ctx: Context,
  req: IncomingMessage,
  res: ServerResponse,
  { pathname, searchParams }: URL,
): Promise<void> | undefined {
  if (pathname !== `/api/trpc/${PATH}` || req.method !== "GET") return undefined;
  const input = PLAIN_INPUT.exec(searchParams.get("input") ?? "{}");
  if (!input || [...searchParams.keys()].some((name) => name !== "input")) return undefined;
  const lastEventId = req.headers["last-event-id"]?.toString() ?? input[1];
  const gone = goneFrom(res);
  return sendEvents(res, textsOf(ctx, lastEventId || undefined, gone), named("ping"), gone);
}

async function* textsOf(
  ctx: Context,
  lastEventId: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<string> {
  yield named("connected", JSON.stringify(config.sse?.client));
  try {
    for await (const frame of untracked(await createCaller(ctx, { signal }).live.events({ lastEventId })))
      yield `data: ${JSON.stringify(frame)}\nid: ${frame.cursor}\n\n`;
    yield named("return");
  } catch (thrown) {
    const error = getTRPCErrorFromUnknown(thrown);
    logUnexpected(ctx, error, PATH);
    const shape: unknown = getTRPCErrorShape({
      config,
      error,
      ctx,
      type: "subscription",
      path: PATH,
      input: undefined,
    });
    yield named("serialized-error", JSON.stringify(shape));
  }
}
