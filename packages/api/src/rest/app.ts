// Jarvis Board's REST contract. Each route translates to and from a procedure, and does nothing else.
import { type Context, createPostInput, taskStatus } from "@jarvis/core";
import { getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { Hono, type HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import { logUnexpected, publicMessage, refusalOf } from "../errors.ts";
import { createCaller } from "../root.ts";
import { requireAccess } from "../trpc.ts";
import { postRow, postWithComments, taskRow } from "./rows.ts";

export const MAX_BODY_BYTES = 1024 * 1024;
export const BODY_TOO_LARGE = "The body is larger than 1 MB.";

const field = createPostInput.shape;
const newPost = z.object({
  title: field.title,
  content: field.content.min(1, "must not be empty"),
  author: field.author.unwrap(),
  author_display: field.authorName,
  type: field.type,
  priority: field.priority,
  tags: field.tags,
});

export const restApp = new Hono<{ Bindings: Context }>({ strict: false }).basePath("/api");

restApp.get("/health", (c) => c.json({ ok: true }));

// Before any body is read, so that a stranger learns nothing from validation errors.
restApp.use(async (c, next) => {
  requireAccess(c.env.actor, "agent");
  await next();
});
restApp.use(
  bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => {
      throw new TRPCError({ code: "PAYLOAD_TOO_LARGE", message: BODY_TOO_LARGE });
    },
  }),
);

restApp.post("/posts", async (c) => {
  const { author_display, ...post } = await readBody(c.req, newPost);
  const { board } = createCaller(c.env);
  const { id } = await board.create({ ...post, authorName: author_display });
  return c.json(postRow(await board.get({ id })), 201);
});

restApp.get("/posts/:id", async (c) =>
  c.json(postWithComments(await createCaller(c.env).board.get(c.req.param()))),
);

restApp.post("/posts/:id/force-close", async (c) => {
  await createCaller(c.env).board.conclude({ postId: c.req.param("id") });
  return c.json({ ok: true });
});

restApp.get("/dev-tasks", async (c) => {
  const asked = c.req.query("status") || undefined;
  const status = taskStatus.optional().safeParse(asked === "pending" ? "awaiting_approval" : asked);
  // The contract's answer for a status that no task has is an empty list.
  const tasks = status.success ? await createCaller(c.env).devTasks.mostUrgent({ status: status.data }) : [];
  return c.json(tasks.map(taskRow));
});

restApp.notFound((c) => c.json({ error: "There is no such route." }, 404));

restApp.onError((thrown, c) => {
  const error = getTRPCErrorFromUnknown(thrown);
  logUnexpected(c.env, error, c.req.path);
  const existingId = refusalOf(error)?.facts.existingId;
  return c.json(
    { error: publicMessage(error), ...(existingId && { duplicate: true, existing_id: existingId }) },
    getHTTPStatusCodeFromError(error) as ContentfulStatusCode,
  );
});

async function readBody<T>(request: HonoRequest, schema: z.ZodType<T>): Promise<T> {
  const body: unknown = await request.json().catch(() => null);
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new TRPCError({ code: "BAD_REQUEST", message: "The body must be a JSON object." });
  }
  // Shell scripts built on jq send null for a field that they have no value for.
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null)),
  );
  if (!result.success) throw new TRPCError({ code: "BAD_REQUEST", cause: result.error });
  return result.data;
}
