import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type Defer, noHost } from "./temp-dir.ts";

/** Jarvis Bridge in a process of its own. It inherits no variable, and reads `.env` only from its data folder. */
export class ServerProcess {
  output = "";
  /** The exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  private readonly child: ChildProcess;

  /** `launcher` is a command that is given Node's command line, and runs it. */
  constructor(
    defer: Defer,
    nodeArgs: string[],
    env: { DATA_DIR: string } & Record<string, string>,
    launcher: string[] = [],
  ) {
    const [file = process.execPath, ...args] = [...launcher, process.execPath, ...nodeArgs];
    this.child = spawn(file, args, {
      cwd: env.DATA_DIR,
      env: { NODE_ENV: "production", PORT: "0", BOT_HOME: noHost(defer), ...env },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => {
        this.output += text;
        this.child.emit("output");
      });
    }
    this.exited = once(this.child, "close").then(([code]) => code as number | null);
    defer(async () => void (await this.kill()));
  }

  /** Waits for the process to print something, and returns the pattern's group. */
  async printed(pattern: RegExp): Promise<string> {
    for (;;) {
      const found = pattern.exec(this.output)?.[1];
      if (found) return found;
      const ended = await Promise.race([
        once(this.child, "output").then(() => false),
        this.exited.then(() => true),
      ]);
      if (ended) throw new Error(`The server ended without printing ${String(pattern)}:\n${this.output}`);
    }
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  url(): Promise<string> {
    return this.printed(/running at (\S+)\n/);
  }

  kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
