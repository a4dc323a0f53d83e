// A REST route is data: the app serves it, and the OpenAPI document and the reference describe it.
import { type Actor, type RefusalCode, wordInput } from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import type { createCaller } from "../root.ts";
import type { Access } from "../trpc.ts";

export type Api = ReturnType<typeof createCaller>;

/** What a status means, and the schema of its body if it has one. */
type Replies = Record<number, [meaning: string, body?: z.ZodType]>;

type Reply = [status: number, body?: unknown];

type ReplyOf<R extends Replies> = {
  [S in keyof R]: R[S] extends [string, infer B extends z.ZodType] ? [S, z.output<B>] : [S];
}[keyof R];

export interface Call<Query, Body> {
  /** The procedures, as the caller. */
  api: Api;
  actor: Actor;
  /** The `:id` in the path. */
  id: string;
  query: Query;
  body: Body;
  /** The body as it was sent, nulls and all. */
  text: string;
}

/** One `data:` line of a stream. */
export interface Frame {
  id?: number;
  data: object;
}

export interface Description<Query = unknown, Body = unknown> {
  /** The method, and the path under /api. */
  call: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  summary: string;
  notes?: string;
  /** Checked before the body is read. The procedures check again. */
  access: Access[];
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  replies: Replies;
  /** The refusals worth knowing of, with the status that the contract gives each. */
  refusals?: Partial<Record<RefusalCode, number>>;
}

export type Route = Description &
  (
    | { handle(call: Call<unknown, unknown>): Reply | Promise<Reply> }
    | { stream(call: Call<unknown, unknown>, lastEventId: string | undefined): Promise<AsyncIterable<Frame>> }
  );

/** The type checker holds the handler to the replies that the route declares. */
export function route<const R extends Replies, Query = undefined, Body = undefined>(
  definition: Description<Query, Body> & {
    replies: R;
    handle(call: Call<Query, Body>): ReplyOf<R> | Promise<ReplyOf<R>>;
  },
): Route {
  return definition as Route;
}

export function partsOf({ call }: Description): { method: string; path: string } {
  const [method = "", path = ""] = call.split(" ");
  return { method, path: `/api${path}` };
}

export const ok = z.object({ ok: z.literal(true) });
export const OK = { ok: true } as const;

/** A count in a query string. More than the most is read as the most. */
export function count(fallback: number, most: number): z.ZodType<number> {
  const rule = "must be a whole number from 1";
  return z.coerce
    .number(rule)
    .int(rule)
    .min(1, rule)
    .overwrite((asked) => Math.min(asked, most))
    .default(fallback)
    .describe(`At most ${most}`);
}

export const yesOrNo = wordInput.pipe(z.stringbool("must be 1 or 0"));

/** The owner is always the author or the voter. A key must say whom it speaks for. */
export function requireFromKeys(actor: Actor, field: string, value: string | undefined): void {
  if (actor.kind !== "owner" && value === undefined)
    throw new TRPCError({ code: "BAD_REQUEST", message: `${field}: is required` });
}
