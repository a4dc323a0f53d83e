import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { FOR_DOCUMENTS } from "./headers.ts";
import { urlOf } from "./http.ts";

const CHUNK = /^\/_next\/static\/chunks\/([\w.~-]+\.(js|css))$/;
/** As every browser names it. A client that gives it a weight gets gzip. */
const ACCEPTS_BROTLI = /\bbr\s*(?:,|$)/;

/** Sends the build's Brotli copy of a script or style sheet. False leaves the request to Next, which has only gzip. */
export async function sendCompressed(
  webApp: string,
  req: IncomingMessage,
  res: ServerResponse,
): Promise<boolean> {
  const [, name, kind] = CHUNK.exec(urlOf(req).pathname) ?? [];
  if (!name || req.method !== "GET" || !ACCEPTS_BROTLI.test(req.headers["accept-encoding"] ?? ""))
    return false;
  const body = await readFile(path.join(webApp, ".next/static/chunks", `${name}.br`)).catch(() => undefined);
  if (!body) return false;
  for (const header of FOR_DOCUMENTS) res.removeHeader(header);
  res.writeHead(200, {
    "content-type": `text/${kind === "js" ? "javascript" : "css"}; charset=utf-8`,
    "content-encoding": "br",
    "content-length": body.length,
    // Its name changes with its content.
    "cache-control": "public, max-age=31536000, immutable",
    vary: "Accept-Encoding",
  });
  res.end(body);
  return true;
}
