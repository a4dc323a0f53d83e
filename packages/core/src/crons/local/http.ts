import { SECRET_REFERENCE, type SpecOf } from "../spec.ts";
import type { Executor } from "./executor.ts";

type Secrets = Record<string, string>;

/** Each secret is written as text of the place where it stands. */
function fill(template: string, secrets: Secrets, write: (secret: string, at: number) => string): string {
  return template.replace(SECRET_REFERENCE, (whole, name: string, at: number) =>
    Object.hasOwn(secrets, name) ? write(secrets[name] ?? "", at) : whole,
  );
}

/** A secret may be the whole address, as a webhook's is, or several steps of its path. */
function inAddress(secret: string, at: number): string {
  return at === 0 ? secret : encodeURIComponent(secret).replace(/%2F|%3A/g, decodeURIComponent);
}

/** The other ways in which an answer can repeat a secret: as it was sent in the address, or as that address's parts. */
export function formsInAddress(secret: string): string[] {
  const url = URL.canParse(secret) ? new URL(secret) : null;
  const parts = url
    ? [url.pathname, url.search, ...url.pathname.split("/").slice(-1), ...url.searchParams.values()]
    : [];
  return [
    inAddress(secret, 1),
    inAddress(secret, 1).replaceAll("'", "%27"),
    ...parts.filter((part) => part.length >= 8),
  ];
}

function inBody(contentType: string): (secret: string) => string {
  if (contentType.includes("json")) return (secret) => JSON.stringify(secret).slice(1, -1);
  return contentType.includes("x-www-form-urlencoded") ? encodeURIComponent : String;
}

export const runHttp: Executor<SpecOf<"http">> = async (_ctx, { method, url, ...spec }, attempt) => {
  const { secrets, job } = attempt;
  const headers = Object.fromEntries(
    spec.headers.map(({ name, value }) => [name.toLowerCase(), fill(value, secrets, String)]),
  );
  headers["user-agent"] ??= "Jarvis-Bridge";
  if (spec.body) headers["content-type"] ??= /^\s*[[{]/.test(spec.body) ? "application/json" : "text/plain";
  // Loaded on first use, since it is large. Unlike fetch, it can wait for longer than five minutes.
  // Bundled, it has only a default export.
  const { request } = (await import("undici")).default;
  try {
    // It follows no redirect, which would take the headers and their secrets elsewhere.
    const response = await request(fill(url, secrets, inAddress), {
      ...{ method, headers, signal: job.signal, headersTimeout: 0, bodyTimeout: 0, reset: true },
      body: spec.body ? fill(spec.body, secrets, inBody(headers["content-type"] ?? "")) : undefined,
    });
    const { location } = response.headers;
    const status = `HTTP ${response.statusCode} ${response.statusText}`.trim();
    const decoder = new TextDecoder();
    for await (const bytes of response.body)
      attempt.print("stdout", decoder.decode(bytes as Buffer, { stream: true }));
    if (response.statusCode < 300) return { cause: null, message: status };
    return { cause: "http", message: location ? `${status}, to ${String(location)}` : status };
  } catch (error) {
    job.signal.throwIfAborted();
    const { code = "", message } = error as NodeJS.ErrnoException;
    const isOurs = /INVALID_(?:URL|ARG)/.test(code);
    return {
      cause: isOurs ? "start" : "network",
      message: message.includes(code) ? message : `${code} ${message}`,
    };
  }
};
