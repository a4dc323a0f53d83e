// What a report stores.
import { Outcome, ReportKind, Verdict } from "@jarvis/db";
import { z } from "zod";

export const reportKind = z.enum(ReportKind);

/** Its first and last dates, and the instants from which and until which it is counted. */
const span = z.object({ firstDay: z.string(), lastDay: z.string(), from: z.string(), until: z.string() });

export const period = span.extend({
  kind: reportKind,
  timeZone: z.string(),
  /** `until` is before the end of `lastDay`. */
  partial: z.boolean(),
  /** What it is compared with: the period before, or as much of that as this one has. */
  before: span,
  /** When each column of a chart begins: the hours of one day, or else the days. */
  steps: z.array(z.string()),
});
export type Period = z.output<typeof period>;

/** Something that a figure lacks. */
const gap = z.object({
  reason: z.enum([
    "begins_later",
    "unreadable",
    "damaged",
    "too_large",
    "shallow",
    "catching_up",
    "unpriced",
    "whole_days",
  ]),
  /** The file or the project. */
  source: z.string().optional(),
  detail: z.string().optional(),
  /** It leaves this period whole, and takes away only the comparison. */
  onlyBefore: z.boolean(),
});
export type Gap = z.output<typeof gap>;

const series = z.object({
  /** Null where it is not known. A source with a gap never gives zero. */
  total: z.number().nullable(),
  /** The true total may be higher. */
  atLeast: z.boolean(),
  /** Null unless both periods are whole. */
  before: z.number().nullable(),
  /** One for each of the period's steps, or none. */
  steps: z.array(z.number()),
  gaps: z.array(gap),
});
export type Series = z.output<typeof series>;

const link = z.object({ id: z.string(), title: z.string() });
export const decision = link.extend({ verdict: z.enum(Verdict).nullable(), choice: z.string().nullable() });

/** Each list has the latest of what its series counts. */
export const MAX_LISTED = 50;

/** What keys can also read elsewhere. The post and its narrative are written from nothing else. */
const openFigures = z.object({
  tasksDone: series,
  tasksFailed: series,
  decisions: series,
  outcomes: series,
  runs: series,
  runsFailed: series,
  /** When the report was made. */
  inProgress: z.int(),
  /** Posts of type `issue` or `risk`. */
  issues: z.int(),
  done: z.array(link),
  failed: z.array(link),
  decided: z.array(decision.extend({ summary: z.string() })),
  checked: z.array(decision.extend({ outcome: z.enum(Outcome) })),
  /** One that has been deleted has no id. */
  failingJobs: z.array(link.extend({ id: z.string().nullable(), failures: z.int() })),
});
export type OpenFigures = z.output<typeof openFigures>;

/** A series is left out where the company has no such source. */
export const figures = openFigures.extend({
  modelUsd: series,
  buildUsd: series.optional(),
  commits: series.optional(),
  projects: z.array(link.extend({ commits: z.int(), latest: z.array(z.string()) })),
  /** Files that the host's RAG index took in, and its size at the period's last run. */
  indexed: series.optional(),
  chunks: z.int().optional(),
  botErrors: series.optional(),
});
export type Figures = z.output<typeof figures>;

/** Why no model was asked: there was none, keys had used their allowance, or nothing had happened. */
export const unasked = z.enum(["no_model", "allowance", "quiet"]);
export type Unasked = z.output<typeof unasked>;
