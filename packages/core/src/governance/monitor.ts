import type { Agent } from "../agents/roster.ts";
import type { Reader } from "../context.ts";
import type { EventType } from "../events/types.ts";
import type { Said, Words } from "./words.ts";

/** What a monitor looks with. */
export interface Look extends Reader {
  now: string;
  /** Those who are employed. */
  agents: Agent[];
  /** Asks for another look then, when time alone will have changed the answer. */
  againAt(time: string): void;
}

export interface Finding {
  /** Tells it from the monitor's other matters, and stays the same while it lasts. */
  key: string;
  /** What it is about, as an event would name it. */
  subject: string;
  /** Whom it is put down to, and so may pause. */
  agentId?: string;
  /** When it last got worse. A dismissed matter comes back only for something newer. */
  at: string;
  say(words: Words): Said;
}

/** It reads, and says what is wrong now. Raising, clearing and pausing are the same for all: see `alerts.ts`. */
export interface Monitor {
  /** The events that can begin or end one of its matters. */
  wakesOn: EventType[];
  /** Left out by a monitor that never names an agent. */
  pausesByDefault?: boolean;
  find(look: Look): Promise<Finding[]>;
}
