import { EventEmitter } from "node:events";
import { appendFileSync } from "node:fs";
import { closeDatabase, type Db, MigrationError, openDatabase } from "@jarvis/db";
import { destination, type DestinationStream, pino } from "pino";
import { foundCompany } from "./agents/found.ts";
import { type Clock, systemClock } from "./clock.ts";
import type { Env } from "./config/env.ts";
import { Scrubber } from "./config/scrubber.ts";
import { loadSecrets, type Secrets } from "./config/secrets.ts";
import type { Context, Signals } from "./context.ts";
import { HostFollower } from "./crons/host/follower.ts";
import { resumeCrons } from "./crons/resume.ts";
import { backUpBeforeUpgrade } from "./data/back-up.ts";
import { scheduleDailyBackup } from "./data/daily-backup.ts";
import { databaseFile, lockDataFolder } from "./data/folder.ts";
import { requireUsable } from "./data/format.ts";
import { unpackMemory } from "./data/memory-archive.ts";
import { LiveHub } from "./events/live-hub.ts";
import { requireRoom } from "./files/room.ts";
import { wakeMonitors } from "./governance/look.ts";
import { JOB_HANDLERS } from "./job-handlers.ts";
import type { JobHandlers } from "./jobs/define.ts";
import { Worker } from "./jobs/worker.ts";
import { reopenLedger } from "./models/ledger.ts";
import { resumeChannels } from "./notices/channels.ts";
import { Bots } from "./notices/telegram/bots.ts";
import { wakeChannels } from "./notices/wake.ts";
import { LoadSampler } from "./office/load/sampler.ts";
import { StartupError } from "./refusal.ts";
import { SkillPool } from "./skills/pool.ts";
import { resumeSkills } from "./skills/resume.ts";
import { readTools } from "./toolbox.ts";
import { WikiFollower } from "./wiki/follower.ts";

export interface Runtime {
  /** Acts as the system. A request copies it with its own actor. */
  ctx: Context;
  worker: Worker;
  /** Picks up whatever the last process left unfinished, and starts running jobs. */
  start(): Promise<void>;
  close(): Promise<void>;
}

export interface RuntimeOptions {
  clock?: Clock;
  logTo?: DestinationStream;
  handlers?: JobHandlers;
  dailyBackups?: boolean;
}

/** Takes the data folder for this process and opens everything in it. */
export function openRuntime(env: Env, options: RuntimeOptions = {}): Runtime {
  const { clock = systemClock, handlers = JOB_HANDLERS, dailyBackups = true } = options;
  const unlock = lockDataFolder(env.DATA_DIR);
  let ctx: Context;
  try {
    requireRoom(env.DATA_DIR);
    const file = databaseFile(env.DATA_DIR);
    const format = requireUsable(file);
    const secrets = loadSecrets(env);
    if (format.kind === "ours") unpackMemory(env.DATA_DIR, clock.now());
    const upgrading = format.kind === "ours" && format.pending.length > 0;
    const backup = upgrading && backUpBeforeUpgrade(env.DATA_DIR, clock.now());
    // Made here so that it is private. SQLite gives its WAL file the same mode.
    appendFileSync(file, "", { mode: 0o600 });
    ctx = createContext(env, secrets, openDatabase(file), options);
    if (backup) ctx.log.info({ backup: backup.file }, "The database was backed up and upgraded");
  } catch (error) {
    unlock();
    throw error instanceof MigrationError ? new StartupError(error.message) : error;
  }

  const worker = new Worker(ctx, handlers);
  const bots = new Bots(ctx);
  return {
    ctx,
    worker,
    async start() {
      await foundCompany(ctx);
      await reopenLedger(ctx);
      await resumeChannels(ctx);
      if (dailyBackups) await scheduleDailyBackup(ctx);
      await resumeCrons(ctx);
      await resumeSkills(ctx);
      await ctx.host.start(ctx);
      ctx.wiki.start(ctx);
      await worker.start();
      await bots.start();
    },
    async close() {
      await bots.stop();
      await ctx.host.stop();
      // Together, since a job may be waiting for the index.
      await Promise.all([worker.stop(), ctx.wiki.stop()]);
      await ctx.skills.stop();
      await closeDatabase(ctx.db);
      unlock();
    },
  };
}

/** Takes the data folder for one piece of work. No job runs: those that it adds wait for the next start. */
export async function withDataFolder<T>(env: Env, work: (ctx: Context) => Promise<T>): Promise<T> {
  const runtime = openRuntime(env);
  try {
    await foundCompany(runtime.ctx);
    return await work(runtime.ctx);
  } finally {
    await runtime.close();
  }
}

/** A line that cannot be written, as on a full disk, goes out with the next one that can. */
function standardError(): DestinationStream {
  return destination({ dest: 2, sync: true }).on("error", () => undefined);
}

export function createContext(
  env: Env,
  secrets: Secrets,
  db: Db,
  { clock = systemClock, logTo = standardError() }: RuntimeOptions = {},
): Context {
  const scrubber = new Scrubber();
  scrubber.learn(secrets.sessionSecret, secrets.sealingKey, env.VIEWER_PASSWORD, env.AGENT_API_KEY);
  scrubber.learn(env.GROQ_API_KEY, env.ANTHROPIC_API_KEY, env.AI_API_KEY, env.GUEST_TOKEN);
  return {
    actor: { kind: "system" },
    db,
    clock,
    env,
    secrets,
    scrubber,
    log: pino(
      { base: null, timestamp: pino.stdTimeFunctions.isoTime },
      { write: (line) => logTo.write(scrubber.scrub(line)) },
    ),
    live: new LiveHub(),
    tools: readTools,
    async onEvents(w, events) {
      await wakeMonitors(w, events);
      await wakeChannels(w, events);
    },
    signals: new EventEmitter<Signals>().setMaxListeners(0),
    providerQueues: new Map(),
    host: new HostFollower(),
    wiki: new WikiFollower(),
    load: new LoadSampler(clock, env.DATA_DIR),
    skills: new SkillPool(),
  };
}
