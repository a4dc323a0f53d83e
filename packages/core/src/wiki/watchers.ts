import { type FSWatcher, watch } from "node:fs";
import { statOf } from "../crons/host/folder.ts";
import { isIgnored, PAGE_ENDING, PRIVATE_MARK } from "./folder.ts";

/** Watches folders and not files, so that an editor's save by rename is heard like any other. */
export class Watchers {
  private kept = new Map<string, FSWatcher | undefined>();
  private earlier = new Map<string, FSWatcher | undefined>();

  constructor(private readonly onChange: () => void) {}

  async keep(folder: string): Promise<void> {
    const stats = await statOf(folder);
    // A watcher dies with its folder, and a new folder can have the old one's inode.
    const key = [folder, stats?.ino, stats?.birthtimeMs].join();
    this.kept.set(key, this.kept.get(key) ?? this.earlier.get(key) ?? this.open(folder));
    this.earlier.delete(key);
  }

  /** Closes those that have not been asked for since the last sweep. */
  sweep(): void {
    for (const watcher of this.earlier.values()) watcher?.close();
    [this.earlier, this.kept] = [this.kept, new Map<string, FSWatcher>()];
  }

  close(): void {
    this.sweep();
    this.sweep();
  }

  private open(folder: string): FSWatcher | undefined {
    try {
      const watcher = watch(folder, { persistent: false }, (event, name) => {
        // A name that comes or goes may be a folder's. A log that grows beside the pages is no news.
        const matters = name && !isIgnored(name) && (event === "rename" || PAGE_ENDING.test(name));
        if (matters || name === PRIVATE_MARK) this.onChange();
      });
      return watcher.on("error", () => watcher.close());
    } catch {
      // It is missing, or the system has no watches left. The regular look still finds its changes.
      return undefined;
    }
  }
}
