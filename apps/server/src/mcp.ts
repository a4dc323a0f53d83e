import { getRequestListener } from "@hono/node-server";
import { serveMcp } from "@jarvis/api";
import type { Context } from "@jarvis/core";
import { release } from "./cli/release.ts";
import { type Handler, sendJson } from "./http.ts";

export const MCP_PATH = "/api/mcp";

export function isMcpPath(pathname: string): boolean {
  return pathname === MCP_PATH || pathname === `${MCP_PATH}/`;
}

/** Only a key gets as far as the protocol. */
export function mcpHandler(contextFor: (req: object) => Context, url: string): Handler {
  const serve = getRequestListener(
    (request, { incoming }) => serveMcp(request, contextFor(incoming), { url, version: release.version }),
    { overrideGlobalObjects: false },
  );
  return async (req, res) => {
    if ("keyId" in contextFor(req).actor) return serve(req, res);
    res.setHeader("www-authenticate", 'Bearer realm="Jarvis Bridge"');
    sendJson(res, 401, { error: "Send a valid key, in x-agent-key or as a bearer token." });
  };
}
