import type { IncomingMessage } from "node:http";

/** Browsers say where a write comes from. Scripts say nothing, and carry no cookie that they were not given. */
export function isCrossOriginWrite(
  { method, headers }: IncomingMessage,
  publicUrl: string | undefined,
): boolean {
  if (method === "GET" || method === "HEAD") return false;
  const { origin, host } = headers;
  if (origin === undefined) return ["cross-site", "same-site"].includes(String(headers["sec-fetch-site"]));
  if (!URL.canParse(origin)) return true;
  const from = new URL(origin);
  // On the public host the scheme counts too.
  if (publicUrl && from.host === new URL(publicUrl).host) return from.origin !== publicUrl;
  return from.host !== host;
}
