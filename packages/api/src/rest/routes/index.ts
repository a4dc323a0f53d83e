import { z } from "zod";
import { openApiDocument } from "../openapi.ts";
import { type Route, route } from "../route.ts";
import { agentRoutes } from "./agents.ts";
import { consensusRoutes } from "./consensus.ts";
import { controlRoutes } from "./controls.ts";
import { cronRoutes } from "./crons.ts";
import { diagnoseRoutes } from "./diagnose.ts";
import { eventsRoute } from "./events.ts";
import { metricsRoutes } from "./metrics.ts";
import { officeRoutes } from "./office.ts";
import { postRoutes } from "./posts.ts";
import { reportRoutes } from "./reports.ts";
import { statusRoutes } from "./status.ts";
import { taskRoutes } from "./tasks.ts";
import { voteRoutes } from "./votes.ts";

let document: object | undefined;

const openApiRoute = route({
  call: "GET /openapi.json",
  summary: "This API as an OpenAPI 3.1 document",
  access: ["public"],
  replies: { 200: ["The document", z.unknown()] },
  handle: () => [200, (document ??= openApiDocument(GROUPS))],
});

/** The first route that matches is taken, so `/posts/pending-consensus` comes before `/posts/:id`. */
const GROUPS: Record<string, Route[]> = {
  Consensus: consensusRoutes,
  Posts: postRoutes,
  "The owner's controls": controlRoutes,
  Votes: voteRoutes,
  Tasks: taskRoutes,
  Agents: agentRoutes,
  Jobs: [...cronRoutes, ...diagnoseRoutes, ...metricsRoutes],
  Reports: reportRoutes,
  Office: officeRoutes,
  Server: [...statusRoutes, eventsRoute, openApiRoute],
};

export const ROUTES: Route[] = Object.values(GROUPS).flat();
export const REST_CALLS: string[] = ROUTES.map(({ call }) => call);
