import { agentView, listAgents } from "@jarvis/core";
import { procedure, router } from "../trpc.ts";

export const agentsRouter = router({
  list: procedure.meta({ access: "agent" }).output(agentView.array()).query(listAgents),
});
