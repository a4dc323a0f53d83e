import { z } from "zod";
import { nameSecrets, secretNames } from "../config/named-secrets.ts";
import type { Context } from "../context.ts";
import { configOf, projectConfig } from "./config.ts";
import { testView, viewTest } from "./test-state.ts";

export const projectView = projectConfig.extend({
  id: z.string(),
  name: z.string(),
  path: z.string(),
  baseBranch: z.string(),
  isDefault: z.boolean(),
  revision: z.int(),
  secrets: secretNames,
  /** The latest "Test agent". */
  test: testView.nullable(),
});

export async function listProjects(ctx: Context): Promise<z.output<typeof projectView>[]> {
  const projects = await ctx.db.project.findMany({ orderBy: { seq: "asc" } });
  return projects.map((project) =>
    projectView.parse({
      ...project,
      ...configOf(project),
      secrets: nameSecrets(ctx, project),
      test: viewTest(project),
    }),
  );
}
