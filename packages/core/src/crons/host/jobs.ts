// A host's task as a row of `Cron`.
import type { Cron } from "@jarvis/db";
import { IANAZone } from "luxon";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { remembering } from "../../remembering.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { slugOf } from "../../text/slug.ts";
import type { Write } from "../../write.ts";
import { insertCron } from "../insert.ts";
import { readSchedule } from "../schedule/schedule.ts";
import type { SpecOf } from "../spec.ts";
import type { HostTask } from "./task-file.ts";
import { teamOf } from "./teams.ts";

export type JobFields = Pick<Cron, "name" | "description" | "team" | "schedule" | "timeZone" | "paused"> & {
  spec: SpecOf<"host">;
};

export const UNLISTED: SpecOf<"host"> = {
  kind: "host",
  listed: false,
  priority: null,
  hasPrompt: false,
  hasScript: false,
  timeoutSec: null,
  eventTrigger: null,
  scheduleFault: null,
};

const scheduleOf = remembering(readSchedule);

/** The host's cron follows the machine's clock, whatever zone the owner has chosen in the app. */
export function machineZone(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return IANAZone.isValidZone(zone) ? zone : "UTC";
}

export function fieldsOfTask(w: Write, task: HostTask, timeZone: string): JobFields {
  const line = (text: string | null): string | null => text && clipLine(w.scrubber.scrub(text), LIMITS.name);
  const read = task.schedule === null ? null : scheduleOf(task.schedule.slice(0, LIMITS.schedule));
  return {
    name: line(task.name) ?? clipLine(task.id, LIMITS.name),
    description: clip(w.scrubber.scrub(task.description ?? ""), LIMITS.note),
    team: teamOf([task.team, task.id, task.name]),
    schedule: read?.schedule ?? null,
    timeZone,
    paused: !task.enabled || task.disabled,
    spec: {
      kind: "host",
      listed: true,
      priority: line(task.priority),
      hasPrompt: (task.prompt ?? task.prompt_file) !== null,
      hasScript: task.script !== null,
      timeoutSec: task.timeout,
      eventTrigger: line(task.event_trigger),
      scheduleFault: read?.fault ?? null,
    },
  };
}

/** For an id that only the log knows. */
export function fieldsOfStranger(hostId: string): JobFields {
  return {
    ...{ name: clipLine(hostId, LIMITS.name), description: "", team: teamOf([hostId]) },
    ...{ schedule: null, timeZone: machineZone(), paused: false, spec: UNLISTED },
  };
}

/** Null if there is no room for another job. */
export async function insertHostJob(w: Write, hostId: string, fields: JobFields): Promise<Cron | null> {
  const id = /^[a-z0-9][\w.-]{0,99}$/i.test(hostId) ? hostId : slugOf(hostId) || undefined;
  try {
    return await insertCron(w, { ...fields, id, hostId });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
