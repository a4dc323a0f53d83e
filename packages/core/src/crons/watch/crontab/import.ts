// A pasted crontab becomes watched jobs. Cron goes on running them: nothing here is ever scheduled.
import { randomUUID } from "node:crypto";
import type { Cron } from "@jarvis/db";
import { z } from "zod";
import { MINUTE } from "../../../clock.ts";
import type { Context, Reader } from "../../../context.ts";
import { LIMITS, verbatimText } from "../../../limits.ts";
import { Refusal } from "../../../refusal.ts";
import { readSettings, settings } from "../../../settings/settings.ts";
import { type Write, write } from "../../../write.ts";
import { insertCron } from "../../insert.ts";
import { limitEdits } from "../../rates.ts";
import { scheduleInWords, wording } from "../../schedule/schedule.ts";
import { expectPing } from "../expect.ts";
import { DEFAULT_GRACE_SEC, findNamed, idForName } from "../watched.ts";
import { type Candidate, matchEntries } from "./match.ts";
import { type Crontab, crontabFault, type Entry, readCrontab } from "./read.ts";
import { canUseJarvis, curlLine, wrappedLine } from "./wrap.ts";

/** Debian's `crontab` refuses a longer command. */
const CRON_COMMAND_BYTES = 998;

export const previewCrontabInput = z.object({
  text: verbatimText(LIMITS.crontab),
  /** Of the machine whose crontab it is. The company's, by default. */
  timeZone: settings.shape.timeZone.optional(),
  /** Its lines have a user column. By default the text decides. */
  system: z.boolean().optional(),
});

/** A job has the first of these that applies. */
const crontabNote = z.enum([
  /** It is watched already, but with another schedule than this line's. */
  "schedule_differs",
  /** The line already reports, and is left as it is. */
  "wrapped",
  /** Its first word may be a user's name, and not a command. */
  "maybe_system",
  /** Wrapped, it is longer than some crons take. */
  "long_line",
  /** `@reboot`: no ping is expected. */
  "reboot",
  /** Cron picks its time, so its grace is longer. */
  "random",
  /** Its zone is from CRON_TZ, which Debian's cron ignores. */
  "cron_tz",
  /** It runs as another user, so it reports with curl. */
  "other_user",
]);

export const crontabPreview = z.object({
  jobs: z.array(
    z.object({
      line: z.int(),
      name: z.string(),
      command: z.string(),
      user: z.string().nullable(),
      schedule: z.string().nullable(),
      words: wording.nullable(),
      timeZone: z.string(),
      graceSec: z.int(),
      existingId: z.string().nullable(),
      note: crontabNote.nullable(),
    }),
  ),
  faults: z.array(crontabFault),
  /** Whether it was read with a user column. */
  system: z.boolean(),
});

export async function previewCrontab(
  ctx: Context,
  input: z.output<typeof previewCrontabInput>,
): Promise<z.output<typeof crontabPreview>> {
  const crontab = readCrontab(input.text, input.system);
  const timeZone = input.timeZone ?? (await readSettings(ctx)).timeZone;
  const jobs = (await matchEntries(ctx, crontab.entries)).map((candidate) => {
    const { entry, name, existing } = candidate;
    return {
      ...{ line: entry.line, name, command: entry.command + entry.input, user: entry.user },
      schedule: entry.schedule,
      words: entry.schedule ? scheduleInWords(entry.schedule) : null,
      timeZone: entry.timeZone ?? timeZone,
      graceSec: graceFor(entry),
      existingId: existing?.id ?? null,
      note: noteFor(ctx, candidate, crontab),
    };
  });
  return { jobs, faults: crontab.faults, system: crontab.system };
}

function noteFor(
  r: Reader,
  { entry, name, existing, reports }: Candidate,
  { maybeSystem }: Crontab,
): z.output<typeof crontabNote> | null {
  const wrapped = wrappedLine(r, { id: idForName(name), pingToken: randomUUID() }, entry);
  const applies = {
    schedule_differs: existing !== null && existing.schedule !== entry.schedule,
    wrapped: reports,
    maybe_system: maybeSystem,
    long_line: Buffer.byteLength(wrapped) - entry.head.length > CRON_COMMAND_BYTES,
    reboot: entry.schedule === null,
    random: entry.spreadSec > 0,
    cron_tz: entry.timeZone !== null,
    other_user: entry.user !== null && !canUseJarvis(r, entry),
  };
  return crontabNote.options.find((note) => applies[note]) ?? null;
}

/** What starts at boot is often meant never to end. */
function graceFor({ schedule, spreadSec }: Entry): number {
  return Math.min(schedule ? DEFAULT_GRACE_SEC + spreadSec : Infinity, LIMITS.periodSec);
}

export const importCrontabInput = previewCrontabInput.extend({
  lines: z.array(z.int().min(1)).min(1).max(LIMITS.crons),
});

export const importedCrontab = z.object({
  jobs: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      line: z.int(),
      /** False for one that was watched already. */
      created: z.boolean(),
      wrapped: z.string(),
      curl: z.string(),
    }),
  ),
  /** The whole text, with `wrapped` in the place of each line that has a job. */
  crontab: z.string(),
  /** The same with `curl`, for a machine without `jarvis`. */
  curlCrontab: z.string(),
});
type Imported = z.output<typeof importedCrontab>;

export function importCrontab(ctx: Context, input: z.output<typeof importCrontabInput>): Promise<Imported> {
  const crontab = readCrontab(input.text, input.system);
  const chosen = new Set(input.lines);
  const change = async (w: Write): Promise<Imported> => {
    if (crontab.entries.filter(({ line }) => chosen.has(line)).length < chosen.size)
      throw new Refusal("crontab_changed");
    const timeZone = input.timeZone ?? (await readSettings(w)).timeZone;
    const jobs: Imported["jobs"] = [];
    for (const candidate of await matchEntries(w, crontab.entries)) {
      const { entry, reports } = candidate;
      // Two lines may run under one name.
      const existing = candidate.existing ?? (candidate.id ? await findNamed(w, candidate.name) : null);
      if (!existing && !chosen.has(entry.line)) continue;
      const cron = existing ?? (await watch(w, candidate, timeZone));
      const typed = crontab.lines[entry.line - 1] ?? "";
      jobs.push({
        ...{ id: cron.id, name: cron.name, line: entry.line, created: !existing },
        wrapped: reports ? typed : wrappedLine(w, cron, entry),
        curl: reports && typed.includes(entry.head + entry.command) ? typed : curlLine(w, cron, entry),
      });
    }
    const count = jobs.filter(({ created }) => created).length;
    if (count > 0) {
      await limitEdits(w);
      w.emit("cron.imported", "cron", { count });
    }
    return {
      jobs: jobs.filter(({ line }) => chosen.has(line)),
      crontab: rewrite(crontab, new Map(jobs.map(({ line, wrapped }) => [line, wrapped]))),
      curlCrontab: rewrite(crontab, new Map(jobs.map(({ line, curl }) => [line, curl]))),
    };
  };
  return write(ctx, change, { timeout: MINUTE });
}

async function watch(w: Write, { entry, id, name, source }: Candidate, timeZone: string): Promise<Cron> {
  const cron = await insertCron(w, {
    ...{ id, name, schedule: entry.schedule, timeZone: entry.timeZone ?? timeZone },
    spec: { kind: "ping", graceSec: graceFor(entry), everySec: null, source },
  });
  await expectPing(w, cron);
  return cron;
}

/** Cron ignores a last line that has no line break. */
function rewrite({ lines }: Crontab, replaced: Map<number, string>): string {
  const kept = lines.flatMap((text, index) => replaced.get(index + 1) ?? text ?? []);
  return kept.join("\n") + (kept.at(-1) === "" ? "" : "\n");
}
