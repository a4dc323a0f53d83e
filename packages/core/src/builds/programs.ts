// The programs that a step runs in the sandbox: an agent's turn, the set-up and the checks.
import { MINUTE } from "../clock.ts";
import { usesHostedModel } from "../coding-agents/config.ts";
import { runTurn } from "../coding-agents/run-turn.ts";
import type { Turn } from "../coding-agents/turn.ts";
import { Output, textOf } from "../process/output.ts";
import { runInBox, sandboxFault } from "../sandbox/sandbox.ts";
import { fenced } from "../text/outline.ts";
import { BuildFailure, BuildWait } from "./reasons.ts";
import { withRunVariables } from "./run-token.ts";
import type { Bench } from "./run.ts";

/** Where the provider does not say when its limit ends. A shorter wait would be a loop. */
const QUOTA_WAIT_MS = { usual: 30 * MINUTE, least: MINUTE };
const FAILURE_TAIL = 12_000;

export async function requireSandbox(run: Bench): Promise<void> {
  const fault =
    run.config.sandbox && (await sandboxFault(run.ctx, await run.box("checks", false), run.meter.signal));
  if (fault) throw new BuildFailure("no_sandbox", fault);
}

/** Returns the agent's last message, gently scrubbed. */
export async function takeTurn(run: Bench, role: Turn["role"], prompt: string): Promise<string> {
  const { ctx, config, meter } = run;
  // Asked each time: the provider behind an agent can have changed since the project was saved.
  if (!config.allowHosted && (await usesHostedModel(ctx, config.agent)))
    throw new BuildFailure("code_stays_here");
  const budgetUsd = await meter.beginTurn();
  const reviews = role === "reviewer";
  const box = await run.box(reviews ? "reviewer" : "implementer", role === "implementer");

  const silence = new AbortController();
  let stopListening = (): void => undefined;
  const onActivity = (): void => {
    stopListening();
    stopListening = ctx.clock.at(ctx.clock.now() + config.silenceMinutes * MINUTE, () =>
      silence.abort(new BuildFailure("silent", `${config.silenceMinutes} min`)),
    );
  };
  onActivity();
  const end = await withRunVariables(run, role, (variables) =>
    runTurn(ctx, config.agent, {
      ...{ role, prompt, box, budgetUsd, onActivity, output: run.output },
      env: { ...run.secrets, ...variables },
      // A reviewer starts afresh, and shares nothing with the implementer.
      sessionId: reviews ? null : run.sessionId,
      signal: AbortSignal.any([meter.signal, silence.signal]),
      onUsage: (usage) => (meter.count(usage), run.output.onGrowth()),
      onSession: (sessionId) => void (reviews || (run.progress.sessionId = sessionId)),
    }),
  ).finally(() => stopListening());

  if (end.ending === "finished") return run.scrubGently(end.text);
  // A CLI that was told its budget stops by itself, and the meter knows which limit that was.
  await meter.beginTurn();
  if (end.ending === "failed") throw new BuildFailure("agent_failed", end.detail);
  const now = ctx.clock.now();
  throw new BuildWait(
    "quota",
    Math.max(end.until ?? now + QUOTA_WAIT_MS.usual, now + QUOTA_WAIT_MS.least),
    end.detail,
  );
}

export interface CommandFailure {
  command: string;
  /** For the implementer, with the end of the output. */
  report: string;
}

export async function runLine(run: Bench, command: string): Promise<CommandFailure | null> {
  const own = new Output(run.ctx.scrubber.with(Object.values(run.secrets)));
  run.output.note(`$ ${command}`);
  const { exitCode } = await runInBox(run.ctx, await run.box("checks", true), {
    ...{
      file: "/bin/sh",
      args: ["-c", command],
      env: { CI: "true", HUSKY: "0", ...run.secrets },
      signal: run.meter.signal,
    },
    onOutput: (stream, text) => [own, run.output].forEach((output) => output.write(stream, text)),
  });
  run.output.end();
  run.checks?.push({ command, exitCode });
  if (exitCode === 0) return null;
  own.end();
  const tail = textOf(own.pieces())
    .slice(-FAILURE_TAIL)
    .replace(/^\p{Surrogate}/u, "");
  return {
    command,
    report: `This failed with exit code ${exitCode ?? "none"}:\n\n${fenced(`$ ${command}\n${tail}`)}`,
  };
}

/** From nothing but the commit's files, so that what passes does not lean on what an agent left lying about. */
export async function setUp(run: Bench): Promise<CommandFailure | null> {
  await run.workspace.wipe(run.head);
  const failure = run.config.setup ? await runLine(run, run.config.setup) : null;
  await run.workspace.open(run.head);
  if (run.config.setup) await run.workspace.keepSetUp(run.head);
  return failure;
}

/** Stops at the first that fails. The worktree is left as the set-up left it. */
export async function runChecks(run: Bench): Promise<CommandFailure | null> {
  run.checks = [];
  let failure = await setUp(run);
  for (const command of run.config.checks)
    failure ??= (await runLine(run, command)) ?? (await rewrote(run, command));
  await run.workspace.open(run.head);
  await run.workspace.reset(run.head);
  if (!failure) run.progress.checked = run.checkStamp;
  return failure;
}

/** What a check has passed after changing it, as a formatter does, is not the tree that would be merged. */
async function rewrote(run: Bench, command: string): Promise<CommandFailure | null> {
  await run.workspace.open(run.head);
  const patch = await run.workspace.uncommitted(run.head, FAILURE_TAIL);
  if (!patch) return null;
  const report = `This changed committed files, so it did not pass on them as they are. Run it, or make its changes:\n\n${fenced(`$ ${command}\n${patch}`)}`;
  return { command, report: run.scrubGently(report) };
}
