import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type Defer, tempDir } from "./temp-dir.ts";

const LOG = "logs/cron.log";

/** A line of cron.log, on a host whose clock shows UTC. */
export function logLine(time: number, id: string, message: string): string {
  return `[${new Date(time).toISOString().slice(0, 19).replace("T", " ")}] [${id}] ${message}\n`;
}

/** The files of a Jarvis host, for BOT_HOME. The folder is made with its first file. */
export class TestHost {
  readonly folder: string;

  constructor(defer: Defer, folder: string = path.join(tempDir(defer), "host")) {
    this.folder = folder;
  }

  path(file: string): string {
    return path.join(this.folder, file);
  }

  read(file: string): string {
    return readFileSync(this.path(file), "utf8");
  }

  write(file: string, content: string | Buffer, mode?: number): void {
    mkdirSync(path.dirname(this.path(file)), { recursive: true });
    writeFileSync(this.path(file), content, { mode });
  }

  tasks(tasks: unknown[], file: string = "config/tasks.json"): void {
    this.write(file, `${JSON.stringify({ tasks }, null, 2)}\n`);
  }

  log(more: string | Buffer): void {
    mkdirSync(this.path("logs"), { recursive: true });
    appendFileSync(this.path(LOG), more);
  }

  /** As the host does: a compressed copy, and then the log is emptied in place. */
  rotate(date: string): void {
    this.write(`${LOG}.${date}.gz`, gzipSync(readFileSync(this.path(LOG))));
    this.write(LOG, "");
  }
}
