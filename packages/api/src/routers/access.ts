import {
  changePassword,
  changePasswordInput,
  isSetUpToken,
  setUp,
  setUpInput,
  setUpToken,
} from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const accessRouter = router({
  status: procedure
    .meta({ access: "public" })
    .input(z.object({ token: z.string().max(200).default("") }).prefault({}))
    .output(z.object({ setUp: z.boolean(), tokenValid: z.boolean(), signedIn: z.boolean() }))
    .query(async ({ ctx, input }) => ({
      setUp: (await setUpToken(ctx)) === null,
      tokenValid: await isSetUpToken(ctx, input.token),
      signedIn: ctx.actor.kind === "owner",
    })),

  setUp: procedure
    .meta({ access: "public" })
    .input(setUpInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setUp(ctx, input)),

  changePassword: procedure
    .input(changePasswordInput)
    .output(z.void())
    .mutation(({ ctx, input }) => changePassword(ctx, input)),
});
