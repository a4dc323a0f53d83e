// For tests only: the `jarvis` command in real processes, which inherit no variable.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { type Defer, ServerProcess, tempDir } from "@jarvis/test-kit";
import { JARVIS } from "../../testing/bundle.ts";

export interface Outcome {
  /** Null after a signal. */
  code: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  env?: Record<string, string>;
  stdin?: string | Buffer;
  nodeArgs?: string[];
}

/** A user's working folder, with a data folder that does not exist yet. */
export class Shell {
  readonly cwd: string;
  readonly dataDir: string;

  constructor(private readonly defer: Defer) {
    this.cwd = tempDir(defer);
    this.dataDir = path.join(this.cwd, "data");
  }

  async run(args: string[], { env, stdin, nodeArgs = [] }: RunOptions = {}): Promise<Outcome> {
    const child = spawn(process.execPath, [...nodeArgs, JARVIS, ...args], {
      cwd: this.cwd,
      env: { NODE_ENV: "production", PORT: "0", DATA_DIR: this.dataDir, HOME: this.cwd, ...env },
    });
    this.defer(() => void child.kill("SIGKILL"));
    // It may end without reading it all.
    child.stdin.on("error", () => undefined).end(stdin ?? "");
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { code: child.exitCode, stdout, stderr };
  }

  /** What `--json` prints, with the exit code. */
  async json(args: string[], options?: RunOptions): Promise<object> {
    const { code, stdout } = await this.run(["--json", ...args], options);
    return { code, ...(JSON.parse(stdout) as object) };
  }

  async serve(env: Record<string, string> = {}): Promise<{ server: ServerProcess; url: string }> {
    mkdirSync(this.dataDir, { recursive: true });
    const server = new ServerProcess(this.defer, [JARVIS, "start"], { DATA_DIR: this.dataDir, ...env });
    return { server, url: await server.url() };
  }
}
