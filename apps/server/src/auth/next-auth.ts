// next-auth runs here rather than in a Next route, so that the web app needs no server-side code.
import type { IncomingMessage, ServerResponse } from "node:http";
import {
  type Context,
  exportToLibraries,
  isDiskFull,
  LOGIN_LIFETIME_MS,
  signIn,
  signOut,
} from "@jarvis/core";
import { parse as parseCookies } from "cookie";
import type { NextApiRequest, NextApiResponse } from "next";
import type { AuthOptions } from "next-auth";
import readRawBody from "raw-body";
import { z } from "zod";
import { type Handler, sendJson, urlOf, isHttps } from "../http.ts";
import { Attempts } from "./attempts.ts";
import { loginOf } from "./identify.ts";
import { nextAuth } from "./next-auth-modules.ts";

const formFields = z.record(z.string(), z.union([z.string(), z.boolean().transform(String)]));

export function nextAuthHandler(ctx: Context, url: string): Handler {
  exportToLibraries({ NEXTAUTH_URL: url });
  const attempts = new Attempts(ctx.env, { attempts: 10, minutes: 5 });

  return async (req, res) => {
    const { pathname, searchParams } = urlOf(req);
    const nextauth = pathname.split("/").slice(3);
    const [action] = nextauth;
    // next-auth would go on describing a cookie whose login has ended.
    if (action === "session" && (await loginOf(ctx, req)).kind !== "owner") return sendJson(res, 200, {});

    // Counted before the password is checked, so that parallel guesses count.
    const wait = action === "callback" && req.method === "POST" ? await attempts.take(req) : 0;
    if (wait > 0) {
      res.setHeader("retry-after", wait);
      // next-auth's client reads the cause from `url`.
      return sendJson(res, 429, { error: "Too many attempts.", url: `${url}/login?error=TooManyAttempts` });
    }
    const body = await readForm(req).catch(() => null);
    if (!body) return sendJson(res, 400, { error: "The form could not be read, or is larger than 16 KB." });

    const query = { ...Object.fromEntries(searchParams), nextauth };
    const request = {
      method: req.method,
      headers: req.headers,
      cookies: parseCookies(req.headers.cookie ?? ""),
      query,
      body,
    };
    await nextAuth(
      request as unknown as NextApiRequest,
      asApiResponse(res),
      authOptions(ctx, () => attempts.forgive(req)),
    );
  };
}

function authOptions(ctx: Context, onSignedIn: () => Promise<void>): AuthOptions {
  return {
    secret: ctx.secrets.sessionSecret,
    useSecureCookies: isHttps(ctx.env),
    session: { strategy: "jwt", maxAge: LOGIN_LIFETIME_MS / 1000 },
    pages: { signIn: "/login", error: "/login" },
    providers: [
      {
        id: "credentials",
        type: "credentials",
        name: "Password",
        credentials: { password: { type: "password" } },
        // The cookie's subject is the id of a login row, so that the server can end it.
        async authorize(credentials): Promise<{ id: string; name: string } | null> {
          const id = await signIn(ctx, credentials?.password ?? "").catch((error: unknown) => {
            // next-auth hands the message to the page.
            throw isDiskFull(error) ? new Error("DiskFull") : error;
          });
          if (!id) return null;
          await onSignedIn();
          return { id, name: "owner" };
        },
      },
    ],
    events: { signOut: ({ token }) => signOut(ctx, token.sub ?? "") },
    logger: { error: (code) => ctx.log.warn({ code }, "next-auth reported an error") },
  };
}

async function readForm(req: IncomingMessage): Promise<Record<string, string>> {
  const text = await readRawBody(req, { limit: "16kb", encoding: true });
  const isJson = text !== "" && req.headers["content-type"]?.includes("json");
  return isJson ? formFields.parse(JSON.parse(text)) : Object.fromEntries(new URLSearchParams(text));
}

/** The three helpers that Next adds to a response and next-auth uses. */
function asApiResponse(res: ServerResponse): NextApiResponse {
  const send = (body: unknown): void =>
    typeof body === "object" ? sendJson(res, res.statusCode, body) : void res.end(body);
  const status = (statusCode: number): ServerResponse => Object.assign(res, { statusCode });
  return Object.assign(res, { status, send, json: send }) as NextApiResponse;
}
