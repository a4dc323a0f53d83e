// "Test agent" as a job. One that is cut short starts again from nothing.
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { refuseIfPaused, unlessPaused } from "../models/paused.ts";
import { OutputSaver } from "../process/output-saver.ts";
import { configOf } from "../projects/config.ts";
import { loadProject, type projectRef, projectSubject } from "../projects/load.ts";
import { type StoredTest, testOf, type TestStep, waitingSteps } from "../projects/test-state.ts";
import { type Write, write } from "../write.ts";
import { Meter } from "./meter.ts";
import { Bench } from "./run.ts";
import { runTestSteps } from "./trial-steps.ts";
import { buildFolder, removeFolder } from "./workspace.ts";

const payload = z.object({ projectId: z.string(), testId: z.string() });
type TestRef = z.output<typeof payload>;
const testJob: JobKind<TestRef> = { name: "project.test", payload };

/** While one is running, asking again changes nothing. */
export function testProject(ctx: Context, { id }: z.output<typeof projectRef>): Promise<void> {
  return write(ctx, async (w) => {
    const project = await loadProject(w, id);
    if (testOf(project)?.running) return;
    await refuseIfPaused(w, null);
    const { name, revision } = project;
    const test: StoredTest = {
      id: `test-${nanoid(8)}`,
      revision,
      running: true,
      at: w.now,
      steps: waitingSteps(),
    };
    await w.db.project.update({ where: { id }, data: { test } });
    const subject = projectSubject(id);
    await enqueue(w, testJob, {
      key: `project:${test.id}`,
      subject,
      payload: { projectId: id, testId: test.id },
    });
    w.emit("project.test_asked", subject, { title: name });
  });
}

export const testHandler: JobHandler = handleJob(testJob, {
  run: (ctx, ref, job) =>
    unlessPaused(ctx, null, (paused) => runTest(ctx, ref, AbortSignal.any([job.signal, paused]))),

  onFailed: (w, ref) =>
    update(w, ref, (test) => {
      const cut = test.steps.find(({ state }) => state === "running" || state === "waiting");
      if (cut)
        Object.assign(cut, {
          state: "failed",
          detail: "Something went wrong on the server. Its log has the cause.",
        });
      return ended(w, test, test.steps);
    }),
});

async function runTest(ctx: Context, ref: TestRef, stopped: AbortSignal): Promise<void> {
  const folder = buildFolder(ctx.env.DATA_DIR, ref.testId);
  // What a crash has left, also of a project that has been removed since.
  await removeFolder(folder);
  const project = await ctx.db.project.findUnique({ where: { id: ref.projectId } });
  if (!project || !isWanted(testOf(project), ref)) return;

  const removed = new AbortController();
  const signal = AbortSignal.any([stopped, removed.signal]);
  const meter = new Meter(ctx, configOf(project), { activeMs: 0, costUsd: 0 }, signal);
  const bench = new Bench(ctx, project, meter, { id: ref.testId, branch: "jarvis/test" });
  const steps = waitingSteps();
  const save = async (w: Write): Promise<void> => {
    await meter.record(w);
    if ((await w.db.project.count({ where: { id: project.id } })) === 0) removed.abort();
  };
  const saver = new OutputSaver(ctx, bench.output, save);
  try {
    await runTestSteps(bench, steps, async () => {
      await write(ctx, async (w) => {
        await save(w);
        await update(w, ref, (test) => ({ ...test, steps, revision: project.revision }));
      });
      signal.throwIfAborted();
    });
  } catch (error) {
    if (!removed.signal.aborted) throw error;
  } finally {
    meter.stop();
    await saver.finish();
    await write(ctx, save);
    await removeFolder(folder);
  }
  await write(ctx, (w) => update(w, ref, (test) => ended(w, test, steps)));
}

function isWanted(test: StoredTest | null, { testId }: TestRef): test is StoredTest {
  return test?.id === testId && test.running;
}

function ended(w: Write, test: StoredTest, steps: TestStep[]): StoredTest {
  const left = steps.map((step): TestStep =>
    step.state === "waiting" ? { ...step, state: "skipped" } : step,
  );
  return { ...test, running: false, at: w.now, steps: left };
}

async function update(w: Write, ref: TestRef, change: (test: StoredTest) => StoredTest): Promise<void> {
  const project = await w.db.project.findUnique({ where: { id: ref.projectId } });
  const before = project && testOf(project);
  if (!project || !isWanted(before, ref)) return;
  const test = change(before);
  await w.db.project.update({ where: { id: project.id }, data: { test } });
  const subject = projectSubject(project.id);
  if (test.running) return w.afterCommit(() => w.live.grew(subject));
  const passed = Number(test.steps.every(({ state }) => state !== "failed"));
  w.emit("project.tested", subject, { title: project.name, passed });
}
