import { z } from "zod";
import { OK, ok, type Route, route } from "../route.ts";
import { isoTimeText } from "../rows/values.ts";

export const metricsRoutes: Route[] = [
  route({
    call: "POST /system-metrics",
    summary: "Report a machine's figures",
    notes: "Any JSON of up to 100,000 characters, nested at most 20 deep. It replaces the last report.",
    access: ["agent"],
    body: z.unknown(),
    replies: { 200: ["It is stored", ok] },
    async handle({ api, text }) {
      await api.crons.reportMetrics({ json: text });
      return [200, OK];
    },
  }),

  route({
    call: "GET /system-metrics",
    summary: "The figures last reported",
    access: ["reader"],
    replies: {
      200: [
        "The report, as it was sent",
        z.object({
          ok: z.boolean().describe("False before the first report"),
          stale: z.boolean().describe("None has come for 15 minutes"),
          updated_at: isoTimeText.nullable(),
          data: z.unknown(),
        }),
      ],
    },
    async handle({ api }) {
      const last = await api.crons.metrics();
      if (!last) return [200, { ok: false, stale: true, updated_at: null, data: null }];
      return [
        200,
        { ok: true, stale: last.stale, updated_at: last.updatedAt, data: JSON.parse(last.json) as unknown },
      ];
    },
  }),
];
