// The one way in which a request reaches a service, and what its answer means.
import type { Channel } from "@jarvis/db";
import { parseJson, retryAfterMs } from "@jarvis/llm";
import { z } from "zod";
import { actorForLogin } from "../../access/logins.ts";
import type { Reader } from "../../context.ts";
import { clipLine } from "../../text/clip.ts";
import { Fault, type FaultReason } from "../fault.ts";
import { openTarget, secretsOf, type Target } from "../target.ts";
import { SERVICES } from "./index.ts";
import type { Request } from "./service.ts";

const TIMEOUT_MS = 15_000;
const MAX_DETAIL = 200;

/** Each of the services has its own names for these. */
const refusal = z
  .object({
    message: z.string(),
    description: z.string(),
    error: z.string(),
    retry_after: z.number(),
    parameters: z.object({ retry_after: z.number().optional() }),
  })
  .partial()
  .catch({});

export interface Answer {
  json: unknown;
  /** Discord says when a request has used up the allowance, and for how long. */
  waitMs: number;
}

interface Options {
  signal?: AbortSignal;
  /** How long the service may hold the request on purpose. */
  holdMs?: number;
}

export function requireTarget(r: Reader, channel: Channel): Target {
  if (channel.fault === "unsubscribed") throw new Fault(channel.fault, channel.detail);
  const to = openTarget(r, channel);
  if (!to) throw new Fault("lost_secret");
  if (!/^https?:\/\//i.test(to.url) || !URL.canParse(to.url)) throw new Fault("bad_address");
  return to;
}

/** A login can also end without being deleted: it expires, or VIEWER_PASSWORD changes. */
export async function requireLogin(r: Reader, { loginId }: Channel): Promise<void> {
  if (loginId && (await actorForLogin(r, loginId)).kind !== "owner") throw new Fault("signed_out");
}

/** Throws a Fault unless the service took it. No redirect is followed, since that would take the secret elsewhere. */
export async function post(
  r: Reader,
  channel: Channel,
  { url, body, headers }: Request,
  { signal, holdMs = 0 }: Options = {},
): Promise<Answer> {
  const to = requireTarget(r, channel);
  const scrubber = r.scrubber.with(secretsOf(channel, to));
  const detail = (text: string): string => clipLine(scrubber.scrub(text), MAX_DETAIL);
  // Loaded on first use, since it is large. Bundled, it has only a default export.
  const { request } = (await import("undici")).default;
  const plain = JSON.stringify(body);
  const sent = (await SERVICES[channel.kind].encrypt?.(r, to, plain)) ?? { body: plain, headers };
  await requireLogin(r, channel);
  const reply = await request(url, {
    ...{ method: "POST", body: sent.body, signal, reset: true },
    ...{ headersTimeout: TIMEOUT_MS + holdMs, bodyTimeout: TIMEOUT_MS },
    headers: { "content-type": "application/json", "user-agent": "Jarvis-Bridge", ...sent.headers },
  })
    .then(async (response) => ({ ...response, text: await response.body.text() }))
    .catch((error: unknown) => {
      signal?.throwIfAborted();
      const { message, code = "" } = error as NodeJS.ErrnoException;
      throw new Fault("unreachable", detail(message || code));
    });

  const { statusCode: status, text } = reply;
  const json = parseJson(text);
  const isPage = text.trimStart().startsWith("<");
  if (status < 300 && !isPage) {
    const isSpent = reply.headers["x-ratelimit-remaining"] === "0";
    return { json, waitMs: isSpent ? retryAfterMs(String(reply.headers["x-ratelimit-reset-after"])) : 0 };
  }
  const said = refusal.parse(json);
  const wait = said.retry_after ?? said.parameters?.retry_after ?? reply.headers["retry-after"];
  throw new Fault(
    reasonOf(channel, status),
    detail(`HTTP ${status} ${said.description ?? said.message ?? said.error ?? (isPage ? "" : text)}`),
    status === 429 || wait !== undefined ? retryAfterMs(String(wait)) : 0,
  );
}

function reasonOf({ kind }: Channel, status: number): FaultReason {
  if (kind === "push" && (status === 404 || status === 410)) return "unsubscribed";
  if (status === 429) return "rate_limited";
  if (status === 409) return "conflict";
  if (status >= 500 || status === 408) return "unreachable";
  // Among them a web page or a redirect: the address is not, or is no longer, the service's.
  return status < 400 || [401, 403, 404, 405, 410].includes(status) ? "denied" : "refused";
}
