import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Env } from "@jarvis/core";

/** Browsers say where a write comes from. Scripts say nothing, and carry no cookie that they were not given. */
export function isCrossOriginWrite({ method, headers }: IncomingMessage, { PUBLIC_URL, HOST }: Env): boolean {
  if (method === "GET" || method === "HEAD") return false;
  const { origin, host } = headers;
  if (origin === undefined) return ["cross-site", "same-site"].includes(String(headers["sec-fetch-site"]));
  if (!URL.canParse(origin)) return true;
  const from = new URL(origin);
  // On the public host the scheme counts too.
  if (PUBLIC_URL && from.host === new URL(PUBLIC_URL).host) return from.origin !== PUBLIC_URL;
  // A site that points its own name at this machine has no cookie, but could try passwords from the owner's browser.
  // Listening on every address says nothing of who can reach it: a container does, behind a port on loopback.
  if (!PUBLIC_URL && from.hostname !== HOST.toLowerCase() && comesFromDns(from.hostname)) return true;
  return from.host !== host;
}

function comesFromDns(hostname: string): boolean {
  return !isIP(hostname.replace(/^\[|\]$/g, "")) && !/(?:^|\.)localhost$/.test(hostname);
}
