import type { IncomingMessage, ServerResponse } from "node:http";
import type { Env } from "@jarvis/core";

export { sendJson } from "@jarvis/api";

const GOODBYE_MS = 1000;

export type Handler = (req: IncomingMessage, res: ServerResponse) => Promise<void>;

/** The request's path and query. The host is a stand-in: the Host header is not to be trusted. */
export function urlOf(req: IncomingMessage): URL {
  return new URL(`http://jarvis${req.url?.startsWith("/") ? req.url : "/"}`);
}

export function redirect(res: ServerResponse, location: string): void {
  res.writeHead(302, { location }).end();
}

/** Ends a stream that has been told to end. It has a moment to say so, which one with a stalled client never does. */
export function hangUp(res: ServerResponse): void {
  // A plain close would wait, in the kernel, behind all that is unsent.
  setTimeout(() => res.writableFinished || res.socket?.resetAndDestroy(), GOODBYE_MS).unref();
}

export function isHttps({ PUBLIC_URL }: Env): boolean {
  return PUBLIC_URL?.startsWith("https:") ?? false;
}
