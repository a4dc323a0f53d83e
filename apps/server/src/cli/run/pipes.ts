// Passes a child's output on, and shows it to an observer on the way.
import { spawn, spawnSync } from "node:child_process";
import { closeSync, constants, fstatSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";

/** How long the output may stay open after the command's end before it is taken for a background program's. */
const LINGER_MS = 100;

type Outlet = typeof process.stdout | typeof process.stderr;

export class Relay {
  /** For the child. */
  readonly inlet: number;
  private readonly reader: Socket;
  /** Keeps the pipe open for `cat` once the reader is closed. */
  private spare: number | null;
  private readonly closed: Promise<unknown>;
  private hurried = false;
  /** Why some of the output could not be passed on, as on a full disk. */
  fault: string | undefined;

  constructor(
    fifo: string,
    private readonly outlet: Outlet,
    observe: (chunk: Buffer) => void,
  ) {
    const openToRead = (): number => openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    this.reader = new Socket({ fd: openToRead(), writable: false });
    this.spare = openToRead();
    this.inlet = openSync(fifo, constants.O_WRONLY);
    this.closed = new Promise((resolve) => this.reader.on("close", resolve).on("error", resolve));
    this.reader.on("data", (chunk) => {
      observe(chunk);
      if (!(outlet instanceof Socket)) return this.writeToFile(chunk);
      const goOn = (): void => void this.reader.resume();
      if (!outlet.write(chunk, goOn) && !this.hurried) this.reader.pause();
    });
    outlet.on("error", (error: NodeJS.ErrnoException) => this.fail(error));
  }

  /** Node's own stream for a file takes a short write for a whole one. */
  private writeToFile(chunk: Buffer): void {
    try {
      writeFileSync(this.outlet.fd, chunk);
    } catch (error) {
      this.fail(error as NodeJS.ErrnoException);
    }
  }

  /** The child must learn that its output goes nowhere, as it would have. */
  private fail({ code, message }: NodeJS.ErrnoException): void {
    if (code !== "EPIPE" && code !== "ECONNRESET") this.fault ??= message;
    this.close();
  }

  /** After the child's end. Resolves when the observer has seen all that the child itself wrote. */
  async drain(): Promise<void> {
    this.hurried = true;
    this.reader.resume();
    await Promise.race([this.closed, setTimeout(LINGER_MS).then(() => setImmediate())]);
    if (this.reader.readableEnded) this.close();
    else this.reader.destroy();
  }

  /** A program left in the background would die of its next write if the pipe were closed, so `cat` takes it over. */
  async finish(): Promise<void> {
    await new Promise((resolve) => this.outlet.write("", resolve));
    if (this.spare === null) return;
    const stdio = [this.spare, this.outlet.fd, "ignore" as const];
    spawn("/bin/sh", ["-c", "command -p cat"], { stdio }).on("error", () => undefined);
  }

  private close(): void {
    this.reader.destroy();
    if (this.spare !== null) closeSync(this.spare);
    this.spare = null;
  }
}

/**
 * One for stdout and one for stderr, or one for both if they lead to one place, which keeps their order.
 * They are named pipes because Node's own are sockets, on which a script's `> /dev/stderr` fails.
 * Where none can be made there are none, and the child writes straight to this process's output.
 */
export function openRelays(observe: (chunk: Buffer) => void): Relay[] {
  let folder: string | undefined;
  try {
    const [out, err] = [fstatSync(1), fstatSync(2)];
    const outlets =
      out.dev === err.dev && out.ino === err.ino ? [process.stdout] : [process.stdout, process.stderr];
    const made = (folder = mkdtempSync(path.join(tmpdir(), "jarvis-run-")));
    spawnSync("/bin/sh", ["-c", "command -p mkfifo 1 2"], { cwd: made, stdio: "ignore" });
    return outlets.map((outlet) => new Relay(path.join(made, String(outlet.fd)), outlet, observe));
  } catch {
    return [];
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
