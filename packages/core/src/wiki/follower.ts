// Keeps the index in step with the files. Each look lists the whole folder and reads only what has changed, so a
// notice from the system need say no more than "look now", and one that is lost costs only time.
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../context.ts";
import { findWiki } from "./folder.ts";
import { readVersions, storeChanges, type Versions } from "./store.ts";
import { walk } from "./walk.ts";
import { Watchers } from "./watchers.ts";

/** In real time, since it waits for other programs and not for a moment of `ctx.clock`. */
const TICK_MS = 250;
/** For a missing folder, and for mounts that send no notices. A large folder is listed less often. */
const UNPROMPTED = { leastMs: 2000, timesTheListing: 100 };
const PROGRESS_MS = 1000;

export const WIKI_SUBJECT = "wiki";

export class WikiFollower {
  /** `unread` is how many files are still to be read. `fault` is why the last look failed. */
  status = { found: true, tooMany: false, unread: 0, fault: null as string | null };
  /** Why the host's RAG script last gave no answer. */
  hostFault: string | null = null;

  private readonly stopped = new AbortController();
  private readonly watchers = new Watchers(() => (this.dueAt = 0));
  private dueAt = 0;
  private versions: Versions | undefined;
  private current: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;

  /** Returns at once: the files are read meanwhile. */
  start(ctx: Context): void {
    const options = { signal: this.stopped.signal, ref: false };
    void (async () => {
      do if (performance.now() >= this.dueAt) await this.catchUp(ctx).catch(() => undefined);
      while (await sleep(TICK_MS, true, options).catch(() => false));
    })();
  }

  /** Returns once the index holds what the files hold now. Never call it inside a transaction. */
  catchUp(ctx: Context): Promise<void> {
    if (this.next) return this.next;
    this.next = this.current.then(() => {
      this.next = undefined;
      // The request that asked for it must not have its receipt taken for these writes.
      return this.look({ ...ctx, actor: { kind: "system" }, once: undefined });
    });
    this.current = this.next.catch((error: unknown) => {
      if (this.stopped.signal.aborted) return;
      if (!this.status.fault) ctx.log.error({ err: error }, "The wiki could not be indexed");
      this.tell(ctx, { fault: ctx.scrubber.scrub(String(error)).slice(-300), unread: 0 });
    });
    return this.next;
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.current;
    this.watchers.close();
  }

  private async look(ctx: Context): Promise<void> {
    const { signal } = this.stopped;
    signal.throwIfAborted();
    const began = performance.now();
    this.dueAt = began + UNPROMPTED.leastMs;
    const wiki = await findWiki(ctx.env);
    const { entries, found, tooMany } = await walk(wiki.folder, (folder) => {
      signal.throwIfAborted();
      return this.watchers.keep(folder);
    });
    this.watchers.sweep();
    if (this.dueAt > 0) this.dueAt += (performance.now() - began) * UNPROMPTED.timesTheListing;

    let toldAt = performance.now();
    let hasChanged = false;
    for await (const unread of storeChanges(
      ctx,
      wiki,
      entries,
      (this.versions ??= await readVersions(ctx)),
    )) {
      signal.throwIfAborted();
      hasChanged = true;
      this.status.unread = unread;
      if (performance.now() - toldAt < PROGRESS_MS) continue;
      toldAt = performance.now();
      ctx.live.grew(WIKI_SUBJECT);
    }
    this.tell(ctx, { found, tooMany, unread: 0, fault: null }, hasChanged);
  }

  /** On the live stream and not in the log, which an editor that saves as you type would fill. */
  private tell(ctx: Context, news: Partial<WikiFollower["status"]>, hasChanged: boolean = false): void {
    const before = JSON.stringify(this.status);
    Object.assign(this.status, news);
    if (hasChanged || JSON.stringify(this.status) !== before) ctx.live.grew(WIKI_SUBJECT);
  }
}
