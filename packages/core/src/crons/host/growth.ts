// Notices which jobs' own logs and results have changed. There can be thousands of files, too many to poll.
import { readdir } from "node:fs/promises";
import path from "node:path";
import { statOf } from "../../files/read.ts";
import { Watchers } from "../../files/watchers.ts";
import { LIMITS } from "../../limits.ts";
import { ownersOfLog } from "./logs.ts";

export class Growth {
  private grown = new Set<string>();
  private readonly watchers = new Watchers();
  private watched = "";
  private results = new Set<string>();

  /** The host's ids, or what may be one, since it was last asked. */
  async take(folder: string): Promise<string[]> {
    const [logs, results] = await Promise.all([statOf(folder, "logs"), statOf(folder, "results")]);
    const now = [folder, logs?.ino, logs?.birthtimeMs, results?.ino, results?.ctimeMs].join();
    if (now !== this.watched) await this.rewatch(folder);
    this.watched = now;
    const grown = [...this.grown];
    this.grown = new Set();
    return grown;
  }

  close(): void {
    this.watchers.close();
  }

  private async rewatch(folder: string): Promise<void> {
    const ids = (await readdir(path.join(folder, "results")).catch(() => [])).slice(0, LIMITS.crons);
    await this.add(path.join(folder, "logs"), ownersOfLog);
    for (const id of ids) {
      await this.add(path.join(folder, "results", id), () => [id]);
      // Its first result may have been written before its folder was watched.
      if (!this.results.has(id)) this.grown.add(id);
    }
    this.results = new Set(ids);
    this.watchers.sweep();
  }

  private add(folder: string, ownersOf: (name: string) => string[]): Promise<void> {
    return this.watchers.keep(folder, (name) => {
      for (const id of ownersOf(name)) this.grown.add(id);
    });
  }
}
