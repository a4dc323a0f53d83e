// Keeps up with the host while the server runs. It polls three files, which works through links, mounts and a
// folder that comes and goes, and it touches the database only when one of them has changed.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import PQueue from "p-queue";
import { MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { codeOf, statOf } from "../../files/read.ts";
import { write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { CRON_LOG, EFFECTIVE_FILE, findHost, type Host, TASK_FILE } from "./folder.ts";
import { Growth } from "./growth.ts";
import { readLog } from "./read-log.ts";
import type { HostStatus } from "./status.ts";
import { applyTaskFiles, type ListReport, readTaskFiles } from "./task-list.ts";

/** In real time, since it waits for other programs and not for a moment of `ctx.clock`. */
const POLL_MS = { found: 300, missing: 2000 };
const RETRY_MS = 5000;
/** Browsers hear of a long read this many times. */
const PROGRESS_STEPS = 5;

export class HostFollower {
  /** Reading the task files and editing them take turns. */
  readonly taskQueue = new PQueue({ concurrency: 1 });
  private readonly logQueue = new PQueue({ concurrency: 1 });
  private readonly stopped = new AbortController();
  private readonly growth = new Growth();
  private polling: Promise<void> | undefined;
  private list: ListReport = { fault: null, leftOut: [] };
  private log: Pick<HostStatus, "fault" | "reading"> = { fault: null, reading: null };
  private tasksRead: { host: Host; version: string } | undefined;
  private logRead: { host: Host; version: string; until: number } | undefined;

  get status(): Omit<HostStatus, keyof Host> {
    return { ...this.list, ...this.log, fault: this.list.fault ?? this.log.fault };
  }

  get cannotReadLog(): boolean {
    return this.log.fault !== null;
  }

  /** Returns once the task list is in. The log is read meanwhile. */
  async start(ctx: Context): Promise<void> {
    let { found } = await this.look(ctx);
    const { signal } = this.stopped;
    this.polling = (async () => {
      const options = { signal, ref: false };
      while (await sleep(POLL_MS[found ? "found" : "missing"], true, options).catch(() => false))
        ({ found } = await this.look(ctx));
    })();
  }

  /** Returns once all that the host's files now hold has been read. */
  async catchUp(ctx: Context): Promise<void> {
    await this.logQueue.onIdle();
    await this.look(ctx);
    await this.logQueue.onIdle();
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    await this.polling;
    await Promise.all([this.taskQueue.onIdle(), this.logQueue.onIdle()]);
    this.growth.close();
  }

  private async look(ctx: Context): Promise<Host> {
    const host = await findHost(ctx.env);
    await this.taskQueue
      .add(async () => {
        await this.followTasks(ctx, host);
        await this.tellOfGrowth(ctx, host);
      })
      .catch(async (error: unknown) => {
        ctx.log.error({ err: error }, "The host's task list could not be stored");
        await this.rest();
      });
    if (this.logQueue.size === 0) void this.logQueue.add(() => this.followLog(ctx, host));
    return host;
  }

  private rest(): Promise<void> {
    return sleep(RETRY_MS, undefined, { signal: this.stopped.signal }).catch(() => undefined);
  }

  private async followTasks(ctx: Context, host: Host): Promise<void> {
    const version = await versionOf(host, TASK_FILE, EFFECTIVE_FILE);
    if (version === this.tasksRead?.version) return;
    const hasMoved = this.tasksRead !== undefined && !isDeepStrictEqual(host, this.tasksRead.host);
    const files = await readTaskFiles(host.folder);
    await write(
      ctx,
      async (w) => {
        const { changed, ...list } = await applyTaskFiles(w, files);
        if (changed || hasMoved || !isDeepStrictEqual(list, this.list))
          w.emit("cron.host_changed", "cron", {});
        w.afterCommit(() => (this.list = list));
      },
      { timeout: MINUTE },
    );
    this.tasksRead = { host, version };
  }

  private async tellOfGrowth(ctx: Context, { folder }: Host): Promise<void> {
    const grown = await this.growth.take(folder);
    if (grown.length === 0) return;
    const jobs = await ctx.db.cron.findMany({ where: { kind: "host" }, select: { id: true, hostId: true } });
    for (const { id, hostId } of jobs) if (grown.includes(hostId ?? "")) ctx.live.grew(cronSubject(id));
  }

  private async followLog(ctx: Context, host: Host): Promise<void> {
    const version = await versionOf(host, CRON_LOG);
    const { signal } = this.stopped;
    if (version === this.logRead?.version && ctx.clock.now() < this.logRead.until) return;
    try {
      const isFollowing = isDeepStrictEqual(host, this.logRead?.host);
      const onProgress = (reading: HostStatus["reading"]): Promise<void> =>
        this.report(ctx, { fault: null, reading });
      const until = await readLog(ctx, { folder: host.folder, isFollowing, signal, onProgress });
      this.logRead = { host, version, until };
      await onProgress(null);
    } catch (error) {
      if (signal.aborted) return;
      const fault = { file: CRON_LOG, message: ctx.scrubber.scrub(`It cannot be read: ${codeOf(error)}.`) };
      if (!this.log.fault) ctx.log.error({ err: error }, "The host's log could not be read");
      await this.report(ctx, { fault, reading: null }).catch(() => undefined);
      await this.rest();
    }
  }

  private async report(ctx: Context, log: HostFollower["log"]): Promise<void> {
    const gist = ({ fault, reading }: typeof log): string =>
      [fault?.message, reading && Math.floor((PROGRESS_STEPS * reading.done) / (reading.total + 1))].join();
    const isNews = gist(log) !== gist(this.log);
    this.log = log;
    if (isNews) await write(ctx, (w) => Promise.resolve(w.emit("cron.host_changed", "cron", {})));
  }
}

/** It differs whenever one of the files, or the folder, does. */
async function versionOf({ folder, found }: Host, ...files: string[]): Promise<string> {
  const all = found ? await Promise.all(files.map((file) => statOf(folder, file))) : [];
  return JSON.stringify([folder, found, all.map((stats) => [stats?.ino, stats?.size, stats?.ctimeMs])]);
}
