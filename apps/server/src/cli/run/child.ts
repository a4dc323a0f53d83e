// The wrapped command, which gets this process's input, variables and signals, and decides how it ends.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { openRelays } from "./pipes.ts";

const PASSED_ON: NodeJS.Signals[] = [
  "SIGHUP",
  "SIGINT",
  "SIGQUIT",
  "SIGTERM",
  "SIGUSR1",
  "SIGUSR2",
  "SIGALRM",
];
/** A terminal sends these to the child as well. */
const FROM_KEYS: NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];
/** The others would have this process dump its core. */
const DIES_OF: NodeJS.Signals[] = [
  ...PASSED_ON.filter((signal) => signal !== "SIGQUIT"),
  "SIGKILL",
  "SIGPIPE",
];

export interface Outcome {
  /** As a shell gives it, so 128 and the number after a signal. */
  code: number;
  signal: NodeJS.Signals | null;
}

export interface Child {
  ended: Promise<Outcome>;
  /** A signal has come after the child's end. */
  interrupted: Promise<null>;
  finishOutput(): Promise<unknown>;
}

export function startChild(program: string, args: string[], observe: (chunk: Buffer) => void): Child {
  const relays = openRelays(observe);
  let child: ChildProcess | undefined;
  const interrupted = new Promise<null>((resolve) => {
    for (const signal of PASSED_ON) {
      process.on(signal, () => {
        if (child?.exitCode !== null || child.signalCode !== null) resolve(null);
        else if (!FROM_KEYS.includes(signal) || !isatty(0)) child.kill(signal);
      });
    }
  });

  async function run(): Promise<Outcome> {
    try {
      const stdio = [0, relays[0]?.inlet ?? 1, relays.at(-1)?.inlet ?? 2];
      child = spawn(program, args, { stdio });
      const [code, signal] = (await once(child, "exit")) as [number, NodeJS.Signals | null];
      return { code: signal ? 128 + constants.signals[signal] : code, signal };
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      const line = `jarvis run: ${program}: ${code === "ENOENT" ? "not found" : `cannot be run (${code})`}`;
      observe(Buffer.from(line));
      console.error(line);
      return { code: code === "ENOENT" ? 127 : 126, signal: null };
    }
  }

  const ended = run().then(async (outcome) => {
    await Promise.all(relays.map((relay) => relay.drain()));
    const fault = relays.find((relay) => relay.fault)?.fault;
    if (!fault) return outcome;
    const line = `jarvis run: the output could not be written: ${fault}`;
    observe(Buffer.from(`\n${line}`));
    console.error(line);
    return { code: outcome.signal ? 1 : outcome.code || 1, signal: null };
  });
  for (const { inlet } of relays) closeSync(inlet);
  return { ended, interrupted, finishOutput: () => Promise.all(relays.map((relay) => relay.finish())) };
}

export async function endAs({ code, signal }: Outcome, child: Child): Promise<never> {
  await Promise.race([child.finishOutput(), child.interrupted]);
  if (signal && DIES_OF.includes(signal)) {
    // Node has its own ways with some. Removing the last listener brings back the system's.
    if (signal !== "SIGKILL") process.on(signal, () => undefined).removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(code);
}
