// What "Test agent" does: a build in small, whose commit never leaves its own folder.
import { GitError } from "../git/git.ts";
import { LIMITS } from "../limits.ts";
import type { TestStep } from "../projects/test-state.ts";
import { Refusal } from "../refusal.ts";
import { clip, clipLine } from "../text/clip.ts";
import { requireSandbox, runLine, setUp, takeTurn } from "./programs.ts";
import { BuildFailure, BuildWait } from "./reasons.ts";
import { readVerdict, type Verdict } from "./replies.ts";
import type { Bench } from "./run.ts";

const FILE = "JARVIS_TEST.md";
const TASK = `Create the file ${FILE} at the top of your working folder, with the one line "It works."`;
const IMPLEMENT = `This is a test of your set-up in the git repository in your working folder, and its result is thrown away. ${TASK} Change nothing else, run no checks, and ask nothing.`;
const REVIEW = `This is a test of your set-up. You are reviewing another agent's change, which is checked out in your working folder, and you change nothing. Its task was: ${TASK} Read that file. End with one line of JSON and nothing after it, in the form {"verdict": …, "feedback": …}. The verdict is "approved" or "changes_requested", and the feedback is one short string.`;

type Result = Omit<TestStep, "name">;
const passed = (detail: string = ""): Result => ({ state: "passed", detail });
const failed = (detail: string): Result => ({ state: "failed", detail });
const skipped = (detail: string): Result => ({ state: "skipped", detail });

const STEPS: Record<TestStep["name"], (bench: Bench) => Promise<Result>> = {
  async sandbox(bench) {
    const tip = await bench.tipOfBase();
    Object.assign(bench.progress, { baseCommit: tip, headCommit: tip });
    await bench.workspace.open(tip);
    await requireSandbox(bench);
    return bench.config.sandbox ? passed() : skipped("It is turned off for this project.");
  },

  async setup(bench) {
    const failure = await setUp(bench);
    if (failure) return failed(failure.report);
    return bench.config.setup ? passed() : skipped("The project has no set-up command.");
  },

  async checks(bench) {
    for (const command of bench.config.checks) {
      const failure = await runLine(bench, command);
      if (failure) return failed(failure.report);
    }
    return bench.config.checks.length > 0 ? passed() : skipped("The project has no checks.");
  },

  async agent(bench) {
    const { workspace, base } = bench;
    // What the checks wrote is not the agent's edit.
    await workspace.open(base);
    await workspace.reset(base);
    const said = await takeTurn(bench, "implementer", IMPLEMENT);
    bench.progress.headCommit = await workspace.commit(base, "Test the agent");
    if (bench.head === base) throw new BuildFailure("no_changes", clip(said, LIMITS.note));
    return passed();
  },

  async reviewer(bench) {
    const ask = async (prompt: string): Promise<Verdict | null> =>
      readVerdict(await takeTurn(bench, "reviewer", prompt));
    const answer = (await ask(REVIEW)) ?? (await ask(`Your last review could not be read. ${REVIEW}`));
    if (!answer) throw new BuildFailure("unreadable_verdict");
    return passed([answer.verdict, clipLine(answer.feedback, LIMITS.note)].filter(Boolean).join(": "));
  },
};

/** Fills in the steps, and calls `onChange` as each begins. It rejects only if the job has been stopped. */
export async function runTestSteps(
  bench: Bench,
  steps: TestStep[],
  onChange: () => Promise<void>,
): Promise<void> {
  for (const step of steps) {
    step.state = "running";
    await onChange();
    const { state, detail } = await STEPS[step.name](bench).catch((error: unknown) =>
      failed(explain(bench, error)),
    );
    // A check's report is shorter than this, and ends with its error.
    Object.assign(step, { state, detail: clip(bench.scrub(detail), LIMITS.spec) });
    // Mending a base branch that fails its checks may be the agent's first task, so the agent is still tried.
    if (state === "failed" && (step.name !== "checks" || bench.meter.signal.aborted)) return;
  }
}

function explain({ ctx, meter, project }: Bench, error: unknown): string {
  if (error instanceof BuildFailure) return `${error.message} ${error.detail}`;
  if (error instanceof BuildWait)
    return error.reason === "budget"
      ? "Today's build budget is spent. Raise it in Settings, or test again tomorrow."
      : `The provider's limit has been reached. Test again later. ${error.detail}`;
  if (meter.signal.aborted && error === meter.signal.reason) throw error;
  if (!(error instanceof GitError || error instanceof Refusal))
    ctx.log.error({ err: error, project: project.id }, "A project's test threw");
  return (error as Error).message;
}
