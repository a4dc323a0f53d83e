// Keeps the index in step with the files. Each look lists the whole folder and reads only what has changed, so a
// notice from the system need say no more than "look now", and one that is lost costs only time.
import path from "node:path";
import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { Watchers } from "../files/watchers.ts";
import { findWiki, imageTypeOf, isIgnored, PAGE_ENDING, PRIVATE_MARK } from "./folder.ts";
import { readVersions, storeChanges, type Versions } from "./store.ts";
import { walk } from "./walk.ts";

/** In real time, since it waits for other programs and not for a moment of `ctx.clock`. */
const LOOK_AFTER_MS = { notice: 200, silence: 5 * MINUTE };
/** How long a reader is content with the last listing. That of a large folder lasts longer. */
const FRESH = { leastMs: 2000, timesTheListing: 100 };
const PROGRESS_MS = 1000;

export const WIKI_SUBJECT = "wiki";

export class WikiFollower {
  /** `unread` is how many files are still to be read. `fault` is why the last look failed. */
  status = { found: true, tooMany: false, unread: 0, fault: null as string | null };
  /** Why the host's RAG script last gave no answer. */
  hostFault: string | null = null;

  private readonly stopped = new AbortController();
  private readonly watchers = new Watchers();
  private due: { at: number; timer: NodeJS.Timeout } | undefined;
  private freshUntil = Infinity;
  private versions: Versions | undefined;
  private current: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;

  /** Returns at once: the files are read meanwhile. */
  start(ctx: Context): void {
    this.lookIn(ctx, 0);
  }

  /** Someone is reading the wiki, perhaps on a mount that sends no notices. They hear of what is found. */
  refresh(ctx: Context): void {
    if (performance.now() >= this.freshUntil) this.lookIn(ctx, 0);
  }

  /** Returns once the index holds what the files hold now. Never call it inside a transaction. */
  catchUp(ctx: Context): Promise<void> {
    if (this.next) return this.next;
    this.next = this.current.then(() => {
      this.next = undefined;
      // The request that asked for it must not have its receipt taken for these writes.
      return this.look({ ...ctx, actor: { kind: "system" }, once: undefined, waitsForRoom: undefined });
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
    clearTimeout(this.due?.timer);
    await this.current;
    this.watchers.close();
  }

  private lookIn(ctx: Context, ms: number): void {
    const at = performance.now() + ms;
    if (this.stopped.signal.aborted || at >= (this.due?.at ?? Infinity)) return;
    clearTimeout(this.due?.timer);
    this.due = { at, timer: setTimeout(() => void this.catchUp(ctx), ms).unref() };
  }

  private watch(ctx: Context, folder: string): Promise<void> {
    return this.watchers.keep(folder, (name, event) => {
      // A name that comes or goes may be a folder's. A log that grows beside the pages is no news.
      const matters = event === "rename" || PAGE_ENDING.test(name) || imageTypeOf(name);
      if ((matters && !isIgnored(name)) || name === PRIVATE_MARK) this.lookIn(ctx, LOOK_AFTER_MS.notice);
    });
  }

  private async look(ctx: Context): Promise<void> {
    const { signal } = this.stopped;
    signal.throwIfAborted();
    const began = performance.now();
    clearTimeout(this.due?.timer);
    this.due = undefined;
    this.lookIn(ctx, LOOK_AFTER_MS.silence);
    this.freshUntil = began + FRESH.leastMs;
    const wiki = await findWiki(ctx.env);
    const { entries, found, tooMany } = await walk(wiki.folder, (folder) => {
      signal.throwIfAborted();
      return this.watch(ctx, folder);
    });
    if (!found) await this.watch(ctx, path.dirname(wiki.folder));
    this.watchers.sweep();
    this.freshUntil += (performance.now() - began) * FRESH.timesTheListing;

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
