import { z } from "zod";

export type LlmErrorKind =
  | "wrong_key"
  | "model_gone"
  | "billing"
  | "rate_limited"
  | "too_large"
  | "rejected"
  /** A CLI that is not installed, is too old or is not signed in. */
  | "not_ready"
  /** A network fault, a time-out, a cut stream or a 5xx: the only kind that a retry can cure. */
  | "unavailable";

export class LlmError extends Error {
  constructor(
    readonly kind: LlmErrorKind,
    message: string,
    readonly facts: {
      retryAfterMs?: number;
      tokensPerMinute?: number | null;
      /** The provider had started to answer, so it may bill the call. */
      mayBeBilled?: boolean;
    } = {},
  ) {
    super(message);
  }
}

const DEFAULT_RETRY_AFTER_MS = 20_000;
const MAX_RETRY_AFTER_MS = 24 * 3_600_000;

/** The three SDKs come from one generator, so their errors have one shape. */
const sdkError = z.object({
  message: z.string(),
  status: z.number().optional(),
  headers: z.instanceof(Headers).optional(),
  error: z.unknown().optional(),
});

const bodyDetail = z.object({ message: z.string() });
const bodyMessage = z.union([
  bodyDetail.transform((body) => body.message),
  z.object({ error: bodyDetail }).transform((body) => body.error.message),
]);

export function toLlmError(error: unknown, baseUrl: string): LlmError {
  if (error instanceof LlmError) return error;
  const { message, status, headers, error: body } = sdkError.parse(error);
  const said = bodyMessage.safeParse(body).data ?? message;
  if (status === undefined) {
    const cause = rootCause(error);
    const neverConnected = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|Connect Timeout/.test(
      cause,
    );
    const detail = body === undefined ? cause : said;
    return new LlmError("unavailable", `No complete answer from ${new URL(baseUrl).host}: ${detail}`, {
      mayBeBilled: !neverConnected,
    });
  }
  return new LlmError(kindOf(status, `${message} ${JSON.stringify(body)}`), `${status} ${said}`, {
    retryAfterMs: retryAfterMs(headers?.get("retry-after") ?? ""),
    tokensPerMinute: announcedLimit(headers),
  });
}

export function kindOf(status: number, text: string): LlmErrorKind {
  if (status === 402 || /insufficient_quota|spend_limit_reached|credit balance/.test(text)) return "billing";
  if (status === 429) return "rate_limited";
  // Gemini answers a wrong key with 400.
  if (status === 401 || (status === 400 && /API[ _]key/i.test(text))) return "wrong_key";
  if (status === 404 || /model_not_found|model_decommissioned/.test(text)) return "model_gone";
  if (status === 413 || (status === 400 && /context[ _](length|size|window)|too long/i.test(text))) {
    return "too_large";
  }
  // 498 is Groq's "the flex tier is full".
  return status >= 500 || [408, 409, 498].includes(status) ? "unavailable" : "rejected";
}

/** Retry-After is either seconds or a date. */
export function retryAfterMs(value: string): number {
  const wait = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? DEFAULT_RETRY_AFTER_MS : Math.min(Math.max(wait, 1000), MAX_RETRY_AFTER_MS);
}

export function announcedLimit(headers: Headers | undefined): number | null {
  const limit = Number(headers?.get("x-ratelimit-limit-tokens"));
  return Number.isSafeInteger(limit) && limit > 0 ? limit : null;
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootCause(error.cause) : error.message;
}

export function streamCut(detail: string = "The reply stopped before its end."): LlmError {
  return new LlmError("unavailable", detail, { mayBeBilled: true });
}
