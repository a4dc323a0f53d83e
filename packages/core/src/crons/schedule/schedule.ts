// A schedule as it is typed, stored and shown.
import { z } from "zod";
import { iso } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { LIMITS, textInput } from "../../limits.ts";
import { remembering } from "../../remembering.ts";
import { readSettings, settings } from "../../settings/settings.ts";
import { BadSchedule, describeExpression, parseExpression, tidyExpression } from "./expression.ts";
import { expressionForPhrase } from "./phrase.ts";
import { nextSlot, slotsAfter } from "./slots.ts";

const PREVIEWED = 5;

export type ReadSchedule = { schedule: string; fault: null } | { schedule: null; fault: string };

/** From cron fields, a macro such as `@daily`, or words. */
export function readSchedule(typed: string): ReadSchedule {
  const text = tidyExpression(typed);
  try {
    const schedule = /^[\d*][\d*,/-]* [\d*][\d*,/-]*(?: |$)/.test(text) ? text : expressionForPhrase(text);
    parseExpression(schedule);
    if (nextSlot({ schedule, timeZone: "UTC" }, 0) === null)
      throw new BadSchedule("names a day that never comes");
    return { schedule, fault: null };
  } catch (error) {
    if (!(error instanceof BadSchedule)) throw error;
    return { schedule: null, fault: error.message };
  }
}

/** Blank means no schedule. */
export const scheduleInput = textInput(LIMITS.schedule).transform((typed, check) => {
  if (!typed) return null;
  const { schedule, fault } = readSchedule(typed);
  if (fault !== null) check.addIssue(fault);
  return schedule;
});

export const wording = z.object({ en: z.string(), ko: z.string() });
export const scheduleInWords = remembering(describeExpression);

export const previewScheduleInput = z.object({
  schedule: textInput(LIMITS.schedule),
  timeZone: settings.shape.timeZone.optional(),
});
export const schedulePreview = z.object({
  schedule: z.string().nullable(),
  words: wording.nullable(),
  next: z.array(z.string()),
  /** What is wrong with it, in words that follow "schedule: ". */
  fault: z.string().nullable(),
});

export async function previewSchedule(
  ctx: Context,
  input: z.output<typeof previewScheduleInput>,
): Promise<z.output<typeof schedulePreview>> {
  const { schedule, fault } = readSchedule(input.schedule);
  if (schedule === null) return { schedule, words: null, next: [], fault };
  const timeZone = input.timeZone ?? (await readSettings(ctx)).timeZone;
  const next: string[] = [];
  for (const slot of slotsAfter({ schedule, timeZone }, ctx.clock.now()))
    if (next.push(iso(slot)) === PREVIEWED) break;
  return { schedule, words: scheduleInWords(schedule), next, fault };
}
