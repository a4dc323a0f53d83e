// Server-sent events, written straight to the socket. Web streams would take several times as long for each client.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { HEARTBEAT_MS } from "./trpc.ts";

const HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-store, no-transform",
  // For nginx, which would otherwise hold the events back.
  "x-accel-buffering": "no",
};

/** Aborts when the client has gone. */
export function goneFrom(res: ServerResponse): AbortSignal {
  const gone = new AbortController();
  if (res.closed) gone.abort();
  res.once("close", () => gone.abort());
  return gone.signal;
}

/** Takes the next text only when the client has room for it, so one that stops reading costs no memory. */
export async function sendEvents(
  res: ServerResponse,
  texts: AsyncIterable<string | Buffer>,
  heartbeat: string,
  gone: AbortSignal,
): Promise<void> {
  res.writeHead(200, HEADERS);
  if (res.req.method === "HEAD") return void res.end();
  const beating = setInterval(() => res.writableNeedDrain || res.write(heartbeat), HEARTBEAT_MS);
  try {
    for await (const text of texts) if (!res.write(text)) await once(res, "drain", { signal: gone });
  } catch (error) {
    if (!gone.aborted) throw error;
  } finally {
    clearInterval(beating);
    res.end();
  }
}
