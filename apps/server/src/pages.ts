import { randomBytes } from "node:crypto";
import { fileURLToPath } from "node:url";
import { exportToLibraries } from "@jarvis/core";
import { sendCompressed } from "./compressed.ts";
import type { Pages } from "./server.ts";

// The same path from src/ and from dist/.
const WEB_APP = fileURLToPath(new URL("../../web", import.meta.url));

/** The Next app, run inside this process. */
export function nextPages({ dev }: { dev: boolean }): Pages {
  return async (httpServer) => {
    // Next and React read these as they load.
    exportToLibraries({ NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
    const { default: next } = await import("next");
    const app = next({ dev, dir: WEB_APP, httpServer });
    await app.prepare();
    const render = app.getRequestHandler();

    return async (req, res) => {
      if (!dev && (await sendCompressed(WEB_APP, req, res))) return;
      const policy = contentPolicy(randomBytes(16).toString("base64"), dev);
      // Next finds the nonce for its own scripts in the request's copy of the header.
      req.headers["content-security-policy"] = policy;
      res.setHeader("content-security-policy", policy);
      return render(req, res);
    };
  };
}

/** Nothing loads from another host, whatever a post or a diagram asks for. */
function contentPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
