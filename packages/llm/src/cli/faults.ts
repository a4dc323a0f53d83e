// What a CLI's error means. Most pass on the provider's words, and few its status.
import { kindOf, type LlmErrorKind } from "../errors.ts";

export interface CliFault {
  kind: LlmErrorKind | "unknown";
  message: string;
  /** When the provider says that a limit ends. */
  until: number | null;
}

/** The first that matches. Groq calls a request that can never fit a rate limit. */
const STATUS_BY_WORDS: [RegExp, number][] = [
  [/request too large|prompt is too long|context[ _](?:length|window)/i, 413],
  [/exceeded your current quota|quota exceeded|credit balance|out of credits/i, 402],
  [/rate[ _-]?limit|usage[ _]limit|too many requests|resource[ _]exhausted/i, 429],
  [
    /api[ _-]?key|unauthorized|not logged in|(?:sign|log)(?:ging)? ?in again|token (?:refresh|has expired)/i,
    401,
  ],
  [/model.{0,100}(?:not found|does not exist)|model_?not_?found/i, 404],
  [/(?:cannot|unable to) connect|connection (?:error|failed|refused)|error sending request|overloaded/i, 503],
];

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function cliFault(message: string, now: number, status?: number | null): CliFault {
  const known =
    status ??
    Number(
      /\bstatus:? ([45]\d\d)\b/.exec(message)?.[1] ??
        STATUS_BY_WORDS.find(([words]) => words.test(message))?.[1],
    );
  return { kind: known ? kindOf(known, message) : "unknown", message, until: untilOf(message, now) };
}

/** Reads "try again in 7m12.5s" and "resets in 2 hours 5 minutes". */
function untilOf(message: string, now: number): number | null {
  const span = /(?:again|retry|resets?) in ((?:[\d.]{1,20} ?[a-z]{1,7},? ?){1,4})/i.exec(message)?.[1] ?? "";
  let waitMs = 0;
  for (const [, amount, unit = ""] of span.toLowerCase().matchAll(/([\d.]+) ?(ms|[smhd])/g))
    waitMs += Number(amount) * (UNIT_MS[unit] ?? 0);
  return waitMs > 0 ? now + Math.ceil(waitMs) : null;
}
