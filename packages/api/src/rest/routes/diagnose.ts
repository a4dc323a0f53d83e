import { idInput } from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { type Api, type Route, route } from "../route.ts";
import { text, textOrNull } from "../rows/values.ts";

const diagnosis = z
  .object({
    cronId: text,
    runId: z.int(),
    findings: z
      .array(z.object({ id: text, cause: text, fix: text, line: textOrNull }))
      .describe("From the exit code and known patterns, the most probable first"),
    evidence: text.describe("The end of the log, without secrets"),
    model: text.describe("`pending`, `done`, `failed`, `none` without a model, or `limited` past the limit"),
    advice: z
      .object({ causes: z.array(z.object({ cause: text, quote: textOrNull })), fix: text })
      .nullable()
      .describe("The model's. A quote has been found in the evidence"),
  })
  .meta({ id: "Diagnosis" });

async function read(api: Api, runId: number): Promise<z.output<typeof diagnosis>> {
  const found = await api.crons.diagnosis({ runId });
  if (!found) throw new TRPCError({ code: "NOT_FOUND", message: "This run has not been diagnosed." });
  const findings = found.findings.map(({ cause, fix, ...rest }) => ({
    ...rest,
    cause: cause.en,
    fix: fix.en,
  }));
  return diagnosis.parse({ ...found, findings });
}

export const diagnoseRoutes: Route[] = [
  route({
    call: "POST /diagnose",
    summary: "Find out why a run failed",
    notes: "Name a run, or a job for its latest failure. A model is asked once for each run.",
    access: ["agent"],
    body: z.object({ cronId: idInput.optional(), runId: z.int().optional() }),
    replies: {
      200: ["The diagnosis", diagnosis],
      202: ["The findings, while a model is being asked", diagnosis],
    },
    refusals: { cron_not_found: 404, run_not_found: 404, nothing_failed: 409 },
    async handle({ api, body }) {
      const found = await read(api, (await api.crons.diagnose({ id: body.cronId, runId: body.runId })).runId);
      return found.model === "pending" ? [202, found] : [200, found];
    },
  }),

  route({
    call: "GET /diagnose/:id",
    summary: "A diagnosis, by its run's id",
    access: ["reader"],
    replies: { 200: ["The diagnosis", diagnosis] },
    refusals: { run_not_found: 404 },
    handle: async ({ api, id }) => [200, await read(api, Number(id))],
  }),
];
