import type { EventEmitter } from "node:events";
import type { Db, Tx } from "@jarvis/db";
import type PQueue from "p-queue";
import type { Logger } from "pino";
import type { RunGrant } from "./access/run-tokens.ts";
import type { Clock } from "./clock.ts";
import type { Env } from "./config/env.ts";
import type { Scrubber } from "./config/scrubber.ts";
import type { Secrets } from "./config/secrets.ts";
import type { HostFollower } from "./crons/host/follower.ts";
import type { LiveHub } from "./events/live-hub.ts";
import type { StoredEvent } from "./events/types.ts";
import type { LoadSampler } from "./office/load/sampler.ts";
import type { SkillPool } from "./skills/pool.ts";
import type { Tool } from "./tools/tool.ts";
import type { WikiFollower } from "./wiki/follower.ts";
import type { Write } from "./write.ts";

export type Actor =
  | { kind: "owner"; loginId: string }
  /** The owner, in a paired chat. */
  | { kind: "owner"; via: "telegram" }
  /** `key` is an agent key, `reader` a read-only one, and an owner key is the owner. */
  | { kind: "owner" | "key" | "reader" | "guest"; keyId: string; keyName: string }
  /** A coding agent, during its turn. */
  | { kind: "run"; keyName: string; grant: RunGrant }
  /** An agent of the company, in a call of a tool. */
  | { kind: "agent"; agentId: string }
  | { kind: "system" }
  | { kind: "anonymous" };

/** Signals inside the process. Nothing may depend on one surviving a restart. */
export interface Signals {
  jobsChanged: [];
  jobsCancelled: [ids: number[]];
  modelCallEnded: [];
  /** Null for all of them. */
  agentsPaused: [agentId: string | null];
  buildStopped: [id: string];
  channelsChanged: [];
}

export interface Context {
  actor: Actor;
  /** The caller's name for this request, and a digest of it. Its write is made once, however often it is sent. */
  once?: { key: string; request: string };
  /** With it, as in a job, a write on a full disk waits until this aborts. Without it, it fails at once. */
  waitsForRoom?: AbortSignal;
  /** A request's: ends its connection, even if the client has stopped reading. */
  hangUp?: () => void;
  db: Db;
  clock: Clock;
  env: Env;
  secrets: Secrets;
  scrubber: Scrubber;
  log: Logger;
  live: LiveHub;
  /** Runs at the end of each write that has events, in its transaction. It may enqueue jobs, and emits nothing. */
  onEvents: (w: Write, events: StoredEvent[]) => Promise<void>;
  /** All that agents can call: see `toolbox.ts`. */
  tools: (r: Reader) => Promise<Tool[]>;
  signals: EventEmitter<Signals>;
  /** The calls running or queued for each provider. */
  providerQueues: Map<string, PQueue>;
  host: HostFollower;
  wiki: WikiFollower;
  load: LoadSampler;
  skills: SkillPool;
}

/** For reads that are made both inside and outside a transaction. */
export type Reader = Omit<Context, "db"> & { db: Tx };

/** How an actor is named in the event log. */
export function actorId(actor: Actor): string {
  if (actor.kind === "agent") return actor.agentId;
  if ("via" in actor) return `${actor.kind}:${actor.via}`;
  return "keyName" in actor ? `key:${actor.keyName}` : actor.kind;
}
