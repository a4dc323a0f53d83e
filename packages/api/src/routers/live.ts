import { actorForLogin, followEvents } from "@jarvis/core";
import { tracked } from "@trpc/server";
import { z } from "zod";
import { orNever, procedure, requireAccess, router } from "../trpc.ts";

export const liveRouter = router({
  events: procedure
    .input(
      z
        .object({
          lastEventId: z
            .string()
            .regex(/^\d{1,15}$/, "must be an event's id")
            .nullish(),
        })
        .optional(),
    )
    .subscription(async function* ({ ctx, input, signal }) {
      const after = input?.lastEventId ? Number(input.lastEventId) : null;
      for await (const frame of followEvents(ctx, after, orNever(signal))) {
        // A stream must not outlive the login that opened it.
        if (frame.kind === "event" && frame.event.area === "access" && ctx.actor.kind === "owner") {
          requireAccess(await actorForLogin(ctx, ctx.actor.loginId), "owner");
        }
        yield tracked(String(frame.cursor), frame);
      }
    }),
});
