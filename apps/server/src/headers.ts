// What each reply tells a browser. A handler sets its own where it needs another, as pages do for their policy.
import type { ServerResponse } from "node:http";
import type { Env } from "@jarvis/core";
import { isHttps } from "./http.ts";

/** Their addresses hold a share link's token. */
const SHARED = /^\/share\/|^\/api\/trpc\/.*interview\.shared/;
const UNUSED_FEATURES = ["camera", "microphone", "geolocation", "display-capture", "payment", "usb"];
const HSTS_SECONDS = 180 * 86_400;

const ALWAYS = new Map(
  Object.entries({
    "cache-control": "no-store",
    // next-auth's sign-out form is the one document that is not a page.
    "content-security-policy":
      "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": UNUSED_FEATURES.map((feature) => `${feature}=()`).join(", "),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
  }),
);

/** These do nothing on a script or a style sheet, and a page fetches ten of those. */
export const FOR_DOCUMENTS: readonly string[] = [
  "content-security-policy",
  "cross-origin-opener-policy",
  "permissions-policy",
  "x-frame-options",
];

const UNLISTED = new Headers({ "x-robots-tag": "noindex, nofollow", "referrer-policy": "no-referrer" });

export function setSecurityHeaders(res: ServerResponse, env: Env, pathname: string): void {
  res.setHeaders(ALWAYS);
  if (SHARED.test(pathname)) res.setHeaders(UNLISTED);
  if (isHttps(env)) res.setHeader("strict-transport-security", `max-age=${HSTS_SECONDS}`);
}
