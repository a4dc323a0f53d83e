import { EventEmitter } from "node:events";
import { appendFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import { holdLock, MigrationError, openDatabase } from "@jarvis/db";
import { destination, type DestinationStream, pino } from "pino";
import { foundCompany } from "./agents/found.ts";
import { type Clock, systemClock } from "./clock.ts";
import type { Env } from "./config/env.ts";
import { Scrubber } from "./config/scrubber.ts";
import { loadSecrets } from "./config/secrets.ts";
import type { Context, Signals } from "./context.ts";
import { LiveHub } from "./events/live-hub.ts";
import { JOB_HANDLERS } from "./job-handlers.ts";
import type { JobHandlers } from "./jobs/define.ts";
import { Worker } from "./jobs/worker.ts";
import { reopenLedger } from "./models/ledger.ts";
import { StartupError } from "./refusal.ts";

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
}

/** Takes the data folder for this process and opens everything in it. */
export function openRuntime(env: Env, options: RuntimeOptions = {}): Runtime {
  const {
    clock = systemClock,
    logTo = destination({ dest: 2, sync: true }),
    handlers = JOB_HANDLERS,
  } = options;
  const unlock = lockDataFolder(env.DATA_DIR);
  let ctx: Context;
  try {
    ctx = createContext(env, clock, logTo);
  } catch (error) {
    unlock();
    throw error instanceof MigrationError ? new StartupError(error.message) : error;
  }

  const worker = new Worker(ctx, handlers);
  return {
    ctx,
    worker,
    async start() {
      await foundCompany(ctx);
      await reopenLedger(ctx);
      await worker.start();
    },
    async close() {
      await worker.stop();
      await ctx.db.$disconnect();
      unlock();
    },
  };
}

function lockDataFolder(folder: string): () => void {
  let unlock: (() => void) | null;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = holdLock(path.join(folder, "server.lock"));
  } catch (error) {
    throw new StartupError(`Cannot use ${folder} as the data folder: ${(error as Error).message}`);
  }
  if (!unlock)
    throw new StartupError(
      `Jarvis Bridge is already running on ${folder}. Stop it, or set another DATA_DIR.`,
    );
  return unlock;
}

function createContext(env: Env, clock: Clock, logTo: DestinationStream): Context {
  const secrets = loadSecrets(env);
  const scrubber = new Scrubber();
  scrubber.learn(secrets.sessionSecret, secrets.sealingKey, env.VIEWER_PASSWORD, env.AGENT_API_KEY);
  scrubber.learn(env.GROQ_API_KEY, env.ANTHROPIC_API_KEY, env.AI_API_KEY, env.GUEST_TOKEN);

  const file = path.join(env.DATA_DIR, "jarvis.db");
  // Made here so that it is private. SQLite gives its WAL file the same mode.
  appendFileSync(file, "", { mode: 0o600 });
  return {
    actor: { kind: "system" },
    db: openDatabase(file),
    clock,
    env,
    secrets,
    scrubber,
    log: pino(
      { base: null, timestamp: pino.stdTimeFunctions.isoTime },
      { write: (line) => logTo.write(scrubber.scrub(line)) },
    ),
    live: new LiveHub(),
    signals: new EventEmitter<Signals>().setMaxListeners(0),
    providerQueues: new Map(),
  };
}
