import type { Cron, CronRun } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { escapeMarkdown } from "../text/outline.ts";

export const cronRef = z.object({ id: idInput });
export const runRef = z.object({ runId: z.int().min(1) });

export function cronSubject(id: string): string {
  return `cron:${id}`;
}

/** In markdown, to one of the job's runs. */
export function cronLink({ id, name }: Pick<Cron, "id" | "name">, runId: number): string {
  return `[${escapeMarkdown(name)}](/crons/${encodeURIComponent(id)}?run=${runId})`;
}

export async function loadCron(r: Reader, id: string): Promise<Cron> {
  const cron = await r.db.cron.findUnique({ where: { id } });
  if (!cron) throw new Refusal("cron_not_found");
  return cron;
}

export async function loadCronNamed(r: Reader, idOrName: string): Promise<Cron> {
  const all = await r.db.cron.findMany({ select: { id: true, name: true } });
  const named = all.find(({ name }) => name.toLowerCase() === idOrName.toLowerCase());
  return loadCron(r, all.some(({ id }) => id === idOrName) ? idOrName : (named?.id ?? idOrName));
}

export async function loadRun(r: Reader, id: number): Promise<CronRun & { cron: Cron }> {
  const run = await r.db.cronRun.findUnique({ where: { id }, include: { cron: true } });
  if (!run) throw new Refusal("run_not_found");
  return run;
}
