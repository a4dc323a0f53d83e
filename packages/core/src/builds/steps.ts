// The pipeline. Each step does its work and says what comes next. One that is cut short is simply run again.
//
//   prepare -> [spec] -> implement -> check -> review -> the owner -> merge
//                            ^          |  ^      |
//                            +- failed -+  +- resolve <- a conflict, wherever it shows
import type { Build, StepKind } from "@jarvis/db";
import { land } from "./merge.ts";
import { requireSandbox, runChecks, setUp, takeTurn } from "./programs.ts";
import { implementPrompt, resolvePrompt, reviewPrompt, specPrompt } from "./prompts.ts";
import { BuildFailure, type FailReason, type StepOutcome } from "./reasons.ts";
import { readReport, readVerdict, type Verdict } from "./replies.ts";
import type { Run } from "./run.ts";

/** Of reviews that ask for changes, and of failed checks in a row. */
const MAX_ROUNDS = 3;

export interface StepEnd {
  outcome: StepOutcome;
  note?: string;
  next: StepKind | "merged" | { fail: FailReason };
  /** The owner comes first. */
  park?: "question" | "spec" | "review";
  changes?: Partial<
    Pick<
      Build,
      "spec" | "feedback" | "rounds" | "fixes" | "summary" | "releaseNote" | "howToTry" | "mergeCommit"
    >
  >;
  /** The turn was given the owner's new notes. */
  tookNotes?: true;
}

export async function runStep(run: Run): Promise<StepEnd> {
  const tip = await run.tipOfBase();
  await run.workspace.open(run.head || run.build.reverts || tip);
  return STEPS[run.build.step](run);
}

const STEPS: Record<StepKind, (run: Run) => Promise<StepEnd>> = {
  prepare,
  spec,
  implement,
  check,
  review,
  resolve,
  merge,
};

async function prepare(run: Run): Promise<StepEnd> {
  const { build, task, workspace } = run;
  await requireSandbox(run);
  if (build.reverts) {
    const undone = await workspace.commitTree(`${build.reverts}^`, build.reverts, `Revert: ${task.title}`);
    await run.advanceTo(build.reverts, undone);
    return { outcome: "done", next: "merge" };
  }
  // A retry that keeps the earlier work arrives with its commits.
  if (!run.head) {
    const tip = await run.tipOfBase();
    await run.advanceTo(tip, tip);
  }
  await workspace.publish(run.head);
  const failure = await setUp(run);
  if (failure && run.head === run.base)
    return { outcome: "failed", note: failure.report, next: { fail: "setup_failed" } };
  await workspace.reset(run.head);
  return { outcome: "done", next: task.specFirst && !build.spec ? "spec" : "implement" };
}

async function spec(run: Run): Promise<StepEnd> {
  const { summary, question } = readReport(
    await takeTurn(run, "researcher", await specPrompt(run)).finally(() => discardChanges(run)),
  );
  if (question) return { outcome: "asked", note: question, next: "spec", park: "question", tookNotes: true };
  if (!summary) throw new BuildFailure("agent_failed", "It wrote no spec.");
  return { outcome: "done", note: summary, next: "implement", park: "spec", tookNotes: true };
}

async function implement(run: Run): Promise<StepEnd> {
  const { question, ...report } = readReport(await takeTurn(run, "implementer", await implementPrompt(run)));
  await run.advanceTo(run.base, await run.workspace.commit(run.head, run.task.title));
  if (question)
    return { outcome: "asked", note: question, next: "implement", park: "question", tookNotes: true };
  if (await isEmpty(run)) return { outcome: "failed", note: report.summary, next: { fail: "no_changes" } };
  const { releaseNote, howToTry } = run.build;
  const changes = {
    ...{ feedback: null, summary: report.summary || run.build.summary },
    ...{ releaseNote: report.releaseNote ?? releaseNote, howToTry: report.howToTry ?? howToTry },
  };
  return { outcome: "done", note: report.summary, next: "check", changes, tookNotes: true };
}

async function check(run: Run): Promise<StepEnd> {
  return (await checkOnTopOfBase(run)) ?? { outcome: "passed", next: "review", changes: { fixes: 0 } };
}

async function review(run: Run): Promise<StepEnd> {
  const ask = async (again: boolean): Promise<Verdict | null> =>
    readVerdict(
      await takeTurn(run, "reviewer", await reviewPrompt(run, again)).finally(() => discardChanges(run)),
    );
  const answer = (await ask(false)) ?? (await ask(true));
  if (!answer) throw new BuildFailure("unreadable_verdict");
  const { verdict: outcome, feedback: note } = answer;
  if (outcome === "approved")
    return { outcome, note, next: "merge", park: run.config.mergeWithoutAsking ? undefined : "review" };

  const rounds = run.build.rounds + 1;
  const changes = { rounds, feedback: `The reviewer asks for changes:\n\n${note}` };
  if (rounds >= MAX_ROUNDS) return { outcome, note, changes, next: { fail: "too_many_rounds" } };
  return { outcome, note, changes, next: outcome === "conflict" ? "resolve" : "implement" };
}

async function resolve(run: Run): Promise<StepEnd> {
  const { workspace, task } = run;
  const tip = await run.tipOfBase();
  const conflicts = await workspace.replay(run.base, run.head, tip);
  const needsTurn = conflicts.length > 0 || run.build.feedback !== null;
  const said = needsTurn ? await takeTurn(run, "implementer", await resolvePrompt(run, conflicts)) : "";
  const resolved = await workspace.commit(tip, task.title);
  const left = await workspace.withMarkers(resolved, conflicts);
  if (left.length > 0)
    return tryAgain(run, "resolve", "unresolved", `You left conflict markers in: ${left.join(", ")}`);
  await run.advanceTo(tip, resolved);
  return { outcome: "done", note: readReport(said).summary, next: "check", changes: { feedback: null } };
}

/** A project's merges take turns, so the base moves under this step only when the owner moves it. */
async function merge(run: Run): Promise<StepEnd> {
  for (;;) {
    const mergeCommit = await land(run);
    if (mergeCommit) return { outcome: "done", note: mergeCommit, next: "merged", changes: { mergeCommit } };
    const setback = await checkOnTopOfBase(run);
    if (setback) return setback;
  }
}

/** Null if the change, on top of the base branch as it is now, passes the checks. */
async function checkOnTopOfBase(run: Run): Promise<StepEnd | null> {
  const { workspace } = run;
  const tip = await run.tipOfBase();
  if (tip !== run.base) {
    const conflicts = await workspace.replay(run.base, run.head, tip);
    if (conflicts.length > 0) return { outcome: "conflict", note: conflicts.join("\n"), next: "resolve" };
    await run.advanceTo(tip, await workspace.commit(tip, run.task.title));
  }
  if (await isEmpty(run)) throw new BuildFailure("no_changes", "The base branch already has this change.");
  const failure = await runChecks(run);
  if (failure) return tryAgain(run, "implement", "checks_failed", failure.report);
  const filtered = await workspace.filtered(await run.repository.changedFiles(run.base, run.head));
  if (filtered.length > 0) throw new BuildFailure("filtered_files", filtered.join("\n"));
  return null;
}

function tryAgain({ build }: Run, step: StepKind, otherwise: FailReason, feedback: string): StepEnd {
  const fixes = build.fixes + 1;
  return {
    outcome: "failed",
    note: feedback,
    changes: { fixes, feedback },
    next: fixes < MAX_ROUNDS ? step : { fail: otherwise },
  };
}

async function isEmpty({ workspace, base, head }: Run): Promise<boolean> {
  return (await workspace.treeOf(base)) === (await workspace.treeOf(head));
}

/** The sandbox already keeps these turns from writing. This holds where it is off. */
async function discardChanges({ config, workspace, head }: Run): Promise<void> {
  if (config.sandbox) return;
  await workspace.open(head);
  await workspace.reset(head);
}
