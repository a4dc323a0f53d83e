// For tests only: the `jarvis` command in real processes, which inherit no variable.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, renameSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type Defer, ServerProcess, tempDir } from "@jarvis/test-kit";
import { build } from "esbuild";

const inServer = (file: string): string => fileURLToPath(new URL(`../../../${file}`, import.meta.url));

/**
 * Bundled, because it then starts in a fifth of the time. It lies as deep as the real bundle, where the same
 * packages and migrations are found.
 */
export const JARVIS = inServer("node_modules/.jarvis-for-tests.mjs");
// Test files run side by side, so each builds under a name of its own.
const built = `${JARVIS}.${randomUUID()}`;
await build({
  ...{ entryPoints: [inServer("src/testing/main.ts")], outfile: built },
  ...{ bundle: true, platform: "node", format: "esm", external: ["@node-rs/argon2", "better-sqlite3"] },
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
});
renameSync(built, JARVIS);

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
