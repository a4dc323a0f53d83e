// One read of cron.log, to its present end. Each lot of runs commits with the cursor that follows it.
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR, MINUTE } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { stored } from "../../settings/stored.ts";
import { write } from "../../write.ts";
import { noteUncounted } from "../uncounted.ts";
import { instantOf } from "./local-time.ts";
import { type Batch, type Cursor, unreadLines } from "./log-files.ts";
import { type KnownJobs, readKnownJobs, Roster } from "./roster.ts";
import type { HostRun } from "./run.ts";
import type { HostStatus } from "./status.ts";
import { type Backlog, type Lot, storeRuns } from "./store.ts";
import { Survey } from "./survey.ts";
import { type Change, Tracker, type TrackerState } from "./tracker.ts";

/** A run is fresh if its last line is this recent, and among this many last stamped lines. */
const FRESH = { ms: 10 * MINUTE, lines: 300 };
/** So few lines, added while the log is followed, are fresh whatever their stamps say. */
const FEW_LINES = 20;
/** Past its timeout. The host retries, and does not hold a script to its timeout. */
const SILENCE_MS = HOUR;
/** A transaction ends at either. More would hold up requests for longer. */
const LOT = { lines: 3000, bytes: 1_000_000 };
const LONG_READ_BYTES = 2_000_000;
/** Between transactions, so that a request of several queries does not wait for one at each. */
const PAUSE_MS = 5;

interface LogState {
  cursor: Cursor | null;
  tracker: TrackerState;
  backlog: Backlog;
}

const logState = stored<LogState>("hostLog", () => ({
  cursor: null,
  tracker: { jobs: [], speaker: null, time: 0 },
  backlog: { count: 0, health: [] },
}));

export interface LogReading {
  folder: string;
  /** The last read was made by this process, in this folder. */
  isFollowing: boolean;
  signal: AbortSignal;
  onProgress(reading: HostStatus["reading"]): Promise<void>;
}

/** Returns when an open run must be given up on, if the log stays as it is. */
export async function readLog(ctx: Context, reading: LogReading): Promise<number> {
  const { folder, isFollowing, signal } = reading;
  const state = await logState.read(ctx);
  const known = await readKnownJobs(ctx);
  const { survey, lines, bytes } = await lookAhead(ctx, reading, state, known);
  const tracker = new Tracker(state.tracker, new Roster(known));
  const commit = (lot: Lot, logBegins?: number): Promise<void> =>
    write(
      ctx,
      async (w) => {
        await storeRuns(w, lot, state.backlog, survey);
        if (logBegins) await noteUncounted(w, logBegins);
        await logState.save(w, { ...state, tracker: tracker.state });
      },
      { timeout: MINUTE },
    );
  const sorted = (changes: Change[], isFresh: (change: Change) => boolean): Omit<Lot, "endsBacklog"> => ({
    old: changes.filter((change) => !isFresh(change)),
    fresh: changes.filter(isFresh),
  });

  let done = 0;
  for await (const batch of inLots(unreadLines(folder, state.cursor))) {
    signal.throwIfAborted();
    const now = ctx.clock.now();
    const isFresh = ({ time, position }: Change): boolean =>
      (isFollowing && lines <= FEW_LINES) ||
      (Math.abs(now - time) < FRESH.ms && lines - position < FRESH.lines);
    const logBegins = state.cursor ? undefined : instantOf(batch.cursor.first.stamp, 0, now);
    state.cursor = batch.cursor;
    await commit({ ...sorted(tracker.read(batch.lines, now), isFresh), endsBacklog: false }, logBegins);
    done += batch.bytes;
    if (bytes > LONG_READ_BYTES) await reading.onProgress({ done: Math.min(done, bytes), total: bytes });
    if (done < bytes) await sleep(PAUSE_MS);
  }

  const now = ctx.clock.now();
  const timeouts = new Map(known.jobs.map(({ id, timeoutSec }) => [id, timeoutSec ?? 0]));
  const deadlineOf = ({ job, heardAt, seenAt }: HostRun): number =>
    Math.max(heardAt, seenAt) + (timeouts.get(job) ?? 0) * 1000 + SILENCE_MS;
  const overdue = tracker.giveUpOn(tracker.open.filter((run) => deadlineOf(run) <= now));
  if (overdue.length > 0 || state.backlog.count > 0)
    await commit({ ...sorted(overdue, ({ run }) => now - deadlineOf(run) < FRESH.ms), endsBacklog: true });
  return Math.min(...tracker.open.map(deadlineOf));
}

async function* inLots(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  let lot: Batch | undefined;
  for await (const batch of batches) {
    lot = lot ? { ...batch, lines: lot.lines.concat(batch.lines), bytes: lot.bytes + batch.bytes } : batch;
    if (lot.lines.length < LOT.lines && lot.bytes < LOT.bytes) continue;
    yield lot;
    lot = undefined;
  }
  if (lot) yield lot;
}

async function lookAhead(
  ctx: Context,
  reading: LogReading,
  state: LogState,
  known: KnownJobs,
): Promise<{ survey: Survey; lines: number; bytes: number }> {
  const now = ctx.clock.now();
  const survey = new Survey(now);
  const tracker = new Tracker(state.tracker, new Roster(known));
  let bytes = 0;
  for await (const batch of unreadLines(reading.folder, state.cursor)) {
    reading.signal.throwIfAborted();
    survey.note(tracker.read(batch.lines, now));
    bytes += batch.bytes;
    if (bytes > LONG_READ_BYTES) await reading.onProgress({ done: 0, total: bytes });
  }
  return { survey, lines: tracker.position, bytes };
}
