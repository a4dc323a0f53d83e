import type { IncomingMessage, ServerResponse } from "node:http";
import { type Context, readImage } from "@jarvis/core";
import { sendJson, urlOf } from "./http.ts";

export const WIKI_IMAGE = "/api/wiki-image";

/** An SVG is a document when it is opened by itself. It then runs no script, loads nothing and has no origin. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

export async function sendWikiImage(ctx: Context, req: IncomingMessage, res: ServerResponse): Promise<void> {
  if (ctx.actor.kind !== "owner")
    return sendJson(res, ctx.actor.kind === "anonymous" ? 401 : 403, {
      error: "The wiki is the owner's alone.",
    });
  const image = await readImage(ctx.env, urlOf(req).searchParams.get("path") ?? "");
  if (!image) return sendJson(res, 404, { error: "The wiki has no such image, or it is over 25 MB." });
  res
    .writeHead(200, {
      "content-type": image.type,
      "content-security-policy": POLICY,
    })
    .end(image.bytes);
}
