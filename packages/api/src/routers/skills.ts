import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const onSkill = procedure.input(core.skillRef).output(z.void());

export const skillsRouter = router({
  list: procedure.output(core.skillView.array()).query(({ ctx }) => core.listSkills(ctx)),

  add: procedure
    .input(core.addSkillInput)
    .output(core.skillRef)
    .mutation(({ ctx, input }) => core.addSkill(ctx, input)),

  edit: procedure
    .input(core.editSkillInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editSkill(ctx, input)),

  remove: onSkill.mutation(({ ctx, input }) => core.removeSkill(ctx, input)),
  check: onSkill.mutation(({ ctx, input }) => core.checkSkill(ctx, input)),

  editorSetUp: procedure.output(core.editorSetUp).query(({ ctx }) => core.readEditorSetUp(ctx)),
});
