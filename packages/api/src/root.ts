import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { accessRouter } from "./routers/access.ts";
import { activityRouter } from "./routers/activity.ts";
import { agentsRouter } from "./routers/agents.ts";
import { boardRouter } from "./routers/board.ts";
import { devTasksRouter } from "./routers/dev-tasks.ts";
import { inboxRouter } from "./routers/inbox.ts";
import { liveRouter } from "./routers/live.ts";
import { modelsRouter } from "./routers/models.ts";
import { settingsRouter } from "./routers/settings.ts";
import { createCallerFactory, router } from "./trpc.ts";

export const appRouter = router({
  access: accessRouter,
  activity: activityRouter,
  agents: agentsRouter,
  board: boardRouter,
  devTasks: devTasksRouter,
  inbox: inboxRouter,
  live: liveRouter,
  models: modelsRouter,
  settings: settingsRouter,
});

export const createCaller = createCallerFactory(appRouter);

export type AppRouter = typeof appRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
