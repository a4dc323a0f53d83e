import { idInput, LIMITS, lineInput, readLogsInput, textInput } from "@jarvis/core";
import { z } from "zod";
import { count, type Route, route, yesOrNo } from "../route.ts";
import { cronRow, toCronRow } from "../rows/crons.ts";
import { isoTimeText, text } from "../rows/values.ts";

const done = z.object({ success: z.literal(true), message: text });

export const cronRoutes: Route[] = [
  route({
    call: "GET /crons",
    summary: "The scheduled jobs, failing ones first",
    access: ["reader"],
    query: z.object({ all: yesOrNo.default(false).describe("Also those without a schedule") }),
    replies: {
      200: [
        "The jobs",
        z.object({
          crons: z.array(cronRow),
          total: z.int(),
          generatedAt: isoTimeText,
          cached: z.literal(false),
        }),
      ],
    },
    async handle({ api, query }) {
      const listed = (await api.crons.list()).filter(
        ({ sample, schedule, everySec }) => !sample && (query.all || schedule || everySec),
      );
      const generatedAt = new Date().toISOString();
      return [200, { crons: listed.map(toCronRow), total: listed.length, generatedAt, cached: false }];
    },
  }),

  route({
    call: "POST /crons/retry",
    summary: "Run a job now",
    notes: "It answers once the run has been asked for. A host's job is started by the host's own runner.",
    access: ["owner"],
    body: z.object({ cronId: idInput }),
    replies: { 200: ["It has been started", done.extend({ cronId: text, runId: z.int().nullable() })] },
    refusals: { cron_not_found: 404, already_running: 409, runs_elsewhere: 409, too_many_edits: 429 },
    async handle({ api, body: { cronId } }) {
      const { runId } = await api.crons.runNow({ id: cronId });
      return [200, { success: true, message: "Started.", cronId, runId }];
    },
  }),

  route({
    call: "GET /crons/:id",
    summary: "One job",
    access: ["reader"],
    replies: { 200: ["The job", z.object({ task: cronRow })] },
    refusals: { cron_not_found: 404 },
    handle: async ({ api, id }) => [200, { task: toCronRow(await api.crons.get({ id })) }],
  }),

  route({
    call: "GET /crons/:id/logs",
    summary: "The ends of a job's logs",
    access: ["reader"],
    query: z.object({ lines: count(100, LIMITS.logLines), source: readLogsInput.shape.source }),
    replies: {
      200: [
        "The logs, without secrets",
        z.object({ cronId: text, sections: z.array(z.object({ title: text, content: text, path: text })) }),
      ],
    },
    refusals: { cron_not_found: 404 },
    async handle({ api, id, query }) {
      const { sections } = await api.crons.logs({ id, ...query });
      return [
        200,
        {
          cronId: id,
          sections: sections.map(({ title, content, path }) => ({ title, content, path })),
        },
      ];
    },
  }),

  route({
    call: "PATCH /crons/:id",
    summary: "Pause, resume, rename or reschedule a job",
    access: ["owner"],
    body: z
      .object({
        enabled: z.boolean(),
        name: lineInput(LIMITS.name),
        schedule: textInput(LIMITS.schedule).describe("Cron fields or words. Empty for none"),
      })
      .partial()
      .refine((body) => Object.keys(body).length > 0, "must have enabled, name or schedule"),
    replies: { 200: ["The job as it is now", done.extend({ task: cronRow })] },
    refusals: { cron_not_found: 404, too_many_edits: 429 },
    async handle({ api, id, body: { enabled, ...changes } }) {
      await api.crons.edit({ id, ...changes, paused: enabled === undefined ? undefined : !enabled });
      return [200, { success: true, message: "Saved.", task: toCronRow(await api.crons.get({ id })) }];
    },
  }),
];
