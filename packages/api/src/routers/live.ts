import { currentActor, type EventArea, followEvents, idInput, type LiveFrame } from "@jarvis/core";
import { tracked } from "@trpc/server";
import { z } from "zod";
import { orNever, procedure, requireAccess, router } from "../trpc.ts";

/** Keys hear of what they can read, and nothing of spend, settings or sign-ins. */
const AREAS_FOR_KEYS: EventArea[] = [
  "post",
  "debate",
  "decision",
  "score",
  "agent",
  "task",
  "cron",
  "cron_run",
];

/** Of all that is being written, only what is for a post is theirs to read. */
function isForKeys(frame: LiveFrame): boolean {
  if (frame.kind === "typing") return frame.typing.subject.startsWith("post:");
  return frame.kind !== "event" || AREAS_FOR_KEYS.includes(frame.event.area);
}

const RECHECK_MS = 60_000;

export const liveRouter = router({
  events: procedure
    .meta({ access: "reader" })
    .input(
      z
        .object({
          lastEventId: idInput.regex(/^\d{1,15}$/, "must be an event's id").nullish(),
        })
        .optional(),
    )
    .subscription(async function* ({ ctx, input, signal }) {
      const after = input?.lastEventId ? Number(input.lastEventId) : null;
      let checkedAt = ctx.clock.now();
      for await (const frame of followEvents(ctx, after, orNever(signal))) {
        // A stream must not outlive the login or the key that opened it. One that expires leaves no event,
        // and the event of one that ended while the stream was being opened lies before the stream's start.
        if (
          frame.kind === "ready" ||
          (frame.kind === "event" && frame.event.area === "access") ||
          ctx.clock.now() - checkedAt >= RECHECK_MS
        ) {
          requireAccess(await currentActor(ctx), "reader");
          checkedAt = ctx.clock.now();
        }
        if (ctx.actor.kind === "owner" || isForKeys(frame)) yield tracked(String(frame.cursor), frame);
      }
    }),
});
