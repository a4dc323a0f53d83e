import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const noticesRouter = router({
  channels: procedure.output(z.array(core.channelView)).query(({ ctx }) => core.listChannels(ctx)),

  add: procedure
    .input(core.addChannelInput)
    .output(core.channelRef)
    .mutation(({ ctx, input }) => core.addChannel(ctx, input)),

  pushKey: procedure.output(core.pushKey).query(({ ctx }) => core.readPushKey(ctx)),

  addDevice: procedure
    .input(core.addDeviceInput)
    .output(core.channelRef)
    .mutation(({ ctx, input }) => core.addDevice(ctx, input)),

  resumeDevice: procedure
    .input(core.resumeDeviceInput)
    .output(z.boolean())
    .mutation(({ ctx, input }) => core.resumeDevice(ctx, input)),

  edit: procedure
    .input(core.editChannelInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editChannel(ctx, input)),

  remove: procedure
    .input(core.channelRef)
    .output(z.void())
    .mutation(({ ctx, input }) => core.removeChannel(ctx, input)),

  test: procedure
    .input(core.channelRef)
    .output(core.channelTest)
    .mutation(({ ctx, input }) => core.testChannel(ctx, input)),

  pair: procedure
    .input(core.channelRef)
    .output(core.pairing)
    .mutation(({ ctx, input }) => core.beginPairing(ctx, input)),
});
