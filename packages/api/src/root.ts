import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { accessRouter } from "./routers/access.ts";
import { activityRouter } from "./routers/activity.ts";
import { advisorRouter } from "./routers/advisor.ts";
import { agentsRouter } from "./routers/agents.ts";
import { autoPosterRouter } from "./routers/auto-poster.ts";
import { boardRouter } from "./routers/board.ts";
import { buildsRouter } from "./routers/builds.ts";
import { consensusRouter } from "./routers/consensus.ts";
import { cronsRouter } from "./routers/crons/index.ts";
import { decisionsRouter } from "./routers/decisions.ts";
import { devTasksRouter } from "./routers/dev-tasks.ts";
import { governanceRouter } from "./routers/governance.ts";
import { guestRouter } from "./routers/guest.ts";
import { inboxRouter } from "./routers/inbox.ts";
import { interviewRouter } from "./routers/interview.ts";
import { keysRouter } from "./routers/keys.ts";
import { liveRouter } from "./routers/live.ts";
import { memoryRouter } from "./routers/memory.ts";
import { modelsRouter } from "./routers/models.ts";
import { noticesRouter } from "./routers/notices.ts";
import { officeRouter } from "./routers/office.ts";
import { pollsRouter } from "./routers/polls.ts";
import { projectsRouter } from "./routers/projects.ts";
import { reportsRouter } from "./routers/reports.ts";
import { scoringRouter } from "./routers/scoring.ts";
import { settingsRouter } from "./routers/settings.ts";
import { skillsRouter } from "./routers/skills.ts";
import { toolsRouter } from "./routers/tools.ts";
import { wikiRouter } from "./routers/wiki.ts";
import { createCallerFactory, router } from "./trpc.ts";

export const appRouter = router({
  access: accessRouter,
  activity: activityRouter,
  advisor: advisorRouter,
  agents: agentsRouter,
  autoPoster: autoPosterRouter,
  board: boardRouter,
  builds: buildsRouter,
  consensus: consensusRouter,
  crons: cronsRouter,
  decisions: decisionsRouter,
  devTasks: devTasksRouter,
  governance: governanceRouter,
  guest: guestRouter,
  inbox: inboxRouter,
  interview: interviewRouter,
  keys: keysRouter,
  live: liveRouter,
  memory: memoryRouter,
  models: modelsRouter,
  notices: noticesRouter,
  office: officeRouter,
  polls: pollsRouter,
  projects: projectsRouter,
  reports: reportsRouter,
  scoring: scoringRouter,
  settings: settingsRouter,
  skills: skillsRouter,
  tools: toolsRouter,
  wiki: wikiRouter,
});

export const createCaller = createCallerFactory(appRouter);

export type AppRouter = typeof appRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
