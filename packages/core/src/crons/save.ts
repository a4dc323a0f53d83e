// Defining a job. Only the owner reaches these, so no agent key can make or change a command.
import type { Cron } from "@jarvis/db";
import { z } from "zod";
import { team } from "../agents/persona.ts";
import { findEmployed } from "../agents/roster.ts";
import { sealSecrets, secretsInput } from "../config/named-secrets.ts";
import type { Context, Reader } from "../context.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { LIMITS, requiredLine, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readSettings, settings } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";
import { insertCron } from "./insert.ts";
import { cronRef, cronSubject, loadCron } from "./load.ts";
import { cancelWaiting } from "./local/cancel.ts";
import { advanceRuns } from "./local/queue.ts";
import { plan } from "./plan.ts";
import { limitEdits } from "./rates.ts";
import { refuseSample, SAMPLE_JOB } from "./sample.ts";
import { scheduleInput } from "./schedule/schedule.ts";
import { localSpecOf, SECRET_REFERENCE, type Spec, specInput, specOf } from "./spec.ts";
import { takeHeldOutput } from "./watch/body.ts";

const fields = {
  name: requiredLine(LIMITS.name),
  description: textInput(LIMITS.note),
  team: team.nullable(),
  schedule: scheduleInput.nullable(),
  timeZone: settings.shape.timeZone,
  spec: specInput,
  secrets: secretsInput,
  paused: z.boolean(),
};

export const createCronInput = z.object(fields).partial().required({ name: true, spec: true });

export function createCron(
  ctx: Context,
  { secrets = [], ...input }: z.output<typeof createCronInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    await limitEdits(w);
    const cron = await insertCron(w, {
      ...input,
      timeZone: input.timeZone ?? (await readSettings(w)).timeZone,
      sealedSecrets: sealSecrets(w, secrets, null),
    });
    await requireSound(w, cron);
    w.emit("cron.created", cronSubject(cron.id), { title: cron.name, kind: cron.kind });
    await plan(w, cron);
    return { id: cron.id };
  });
}

/** What is left out stays as it is. `spec` and `secrets` are each replaced whole. */
export const editCronInput = cronRef.extend(z.object({ ...fields, revision: z.int() }).partial().shape);
export type EditCronInput = z.output<typeof editCronInput>;

/** A run that is under way goes on as it began. The slots that pass during a pause are not made up. */
export function editOwnCron(
  ctx: Context,
  { id, revision, secrets, ...changes }: EditCronInput,
): Promise<void> {
  return write(ctx, async (w) => {
    const before = await loadCron(w, id);
    refuseSample(before);
    if (revision !== undefined && revision !== before.revision) throw new Refusal("cron_changed");
    if (changes.spec && changes.spec.kind !== before.kind) throw new Refusal("kind_is_fixed");
    const onlyPauses = !secrets && Object.keys(changes).join() === "paused";
    if (onlyPauses && changes.paused === before.paused) return;
    await limitEdits(w);
    const cron = await w.db.cron.update({
      where: { id },
      data: {
        ...changes,
        sealedSecrets: secrets && sealSecrets(w, secrets, before),
        revision: { increment: onlyPauses ? 0 : 1 },
      },
    });
    await requireSound(w, cron, specOf(before));
    const pauseEvent = cron.paused ? "cron.paused" : "cron.resumed";
    w.emit(onlyPauses ? pauseEvent : "cron.edited", cronSubject(id), { title: cron.name });
    if (cron.paused) await cancelWaiting(w, cron);
    // Planning again would forget a slot or a ping that is due.
    await (timingOf(cron) === timingOf(before) ? advanceRuns(w) : plan(w, cron));
  });
}

function timingOf(cron: Cron): string {
  const spec = specOf(cron);
  return JSON.stringify([
    cron.paused,
    cron.schedule,
    cron.timeZone,
    spec.kind === "ping" && [spec.graceSec, spec.everySec],
  ]);
}

async function requireSound(w: Write, cron: Cron, before?: Spec): Promise<void> {
  const spec = localSpecOf(cron);
  if (!spec) return;
  const keepsAgent = spec.kind === "prompt" && before?.kind === "prompt" && before.agentId === spec.agentId;
  if (spec.kind === "prompt" && !keepsAgent && !(await findEmployed(w, spec.agentId)))
    throw new Refusal("agent_not_found");
  if (spec.kind === "http") {
    const namesIn = (text: string): string[] =>
      [...text.matchAll(SECRET_REFERENCE)].map(([, name = ""]) => name);
    // A body may hold another service's own template, whose names are seldom in capitals.
    const named = [
      ...namesIn([spec.url, ...spec.headers.map(({ value }) => value)].join("\n")),
      ...namesIn(spec.body).filter((name) => name === name.toUpperCase() && /^\D/.test(name)),
    ];
    const secrets = Object.keys(cron.sealedSecrets ?? {});
    if (named.some((name) => !secrets.includes(name))) throw new Refusal("unknown_secret");
    if (spec.body && ["GET", "HEAD"].includes(spec.method)) throw new Refusal("body_needs_method");
  }

  const graph = await readDependencies(w);
  if (spec.dependsOn.some((id) => !graph.has(id))) throw new Refusal("unknown_dependency");
  // A set's loop also visits what is added while it runs.
  const reached = new Set(spec.dependsOn);
  for (const id of reached) for (const next of graph.get(id) ?? []) reached.add(next);
  if (reached.has(cron.id)) throw new Refusal("dependency_circle");
}

/** What each job depends on. */
async function readDependencies(r: Reader): Promise<Map<string, string[]>> {
  const all = await r.db.cron.findMany({ where: { NOT: SAMPLE_JOB }, select: { id: true, spec: true } });
  return new Map(all.map((cron) => [cron.id, localSpecOf(cron)?.dependsOn ?? []]));
}

/** With its history. A run that is under way is ended. */
export function deleteCron(ctx: Context, { id }: z.output<typeof cronRef>): Promise<void> {
  return write(ctx, async (w) => {
    const cron = await loadCron(w, id);
    const spec = specOf(cron);
    if (spec.kind === "host" && spec.listed) throw new Refusal("host_owns_it");
    if ([...(await readDependencies(w)).values()].flat().includes(id)) throw new Refusal("cron_is_needed");
    await limitEdits(w);
    await cancelJobs(w, cronSubject(id));
    await takeHeldOutput(w, cron);
    await w.db.cron.delete({ where: { id } });
    w.emit("cron.deleted", cronSubject(id), { title: cron.name });
  });
}
