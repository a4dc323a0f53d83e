// The healthchecks.io ping protocol. The address is the only credential.
import type { IncomingMessage, ServerResponse } from "node:http";
import { INSUFFICIENT_STORAGE } from "@jarvis/api";
import * as core from "@jarvis/core";
import { Attempts } from "./auth/attempts.ts";
import { type Handler, urlOf } from "./http.ts";
import { PingBody } from "./ping-body.ts";

const UUID = "[\\da-fA-F]{8}(?:-[\\da-fA-F]{4}){3}-[\\da-fA-F]{12}";
const SUFFIX = "(?:/(?<suffix>start|fail|log|\\d{1,3}))?/?$";
const BY_TOKEN = new RegExp(`^/ping/(?<token>${UUID})${SUFFIX}`);
const BY_SLUG = new RegExp(
  `^/ping/(?!${UUID}/)(?<key>[\\w-]+)/(?<slug>[a-z0-9_-]{1,${core.LIMITS.name}})${SUFFIX}`,
);
const BY_NAME = new RegExp(`^/ping/named${SUFFIX}`);
const RUN_ID = new RegExp(`^${UUID}$`);
const METHODS = ["HEAD", "GET", "POST"];
/** For a job that `create=1` makes, as in the protocol. */
const CREATED_EVERY_SEC = 86_400;

const HEADERS = new Headers({
  "content-type": "text/plain; charset=utf-8",
  "ping-body-limit": String(core.PING_BODY_LIMIT),
  "access-control-allow-origin": "*",
});

class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string | number> = {},
  ) {
    super(message);
  }
}

type Parts = Partial<Record<"token" | "key" | "slug" | "suffix", string>>;
type Find = (req: IncomingMessage, parts: Parts, query: URLSearchParams) => Promise<core.PingTarget>;

function requireNoWait(seconds: number): void {
  if (seconds > 0) throw new Refused(429, "rate limited", { "retry-after": seconds });
}

export function pingHandler(ctx: core.Context): Handler {
  const misses = new Attempts(ctx.env, { attempts: 60, minutes: 5 });
  const creations = new Attempts(ctx.env, { attempts: 100, minutes: 1 });

  const find = async (
    ...[req, { token, key = "", slug = "" }, query]: Parameters<Find>
  ): Promise<core.PingTarget | null> => {
    if (token) return core.findByPingToken(ctx, token.toLowerCase());
    if (!(await core.isPingKey(ctx, key))) return null;
    const found = await core.findByPingName(ctx, slug);
    if (found) return found;
    await core.refuseIfTaken(ctx, slug);
    if (query.get("create") !== "1") return null;
    requireNoWait(await creations.take(req));
    return core.introduce(ctx, slug, CREATED_EVERY_SEC);
  };

  return handler(ctx, [BY_TOKEN, BY_SLUG], async (req, parts, query) => {
    const found = await find(req, parts, query);
    if (found) return found;
    // A right address is too long to guess, and still works: one deleted job must not shut out its machine's others.
    requireNoWait(await misses.take(req));
    throw new Refused(404, "not found");
  });
}

/** For `jarvis run` on the command's own port, whose token has been checked. The job is made if it is missing. */
export function namedPingHandler(ctx: core.Context): Handler {
  return handler(ctx, [BY_NAME], async (_req, _parts, query) => {
    const name = core.createCronInput.shape.name.safeParse(query.get("name"));
    if (name.error) throw new Refused(400, `The name ${name.error.issues[0]?.message ?? "is wrong"}.`);
    // Nothing says how often it runs, and a guess would raise false alarms.
    return (await core.findByPingName(ctx, name.data)) ?? core.introduce(ctx, name.data, null);
  });
}

function handler(ctx: core.Context, paths: RegExp[], find: Find): Handler {
  const pings = new Attempts(ctx.env, { attempts: 300, minutes: 1 });

  async function take(req: IncomingMessage): Promise<core.PingTarget> {
    if (!METHODS.includes(req.method ?? ""))
      throw new Refused(405, "method not allowed", { allow: METHODS.join(", ") });
    const { pathname, searchParams } = urlOf(req);
    const parts: Parts | undefined = paths.map((path) => path.exec(pathname)?.groups).find(Boolean);
    if (!parts || Number(parts.suffix) > 255) throw new Refused(400, "invalid url format");
    // A script whose variable is empty has no run id.
    const rid = searchParams.get("rid")?.toLowerCase() ?? "";
    if (rid && !RUN_ID.test(rid)) throw new Refused(400, "invalid uuid format");
    const target = await find(req, parts, searchParams);
    requireNoWait(await pings.take(req, ` ${target.id}`));
    const body = new PingBody();
    for await (const chunk of req) body.add(chunk as Buffer);
    const signal = signalOf(parts.suffix);
    await core.recordPing(ctx, { id: target.id, signal, rid: rid || null, body: body.bytes() });
    return target;
  }

  return async (req, res) => {
    res.setHeaders(HEADERS);
    try {
      const { created } = await take(req);
      res.writeHead(created ? 201 : 200).end(created ? "Created" : "OK");
    } catch (error) {
      // The sender has gone before the end of its body.
      if (!req.errored) refuse(ctx, res, error);
    }
  };
}

function signalOf(suffix: string = "success"): core.Ping["signal"] {
  return /^\d/.test(suffix) ? Number(suffix) : (suffix as core.Ping["signal"]);
}

function refuse(ctx: core.Context, res: ServerResponse, error: unknown): void {
  if (error instanceof Refused) {
    res.writeHead(error.status, error.headers).end(error.message);
  } else if (error instanceof core.Refusal) {
    res.writeHead(error.kind === "not_found" ? 404 : 409).end(error.message);
  } else if (core.isDiskFull(error)) {
    res.writeHead(INSUFFICIENT_STORAGE).end(new core.Refusal("disk_full").message);
  } else {
    ctx.log.error({ err: error }, "A ping was not recorded");
    res.writeHead(500).end("server error");
  }
}
