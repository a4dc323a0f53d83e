import { setMaxListeners } from "node:events";
import { type Job, sql } from "@jarvis/db";
import { later, MINUTE } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { hasRoom, isDiskFull, LOOK_FOR_ROOM_MS } from "../files/room.ts";
import { readRows } from "../sql.ts";
import { write } from "../write.ts";
import type { JobHandlers } from "./define.ts";
import { recordOutcome } from "./outcome.ts";
import { wakeWaitingJobs } from "./queue.ts";
import { Postponed, Trouble } from "./trouble.ts";

/** A job that is marked as running, but is not running here, is taken again when its lease ends. */
const LEASE_MS = MINUTE;
const CLAIMS_AT_ONCE = 50;
const AFTER_ERROR_MS = 5000;

/** Runs jobs when they are due, and sleeps in between. */
export class Worker {
  private readonly running = new Map<number, { abort: AbortController; done: Promise<void> }>();
  private polling: Promise<void> = Promise.resolve();
  private pollQueued = false;
  private cancelAlarm = (): void => undefined;
  private stopped = false;
  private readonly patience = new AbortController();
  private hadRoom = true;

  constructor(
    private readonly ctx: Context,
    private readonly handlers: JobHandlers,
  ) {
    setMaxListeners(0, this.patience.signal);
  }

  async start(): Promise<void> {
    this.ctx.signals.on("jobsChanged", () => this.wake());
    this.ctx.signals.on("jobsCancelled", (ids) => {
      for (const id of ids) this.running.get(id)?.abort.abort();
    });
    await write(this.ctx, async (w) => {
      // The data folder's lock proves that whoever held these leases is dead.
      await w.db.job.updateMany({ where: { state: "running" }, data: { state: "pending", dueAt: w.now } });
      await wakeWaitingJobs(w);
    });
  }

  /** Aborts the running jobs. The next start takes them again. */
  async stop(): Promise<void> {
    this.stopped = true;
    await this.polling;
    this.cancelAlarm();
    for (const { abort } of this.running.values()) abort.abort();
    this.patience.abort();
    await this.idle();
  }

  /** Resolves when nothing is running or due. */
  async idle(): Promise<void> {
    let seen: Promise<void>;
    do {
      seen = this.polling;
      await Promise.all([seen, ...[...this.running.values()].map(({ done }) => done)]);
    } while (seen !== this.polling || this.running.size > 0);
  }

  private wake(): void {
    if (this.pollQueued || this.stopped) return;
    this.pollQueued = true;
    this.polling = this.polling.then(async () => {
      this.pollQueued = false;
      const next = await this.startDueJobs().catch((error: unknown) => {
        this.ctx.log.error({ err: error }, "The worker could not claim jobs");
        return this.ctx.clock.now() + AFTER_ERROR_MS;
      });
      this.cancelAlarm();
      if (next !== null) this.cancelAlarm = this.ctx.clock.at(next, () => this.wake());
    });
  }

  /** Returns when the next job is due. */
  private async startDueJobs(): Promise<number | null> {
    if (!this.findsRoom()) return this.ctx.clock.now() + LOOK_FOR_ROOM_MS;
    await write(this.ctx, async (w) => {
      const due = (await this.earliest(w, CLAIMS_AT_ONCE)).filter((job) => job.dueAt <= w.now);
      if (due.length === 0) return;
      const claimed = await w.db.job.updateManyAndReturn({
        where: { id: { in: due.map((job) => job.id) } },
        data: { state: "running", dueAt: later(w.now, LEASE_MS), claims: { increment: 1 } },
      });
      // Any later, and a cancellation that shares this commit would find nothing to abort.
      for (const job of claimed) w.afterCommit(() => this.launch(job));
    });
    const next = (await this.earliest(this.ctx, 1)).map((job) => Date.parse(job.dueAt));
    return next.length > 0 ? Math.min(...next) : null;
  }

  private launch(job: Job): void {
    const abort = new AbortController();
    const done = this.run(job, abort.signal)
      .catch((error: unknown) =>
        this.ctx.log.error({ err: error, job: job.key }, "A job's outcome was not saved"),
      )
      .finally(() => {
        // The commit that left it waiting may also have claimed it again.
        if (this.running.get(job.id)?.abort === abort) this.running.delete(job.id);
        this.wake();
      });
    this.running.set(job.id, { abort, done });
  }

  private findsRoom(): boolean {
    const has = hasRoom(this.ctx.env.DATA_DIR);
    if (has !== this.hadRoom)
      this.ctx.log.warn(
        has ? "The disk has room again" : "The disk is full. No job starts until it has room",
      );
    return (this.hadRoom = has);
  }

  /** The first pending jobs, and the leases that nothing here is running. */
  private async earliest(r: Reader, take: number): Promise<Job[]> {
    // Two queries, because one over both states would sort every pending job.
    const pending = await readRows(r, "Job", sql`WHERE state = 'pending' ORDER BY dueAt, id LIMIT ${take}`);
    const leased = await readRows(r, "Job", sql`WHERE state = 'running'`);
    return [...pending, ...leased.filter(({ id }) => !this.running.has(id))];
  }

  private async run(job: Job, signal: AbortSignal): Promise<void> {
    const ctx = { ...this.ctx, waitsForRoom: this.patience.signal };
    const handler = this.handlers.get(job.kind);
    let trouble: Trouble | null = null;
    try {
      if (!handler) throw new Error(`Nothing handles jobs of kind ${job.kind}.`);
      await handler.run(ctx, job.payload, {
        key: job.key,
        subject: job.subject,
        signal,
        note: job.note,
        saveNote: (note) =>
          write(
            ctx,
            async (w) => void (await w.db.job.updateMany({ where: { id: job.id }, data: { note } })),
          ),
      });
    } catch (error) {
      if (signal.aborted) return;
      trouble = troubleOf(ctx, job, error);
    }
    await write(ctx, (w) => recordOutcome(w, job, handler, trouble));
  }
}

function troubleOf(ctx: Context, job: Job, error: unknown): Trouble {
  if (error instanceof Trouble && !error.transient) return error;
  // It costs no retry, and the worker takes nothing until there is room.
  if (!hasRoom(ctx.env.DATA_DIR)) return new Postponed("disk_full", ctx.clock.now());
  if (error instanceof Trouble) return error;
  ctx.log.error({ err: error, job: job.key }, "A job threw");
  const detail = ctx.scrubber.scrub(String(error)).slice(0, 300);
  return new Trouble(isDiskFull(error) ? "disk_full" : "internal", detail);
}
