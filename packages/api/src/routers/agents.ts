import * as core from "@jarvis/core";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

export const agentsRouter = router({
  list: procedure
    .meta({ access: "reader" })
    .output(core.agentView.array())
    .query(({ ctx }) => core.listAgents(ctx)),

  get: procedure
    .input(core.agentInput)
    .output(core.agentProfile)
    .query(({ ctx, input }) => core.readProfile(ctx, input)),

  parts: procedure.output(core.personaParts).query(core.readPersonaParts),

  hire: procedure
    .input(core.hireInput)
    .output(core.agentInput)
    .mutation(({ ctx, input }) => core.hire(ctx, input)),

  fire: procedure
    .input(core.fireInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.fire(ctx, input)),

  rehire: procedure
    .input(core.agentInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.rehire(ctx, input)),

  edit: procedure
    .input(core.editPersonaInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.editPersona(ctx, input)),

  sendPersonas: procedure
    .meta({ access: "agent" })
    .input(core.sendPersonasInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.sendPersonas(ctx, input)),

  decidePersona: procedure
    .input(core.decidePersonaInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.decidePersona(ctx, input)),

  rollBack: procedure
    .input(core.restorePersonaInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.restorePersona(ctx, input)),

  setModel: procedure
    .input(core.setModelInput)
    .output(z.void())
    .mutation(({ ctx, input }) => core.setAgentModel(ctx, input)),

  generations: procedure.output(core.generationView.array()).query(({ ctx }) => core.listGenerations(ctx)),

  snapshot: procedure
    .input(core.snapshotInput)
    .output(core.snapshot)
    .query(({ ctx, input }) => core.readSnapshot(ctx, input)),

  startGeneration: procedure
    .input(core.startGenerationInput)
    .output(core.snapshotInput)
    .mutation(({ ctx, input }) => core.startGeneration(ctx, input)),
});
