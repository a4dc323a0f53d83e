// For tests only: a made-up owner's machine in a temporary folder, with a home, a server's folder and a box.
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Defer, tempDir } from "@jarvis/test-kit";
import { vi } from "vitest";
import { type Env, parseEnv } from "../../config/env.ts";
import { MANAGERS } from "../managers.ts";
import { type Box, runInBox, sandboxFault } from "../sandbox.ts";

export class TestMachine {
  readonly root: string;
  readonly env: Env;
  readonly box: Box;

  /** In `files`, "-> x" is a link and "#!" begins a program. In every text, `@/` stands for the machine's root. */
  constructor(
    defer: Defer,
    files: Record<string, string>,
    { onPath = "", data = "@/home/data" }: { onPath?: string; data?: string } = {},
  ) {
    this.root = realpathSync(tempDir(defer));
    this.write({ ...files, "home/diary": "SECRET", "server/.env": "SECRET" });
    const folder = process.cwd();
    defer(() => (vi.unstubAllEnvs(), process.chdir(folder)));
    for (const name of [
      "XDG_CONFIG_HOME",
      "MISE_GLOBAL_CONFIG_FILE",
      ...MANAGERS.map(([, variable]) => variable),
    ])
      vi.stubEnv(name, undefined);
    vi.stubEnv("HOME", this.at("@/home"));
    vi.stubEnv("PATH", this.at(`${onPath}${onPath && ":"}/usr/bin:/bin`));
    process.chdir(this.at("@/server"));

    this.env = parseEnv({ DATA_DIR: this.at(data) });
    const inBuild = (name: string): string => path.join(this.env.DATA_DIR, "builds/one", name);
    this.box = {
      ...{
        confined: true,
        work: inBuild("work"),
        writable: true,
        own: inBuild("own"),
        cache: inBuild("cache"),
      },
      ...{ readable: [], hidden: [] },
    };
    mkdirSync(this.box.work, { recursive: true });
    writeFileSync(path.join(this.env.DATA_DIR, "server.json"), "SECRET");
  }

  at(text: string): string {
    return text.replaceAll("@/", `${this.root}/`);
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      const file = path.resolve(this.root, name);
      mkdirSync(path.dirname(file), { recursive: true });
      if (text.startsWith("-> ")) symlinkSync(this.at(text.slice(3)), file);
      else writeFileSync(file, this.at(text), { mode: text.startsWith("#!") ? 0o755 : 0o644 });
    }
  }

  /** All that a shell prints in the box, with the root written as `@/` again. */
  async run(shell: string, box: Partial<Box> = {}): Promise<string> {
    let said = "";
    await runInBox(
      this,
      { ...this.box, ...box },
      {
        ...{
          file: "sh",
          args: ["-c", `exec 2>&1; ${this.at(shell)}`],
          env: {},
          signal: AbortSignal.timeout(50_000),
        },
        onOutput: (_, text) => void (said += text),
      },
    );
    return said.replaceAll(`${this.root}/`, "@/").trim();
  }

  /** The files on the machine that say SECRET and that the box can read. */
  leaks(box: Partial<Box> = {}): Promise<string> {
    return this.run("grep -rls SECRET @/ | sort", box);
  }

  fault(): Promise<string | null> {
    return sandboxFault(this, this.box, AbortSignal.timeout(50_000));
  }
}
