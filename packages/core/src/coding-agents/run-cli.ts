// One turn of opencode, Claude Code or Codex.
import { existsSync } from "node:fs";
import { type CliFault, cliFault, LineReader, PRESETS } from "@jarvis/llm";
import { resolveFolder } from "../config/env.ts";
import type { Context } from "../context.ts";
import { readConnections } from "../models/connections.ts";
import { lastWords, Output } from "../process/output.ts";
import { findProgram, runInBox } from "../sandbox/sandbox.ts";
import { type Cli, type Launch, NotReady, type Setting } from "./cli.ts";
import { type CliAgent, usesHostedModel } from "./config.ts";
import { SIGN_IN } from "./logins.ts";
import type { Turn, TurnEnd } from "./turn.ts";
import { Watch } from "./watch.ts";

/** A new session would meet the others too. */
const MAY_BE_THE_SESSION: CliFault["kind"][] = ["unknown", "rejected", "too_large"];

export async function runCli(ctx: Context, cli: Cli, agent: CliAgent, turn: Turn): Promise<TurnEnd> {
  try {
    const setting = await settingOf(ctx, cli, agent, turn);
    let end = await runOnce(cli, setting);
    if (turn.sessionId && "fault" in end && !end.answered && MAY_BE_THE_SESSION.includes(end.fault.kind)) {
      turn.output.note(`Starting a new session, since the last could not be resumed: ${end.fault.message}`);
      end = await runOnce(cli, { ...setting, turn: { ...turn, sessionId: null } });
    }
    return "fault" in end ? explain(cli, setting, end.fault) : { ending: "finished", text: end.text };
  } catch (error) {
    turn.signal.throwIfAborted();
    const { message } = error as Error;
    const detail = error instanceof NotReady ? message : `${cli.label} could not be run: ${message}`;
    return { ending: "failed", detail };
  }
}

async function settingOf(ctx: Context, cli: Cli, agent: CliAgent, turn: Turn): Promise<Setting> {
  const name = agent.program || agent.kind;
  const program = name.includes("/") ? resolveFolder(name) : findProgram(name);
  if (!program || !existsSync(program)) {
    const remedy = `Run "npm install --global ${cli.npmPackage}", or give the project the program's full path.`;
    throw new NotReady(`${cli.label} is not installed: ${name} was not found. ${remedy}`);
  }
  // Reading them teaches the scrubber their keys.
  const connection = (await readConnections(ctx)).find(({ id }) => id === agent.provider);
  const model = agent.model || (connection?.models.reasoning ?? "");
  if (agent.provider) {
    const { label } = PRESETS[agent.provider];
    if (!connection) throw new NotReady(`${label} is not connected. Connect it in Settings.`);
    if (connection.missing && !(connection.missing === "model" && model))
      throw new NotReady(`${label} has no ${connection.missing} set. Enter it in Settings.`);
  }
  return { ctx, agent, turn, program, connection, model, hosted: await usesHostedModel(ctx, agent) };
}

async function runOnce(
  cli: Cli,
  setting: Setting,
): Promise<{ text: string } | { fault: CliFault; answered: boolean }> {
  const { ctx, turn, program } = setting;
  const watch = new Watch(ctx.clock, turn);
  const launch = await cli.launch(setting, watch);
  const whileWanted = (read: Launch["onStderr"]): LineReader =>
    new LineReader((line) => void (watch.enough.signal.aborted || read?.(line)));
  const lines = { stdout: whileWanted(launch.onStdout), stderr: whileWanted(launch.onStderr) };
  // Mostly its own log, and so kept out of the transcript.
  const stderr = new Output(ctx.scrubber);
  let exit = "";
  try {
    const { exitCode, signal } = await runInBox(
      ctx,
      { ...turn.box, named: [program] },
      {
        ...{ file: program, args: launch.args, env: { ...turn.env, ...launch.env } },
        input: (launch.preface ?? "") + turn.prompt,
        signal: AbortSignal.any([turn.signal, watch.enough.signal]),
        onOutput(stream, text) {
          turn.onActivity();
          lines[stream].push(text);
          if (stream === "stderr") stderr.write(stream, text);
        },
      },
    );
    lines.stdout.end();
    exit = signal ?? `exit code ${exitCode}`;
  } catch (error) {
    if (turn.signal.aborted || !watch.enough.signal.aborted) throw error;
  } finally {
    watch.close();
    await launch.afterwards?.();
  }

  const { outcome, answered } = watch;
  if (outcome) return { ...outcome, answered };
  stderr.end();
  const said = lastWords(stderr.pieces(), true);
  const message = `It ended (${exit}) before its turn was complete. ${said}`.trim();
  return { fault: { ...cliFault(said, ctx.clock.now()), message }, answered };
}

function explain(cli: Cli, { agent, connection }: Setting, { kind, message, until }: CliFault): TurnEnd {
  const detail = `${cli.label}: ${message}`;
  if (kind === "rate_limited" || kind === "billing") return { ending: "quota", detail, until };
  const provider = connection?.preset.label ?? "the provider";
  const ownKey = agent.login
    ? `Its login was refused or has expired. Use the CLI once, or run "${SIGN_IN[agent.kind]}", and try again.`
    : "It has no key that works. Give the project one as a secret, a connected provider, or the CLI's login.";
  const remedies: Partial<Record<CliFault["kind"], string>> = {
    wrong_key: connection ? `The key for ${provider} was refused. Enter a valid one in Settings.` : ownKey,
    model_gone:
      "The model was not found. Check the project's model, and that it has a key for that provider.",
    too_large: "The request was too large for the model, or for the plan's tokens a minute.",
    unavailable: `There was no answer from ${provider}. Check its address, and that it is running.`,
  };
  return { ending: "failed", detail: `${remedies[kind] ?? ""} ${detail}`.trim() };
}
