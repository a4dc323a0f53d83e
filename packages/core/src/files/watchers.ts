import { type FSWatcher, watch, type WatchEventType } from "node:fs";
import { statOf } from "./read.ts";

/** `name` is empty where the system does not give it. */
type Listener = (name: string, event: WatchEventType) => void;

/** Watches folders and not files, so that an editor's save by rename is heard like any other. */
export class Watchers {
  private kept = new Map<string, FSWatcher | undefined>();
  private earlier = new Map<string, FSWatcher | undefined>();

  /** A folder that is already watched keeps its first listener. */
  async keep(folder: string, listener: Listener): Promise<void> {
    const stats = await statOf(folder);
    // A watcher dies with its folder, and a new folder can have the old one's inode.
    const key = [folder, stats?.ino, stats?.birthtimeMs].join();
    this.kept.set(key, this.kept.get(key) ?? this.earlier.get(key) ?? open(folder, listener));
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
}

function open(folder: string, listener: Listener): FSWatcher | undefined {
  try {
    const watcher = watch(folder, { persistent: false }, (event, name) => listener(name ?? "", event));
    return watcher.on("error", () => watcher.close());
  } catch {
    // It is missing, or the system has no watches left. No caller relies on notices alone.
    return undefined;
  }
}
