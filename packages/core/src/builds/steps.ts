// The pipeline. Each step does its work and says what comes next. One that is cut short is simply run again.
//
//   prepare -> [spec] -> implement -> check -> review -> the owner -> merge
//                            ^          |  ^      |
//                            +- failed -+  +- resolve <- a conflict, wherever it shows
import type { Build, StepKind } from "@jarvis/db";
import { findLanded, land } from "./merge.ts";
import { adoptOwnersCommits } from "./owners-commits.ts";
import { requireSandbox, runChecks, setUp, takeTurn } from "./programs.ts";
import { implementPrompt, resolvePrompt, reviewPrompt, specPrompt } from "./prompts.ts";
import { BuildFailure, type FailReason, type StepOutcome } from "./reasons.ts";
import { readReport, readVerdict, type Verdict } from "./replies.ts";
import type { Run } from "./run.ts";
import {
  type Caution,
  caution,
  cautionsOf,
  changesItsReviewer,
  filteredFiles,
  withMarkers,
  withSecrets,
} from "./safeguards.ts";

/** Of reviews that ask for changes, and of failed checks in a row. */
const MAX_ROUNDS = 3;
const FROM_REVIEWER = "The reviewer asks for changes:";

export interface StepEnd {
  outcome: StepOutcome;
  note?: string;
  next: StepKind | "merged" | { fail: FailReason };
  /** The owner comes first. */
  park?: "question" | "spec" | "review";
  changes?: Partial<
    Pick<Build, "spec" | "feedback" | "rounds" | "fixes" | "mergeAsked" | "mergeCommit"> &
      Pick<Build, "summary" | "releaseNote" | "howToTry">
  > & { cautions?: Caution[] };
  /** The turn was given the owner's new notes. */
  tookNotes?: true;
}

export async function runStep(run: Run): Promise<StepEnd> {
  const tip = await run.tipOfBase();
  await run.workspace.open(run.head || run.base || tip);
  const { build, repository } = run;
  // Once it has landed, a later commit on its branch is no longer its business.
  const isOpen = run.head && !(build.step === "merge" && (await findLanded(run)));
  const owners = isOpen ? await adoptOwnersCommits(run) : "none";
  if (owners === "none" && build.adopted) await repository.setBranch(build.branch, run.head, build.adopted);
  if (owners === "conflict" && !cautionsOf(build).includes("owners_left_out")) {
    const changes = { mergeAsked: false, cautions: withCautions(run, { owners_left_out: true }) };
    return { outcome: "stopped", next: build.step, changes };
  }
  // What the owner said to merge was the change without them.
  if (owners === "adopted" && (build.step === "review" || build.step === "merge"))
    return { outcome: "stopped", next: "check", changes: { mergeAsked: false } };
  return STEPS[build.step](run);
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
    await run.advanceTo(
      run.base,
      await workspace.commitTree(`${run.base}^`, run.base, `Revert: ${task.title}`),
    );
    return { outcome: "done", next: "merge" };
  }
  // A retry that keeps the earlier work arrives with its commits.
  const tip = await run.tipOfBase();
  await run.advanceTo(run.base || tip, run.head || tip);
  const failure = await setUp(run);
  if (failure && run.head === run.base)
    return { outcome: "failed", note: failure.report, next: { fail: "setup_failed" } };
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
  const { build, workspace, head: before } = run;
  const { question, ...report } = readReport(
    run.scrub(await takeTurn(run, "implementer", await implementPrompt(run))),
  );
  const leak = await keep(run, run.base, await workspace.commit(before, run.task.title), "implement");
  if (leak) return leak;
  if (question)
    return { outcome: "asked", note: question, next: "implement", park: "question", tookNotes: true };
  if (await isEmpty(run)) return { outcome: "failed", note: report.summary, next: { fail: "no_changes" } };
  const changes = {
    ...{ feedback: null, mergeAsked: false, summary: report.summary || build.summary },
    ...{ releaseNote: report.releaseNote ?? build.releaseNote, howToTry: report.howToTry ?? build.howToTry },
    cautions: withCautions(run, {
      unchanged: run.head === before && build.feedback?.startsWith(FROM_REVIEWER) === true,
      left_out: await workspace.hasFilesInSubmodule(),
    }),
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
  if (outcome === "approved") {
    const cautions = withCautions(run, { reviewer_changed: await changesItsReviewer(run) });
    return {
      outcome,
      note,
      next: "merge",
      park: mayMergeAlone(run, cautions) ? undefined : "review",
      changes: { cautions },
    };
  }

  const rounds = run.build.rounds + 1;
  const changes = { rounds, feedback: `${FROM_REVIEWER}\n\n${note}` };
  if (rounds >= MAX_ROUNDS) return { outcome, note, changes, next: { fail: "too_many_rounds" } };
  return { outcome, note, changes, next: outcome === "conflict" ? "resolve" : "implement" };
}

async function resolve(run: Run): Promise<StepEnd> {
  const { workspace, task } = run;
  const tip = await run.tipOfBase();
  const conflicts = await workspace.replay(run.base, run.head, tip);
  // Before the turn, while the markers are still there.
  const marked = await withMarkers(run, await workspace.commit(tip, task.title), tip, conflicts);
  const needsTurn = conflicts.length > 0 || run.build.feedback !== null;
  const said = needsTurn ? await takeTurn(run, "implementer", await resolvePrompt(run, conflicts)) : "";
  const resolved = await workspace.commit(tip, task.title);
  const left = await withMarkers(run, resolved, tip, conflicts);
  if (left.length > 0)
    return tryAgain(run, "resolve", "unresolved", `You left conflict markers in: ${left.join(", ")}`);
  const cautions = withCautions(run, { silent_conflict: marked.length < conflicts.length });
  const changes = { feedback: null, mergeAsked: false, cautions };
  return (
    (await keep(run, tip, resolved, "resolve")) ?? {
      outcome: "done",
      note: readReport(said).summary,
      next: "check",
      changes,
    }
  );
}

/** A project's merges take turns, so the base moves under this step only when the owner moves it. */
async function merge(run: Run): Promise<StepEnd> {
  for (;;) {
    const landed = await findLanded(run);
    // The owner may have stopped merging without asking while this one waited.
    if (!landed && !run.build.mergeAsked && !mayMergeAlone(run, cautionsOf(run.build)))
      return { outcome: "stopped", next: "merge", park: "review" };
    const mergeCommit = landed ?? (await land(run));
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
  const filtered = await filteredFiles(run);
  if (filtered.length > 0) throw new BuildFailure("filtered_files", filtered.join("\n"));
  return null;
}

/** Takes an agent's commit, unless it holds a secret. That never reaches the project, not even in its history. */
async function keep(run: Run, base: string, commit: string, step: StepKind): Promise<StepEnd | null> {
  const files = await withSecrets(run, commit, base);
  if (files.length === 0) return run.advanceTo(base, commit).then(() => null);
  return tryAgain(
    run,
    step,
    "secret_in_change",
    `Remove the secret's value from these files, and read it from its variable: ${files.join(", ")}`,
  );
}

function withCautions({ build }: Run, found: Partial<Record<Caution, boolean>>): Caution[] {
  return caution.options.filter((name) => found[name] === true || cautionsOf(build).includes(name));
}

function mayMergeAlone({ config }: Run, cautions: Caution[]): boolean {
  return config.mergeWithoutAsking && cautions.length === 0;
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
