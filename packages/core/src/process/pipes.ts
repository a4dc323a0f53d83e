// A child's standard streams. Node's own pipes are sockets, on which a script's `> /dev/stderr` or `/dev/stdin` fails.
import { execFile } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

export interface Pipes {
  /** For `spawn`. */
  stdio: [number, number, number];
  stdout: Socket;
  stderr: Socket;
  /** Once the child has them, so that the streams end when it does. */
  handedOver(): void;
}

/** They are named pipes and a file, whose names are gone again before this returns. */
export async function openPipes(input: string = ""): Promise<Pipes> {
  const folder = await mkdtemp(path.join(tmpdir(), "jarvis-"));
  try {
    await promisify(execFile)("/bin/sh", ["-c", "command -p mkfifo out err"], { cwd: folder });
    await writeFile(path.join(folder, "in"), input);
    const open = (name: string, flags: number): number => openSync(path.join(folder, name), flags);
    const reader = (name: string): Socket =>
      new Socket({ fd: open(name, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
    const [stdout, stderr] = [reader("out"), reader("err")];
    const stdio: Pipes["stdio"] = [
      open("in", constants.O_RDONLY),
      open("out", constants.O_WRONLY),
      open("err", constants.O_WRONLY),
    ];
    return { stdio, stdout, stderr, handedOver: () => stdio.forEach((fd) => closeSync(fd)) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
