import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { ServerProcess } from "./server-process.ts";
import { type Defer, tempDir } from "./temp-dir.ts";

/** A server whose data folder is a real disk of 24 MB, which only it has mounted. It needs Linux and bubblewrap. */
export class SmallDisk {
  private constructor(
    readonly server: ServerProcess,
    readonly url: string,
    readonly pid: string,
    readonly dataDir: string,
  ) {}

  /** `script` runs on that disk, with the server's command as "$@". */
  static async start(
    defer: Defer,
    nodeArgs: string[],
    env: Record<string, string>,
    script: string = 'exec "$@"',
  ): Promise<SmallDisk> {
    const DATA_DIR = tempDir(defer);
    const server = new ServerProcess(
      defer,
      nodeArgs,
      { DATA_DIR, PATH: "/usr/local/bin:/usr/bin:/bin", ...env },
      [
        ...["bwrap", "--die-with-parent", "--dev-bind", "/", "/", "--size", "24000000", "--tmpfs", DATA_DIR],
        ...["sh", "-c", `cd "$DATA_DIR"; echo "pid $$"; ${script}`, "sh"],
      ],
    );
    return new SmallDisk(server, await server.url(), await server.printed(/pid (\d+)\n/), DATA_DIR);
  }

  /** May be called again, to take what it left. */
  fill(leavingBytes: number = 0): void {
    const { bavail, bsize } = statfsSync(this.fromOutside);
    const filling = Buffer.alloc(Math.max(0, bavail * bsize - leavingBytes));
    writeFileSync(`${this.fromOutside}/filler`, filling, { flag: "a" });
  }

  makeRoom(): void {
    rmSync(`${this.fromOutside}/filler`);
  }

  private get fromOutside(): string {
    return `/proc/${this.pid}/root${this.dataDir}`;
  }
}
