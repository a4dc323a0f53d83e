// A ping's body becomes its run's output.
import type { Cron, CronRun } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../../context.ts";
import { Output, type OutputPiece, outputPiece } from "../../process/output.ts";
import { Redactor } from "../../process/redactor.ts";
import type { Write } from "../../write.ts";
import { readOutput } from "../history.ts";
import { storeOutput } from "../record.ts";
import { PING_BODY_LIMIT } from "./body-limit.ts";

/** A script that traces itself prints its own ping address, which keys must not read. */
export function readBody(r: Reader, { pingToken }: Cron, body: Buffer): OutputPiece[] {
  if (body.length === 0) return [];
  const redactor = new Redactor(r.scrubber.with(pingToken ? [pingToken] : []));
  const cut = Math.max(0, body.length - PING_BODY_LIMIT);
  // One decoder, since the cut can fall inside a character.
  const decoder = new TextDecoder();
  redactor.skip(decoder.decode(body.subarray(0, cut), { stream: true }));
  const text = redactor.push(decoder.decode(body.subarray(cut))) + redactor.end();
  const note: OutputPiece[] = cut > 0 ? [{ stream: "note", text: "The start was left out" }] : [];
  return [...note, { stream: "stdout", text }];
}

/** Each ping's body begins on a line of its own. */
function join(w: Write, earlier: OutputPiece[], added: OutputPiece[]): OutputPiece[] {
  const last = earlier.at(-1);
  const lineBreak: OutputPiece[] =
    last?.stream === "stdout" && !last.text.endsWith("\n") ? [{ stream: "stdout", text: "\n" }] : [];
  return new Output(w.scrubber, [...earlier, ...lineBreak, ...added]).pieces();
}

export async function addOutput(w: Write, run: CronRun, added: OutputPiece[]): Promise<void> {
  if (added.length > 0) await storeOutput(w, run, join(w, (await readOutput(w, run.id)) ?? [], added));
}

function heldKey({ seq }: Cron): string {
  return `pingLog:${seq}`;
}

/** A log ping changes no state, so one that comes before the job's first run waits for that run. */
export async function holdOutput(w: Write, cron: Cron, added: OutputPiece[]): Promise<void> {
  const value = join(w, await takeHeldOutput(w, cron), added);
  await w.db.setting.create({ data: { key: heldKey(cron), value } });
}

export async function takeHeldOutput(w: Write, cron: Cron): Promise<OutputPiece[]> {
  const where = { key: heldKey(cron) };
  if (!(await w.db.setting.findUnique({ where, select: { key: true } }))) return [];
  return z.array(outputPiece).parse((await w.db.setting.delete({ where })).value);
}
