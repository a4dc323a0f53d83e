// Notices which jobs' own logs and results have changed. There can be thousands of files, too many to poll.
import { type FSWatcher, watch } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { LIMITS } from "../../limits.ts";
import { statOf } from "./folder.ts";
import { ownersOfLog } from "./logs.ts";

export class Growth {
  private grown = new Set<string>();
  private watchers: FSWatcher[] = [];
  private watched = "";
  private results = new Set<string>();

  /** The host's ids, or what may be one, since it was last asked. */
  async take(folder: string): Promise<string[]> {
    const [logs, results] = await Promise.all([statOf(folder, "logs"), statOf(folder, "results")]);
    // A watcher dies with its folder, and a new folder can have the old one's inode.
    const now = [folder, logs?.ino, logs?.birthtimeMs, results?.ino, results?.ctimeMs].join();
    if (now !== this.watched) await this.rewatch(folder);
    this.watched = now;
    const grown = [...this.grown];
    this.grown = new Set();
    return grown;
  }

  close(): void {
    for (const watcher of this.watchers.splice(0)) watcher.close();
  }

  private async rewatch(folder: string): Promise<void> {
    const ids = (await readdir(path.join(folder, "results")).catch(() => [])).slice(0, LIMITS.crons);
    const earlier = this.watchers.splice(0);
    this.add(path.join(folder, "logs"), ownersOfLog);
    for (const id of ids) {
      this.add(path.join(folder, "results", id), () => [id]);
      // Its first result may have been written before its folder was watched.
      if (!this.results.has(id)) this.grown.add(id);
    }
    this.results = new Set(ids);
    for (const watcher of earlier) watcher.close();
  }

  private add(folder: string, ownersOf: (name: string) => string[]): void {
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        for (const id of ownersOf(name ?? "")) this.grown.add(id);
      });
      this.watchers.push(watcher.on("error", () => watcher.close()));
    } catch {
      // It is missing, or the system has no watches left. A run's start and end still refresh its logs.
    }
  }
}
