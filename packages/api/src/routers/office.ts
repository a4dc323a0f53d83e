import { isDeepStrictEqual } from "node:util";
import * as core from "@jarvis/core";
import { z } from "zod";
import { orNever, procedure, requireAccess, router } from "../trpc.ts";

export const officeRouter = router({
  state: procedure.output(core.officeState).query(({ ctx }) => core.readOffice(ctx)),
  load: procedure.subscription(async function* ({ ctx, signal }) {
    let sent: core.MachineLoad | undefined;
    for await (const load of ctx.load.follow(orNever(signal))) {
      // A stream must not outlive the login or the key that opened it.
      requireAccess(await core.currentActor(ctx), "owner");
      if (!isDeepStrictEqual(load, sent)) yield (sent = load);
    }
  }),
  /** For a page that the stream does not reach. */
  loadNow: procedure.output(core.machineLoad).query(({ ctx }) => ctx.load.read()),
  commits: procedure.output(core.recentCommits).query(({ ctx }) => core.readRecentCommits(ctx)),
  spend: procedure.output(core.todaysSpend).query(({ ctx }) => core.readTodaysSpend(ctx)),

  briefing: procedure
    .meta({ access: "reader" })
    .input(core.briefingInput)
    .output(core.briefingView)
    .query(({ ctx, input }) => core.readBriefing(ctx, input)),
  summarise: procedure
    .input(core.briefingInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.askForBriefing(ctx, input)),

  chat: procedure
    .input(core.chatInput)
    .output(core.chatPage)
    .query(({ ctx, input }) => core.readChat(ctx, input)),
  message: procedure
    .input(core.messageRef)
    .output(core.chatMessage)
    .query(({ ctx, input }) => core.readMessage(ctx, input)),
  ask: procedure
    .input(core.askLeadInput)
    .output(core.messageRef)
    .mutation(({ ctx, input }) => core.askLead(ctx, input)),
  stop: procedure
    .input(core.messageRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.stopAnswer(ctx, input)),
  escalate: procedure
    .input(core.escalateAnswerInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => core.escalateAnswer(ctx, input)),
});
