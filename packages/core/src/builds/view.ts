// Builds as the owner sees them. They quote the code, so no key reads them.
import { type Build, BuildState, StepKind } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { type OutputPiece, outputPiece } from "../process/output.ts";
import { Refusal } from "../refusal.ts";
import { attemptOf } from "../tasks/built-here.ts";
import { outline } from "../text/outline.ts";
import { buildReason, stepOutcome } from "./reasons.ts";
import { caution, cautionsOf } from "./safeguards.ts";
import { STOPPING } from "./step-job.ts";
import { buildFolder } from "./workspace.ts";

const text = z.string().nullable();
const SHOWN = 20;

const stepView = z.object({
  id: z.int(),
  kind: z.enum(StepKind),
  startedAt: z.string(),
  endedAt: text,
  outcome: stepOutcome.nullable(),
  note: z.string(),
  checks: z.array(z.object({ command: z.string(), exitCode: z.int().nullable() })).nullable(),
  activeMs: z.int(),
  costUsd: z.number().nullable(),
  tokens: z.int(),
});

const noteView = z.object({
  ...{ id: z.int(), text: z.string(), question: text, createdAt: z.string() },
  ...{ file: text, line: z.int().nullable(), side: text, quote: text },
  /** Null until a turn has dealt with it. */
  stepId: z.int().nullable(),
});

export const buildView = z.object({
  id: z.string(),
  taskId: z.string(),
  project: z
    .object({ id: z.string(), name: z.string(), path: z.string(), baseBranch: z.string() })
    .nullable(),
  attempt: z.int(),
  reverts: text,
  state: z.enum(BuildState),
  step: z.enum(StepKind),
  reason: z.enum([...buildReason.options, ...Object.values(STOPPING)]).nullable(),
  /** For `question` the question, and for `spec` the draft. */
  detail: text,
  wakeAt: text,
  branch: z.string(),
  /** Its worktree, while there is one. */
  folder: text,
  ...{ baseCommit: text, headCommit: text, mergeCommit: text },
  /** Once the owner has approved it. */
  spec: text,
  rounds: z.int(),
  cautions: z.array(caution),
  ...{ summary: text, releaseNote: text, howToTry: text },
  costUsd: z.number().nullable(),
  activeMs: z.int(),
  createdAt: z.string(),
  endedAt: text,
  steps: z.array(stepView),
  notes: z.array(noteView),
});
export type BuildView = z.output<typeof buildView>;

export const listBuildsInput = z.object({ taskId: idInput });

/** A task's latest 20, newest first. */
export async function listBuilds(
  ctx: Context,
  { taskId }: z.output<typeof listBuildsInput>,
): Promise<BuildView[]> {
  const builds = await ctx.db.build.findMany({
    where: { taskId },
    orderBy: { seq: "desc" },
    take: SHOWN,
    include: {
      project: true,
      steps: { orderBy: { id: "asc" }, omit: { output: true } },
      notes: { orderBy: { id: "asc" } },
    },
  });
  return builds.map((build) => {
    const costs = build.steps.flatMap(({ costUsd }) => costUsd ?? []);
    return buildView.parse({
      ...build,
      cautions: cautionsOf(build),
      folder: build.endedAt || !build.headCommit ? null : `${buildFolder(ctx.env.DATA_DIR, build.id)}/work`,
      costUsd: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : null,
      activeMs: build.steps.reduce((sum, { activeMs }) => sum + activeMs, 0),
    });
  });
}

export const stepRef = z.object({ stepId: z.int() });
export const stepOutput = z.array(outputPiece);

export async function readStepOutput(
  ctx: Context,
  { stepId }: z.output<typeof stepRef>,
): Promise<OutputPiece[]> {
  const step = await ctx.db.buildStep.findUnique({ where: { id: stepId }, select: { output: true } });
  if (!step) throw new Refusal("build_not_found");
  return stepOutput.parse(step.output);
}

export const needyBuild = buildView
  .pick({ id: true, state: true, reason: true, detail: true, wakeAt: true, reverts: true })
  .extend({ task: z.object({ id: z.string(), title: z.string() }) });

/** Those that are parked or waiting, and the failures that are still their task's last word. */
export async function buildsThatNeedYou(r: Reader, take: number): Promise<z.output<typeof needyBuild>[]> {
  const newest = { orderBy: { seq: "desc" }, take, include: { task: true } } as const;
  const open = await r.db.build.findMany({ where: { state: { in: ["parked", "waiting"] } }, ...newest });
  const failed = await r.db.build.findMany({
    where: {
      state: "failed",
      dismissed: false,
      OR: [{ task: { status: "failed" } }, { reverts: { not: null } }],
    },
    ...newest,
  });
  const current = failed.filter(({ attempt, task }) => attempt === attemptOf(task));
  return [...open, ...current].map((build) => needyBuild.parse({ ...build, detail: plainDetailOf(build) }));
}

/** A question is markdown, and an item has room for a line or two of it. */
function plainDetailOf({ reason, detail }: Build): string | null {
  if (reason !== "question" || detail === null) return detail;
  return outline(detail, { addresses: false })
    .map((line) => line.text)
    .join(" ");
}
