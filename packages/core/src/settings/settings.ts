import { sql } from "@jarvis/db";
import { PRESET_IDS } from "@jarvis/llm";
import { DateTime, IANAZone } from "luxon";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { wakeWaitingJobs } from "../jobs/queue.ts";
import { distinct, LIMITS, lineInput, requiredText, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { among, readRows } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { saveRow, storedAs } from "./stored.ts";

export const settings = z.object({
  ownerName: requiredText(LIMITS.name),
  company: textInput(LIMITS.company),
  timeZone: z
    .string()
    .max(100)
    .refine((zone) => IANAZone.isValidZone(zone), "must be a time zone such as Europe/Berlin"),
  panelSize: z.int().min(LIMITS.panelMin).max(LIMITS.panel),
  dailyCapUsd: z.number().min(0),
  /** For the chat in the office, within the cap above. */
  dailyChatUsd: z.number().min(0),
  /** For coding agents, apart from the caps above, so that builds cannot starve the board. */
  dailyBuildUsd: z.number().min(0),
  /** The cap for models that have no known price. */
  dailyTokenCap: z.int().min(0),
  /** How many model debates each agent key may start in a day. */
  keyDailyDebates: z.int().min(0),
  providerOrder: z.array(z.enum(PRESET_IDS)).max(PRESET_IDS.length),
  autoPost: z.boolean(),
  autoPostDailyLimit: z.int().min(1).max(LIMITS.autoPostsDaily),
  /** Neither a key nor the auto-poster may post. */
  postingPaused: z.boolean(),
  /** The switch that stops every agent. */
  agentsPaused: z.boolean(),
  /** New discussions are shared with guests, unless they drew on something private. */
  shareNew: z.boolean(),
  /** Hidden from guests, as the owner's names are. */
  maskedWords: z.array(z.string()),
  /** Whether the host's RAG query script is a source, and which providers may read what it finds. */
  hostRag: z.enum(["off", "private", "any"]),
});
export type Settings = z.output<typeof settings>;

export const formerNames = storedAs("formerNames", z.array(z.string()));

const DEFAULTS: Settings = {
  ownerName: "Owner",
  company: "",
  timeZone: IANAZone.isValidZone(DateTime.local().zoneName) ? DateTime.local().zoneName : "UTC",
  panelSize: 5,
  dailyCapUsd: 5,
  dailyChatUsd: 2,
  dailyBuildUsd: 20,
  dailyTokenCap: 1_000_000,
  keyDailyDebates: 10,
  providerOrder: [],
  autoPost: false,
  autoPostDailyLimit: 3,
  postingPaused: false,
  agentsPaused: false,
  shareNew: false,
  maskedWords: [],
  hostRag: "off",
};

const OURS = sql`WHERE key IN ${among(Object.keys(DEFAULTS))}`;

export async function readSettings(r: Reader): Promise<Settings> {
  const rows = await readRows(r, "Setting", OURS);
  // Each value was validated when it was saved.
  const stored = Object.fromEntries(rows.map(({ key, value }) => [key, value])) as Partial<Settings>;
  const merged = { ...DEFAULTS, shareNew: r.env.GUEST_TOKEN !== undefined, ...stored };
  return {
    ...merged,
    dailyCapUsd: r.env.DAILY_CAP_USD ?? merged.dailyCapUsd,
    dailyChatUsd: r.env.JARVIS_MAP_DAILY_CAP_USD ?? merged.dailyChatUsd,
  };
}

/** The start of the day in the owner's time zone, which is when caps and allowances start again. */
export function startOfToday(r: Reader, { timeZone }: Pick<Settings, "timeZone">): DateTime {
  return DateTime.fromMillis(r.clock.now(), { zone: timeZone }).startOf("day");
}

/** When each of the last days began in the owner's time zone, oldest first and ending with today. */
export async function lastDays(r: Reader, count: number): Promise<DateTime[]> {
  const today = startOfToday(r, await readSettings(r));
  return Array.from({ length: count }, (_, i) => today.minus({ days: count - 1 - i }));
}

/** The date in the owner's time zone, this many days from now. */
export async function dateIn(r: Reader, days: number): Promise<string> {
  return startOfToday(r, await readSettings(r))
    .plus({ days })
    .toFormat("yyyy-MM-dd");
}

/** Writes a time as the owner's clock shows it. A model that has to convert one gets "last night" wrong. */
export async function ownersClock(r: Reader): Promise<(time: string) => string> {
  const { timeZone: zone } = await readSettings(r);
  return (time) => DateTime.fromISO(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mmZZ");
}

/** The auto-poster and the switch have verbs of their own, which also start and stop things. */
export const updateSettingsInput = settings
  .omit({ autoPost: true, autoPostDailyLimit: true, agentsPaused: true })
  .extend({ maskedWords: z.array(lineInput(LIMITS.name)).overwrite(distinct).max(LIMITS.maskedWords) })
  .partial();

export function updateSettings(ctx: Context, changes: z.output<typeof updateSettingsInput>): Promise<void> {
  return write(ctx, async (w) => {
    if (
      (changes.dailyCapUsd !== undefined && w.env.DAILY_CAP_USD !== undefined) ||
      (changes.dailyChatUsd !== undefined && w.env.JARVIS_MAP_DAILY_CAP_USD !== undefined)
    )
      throw new Refusal("set_by_variable");
    await storeSettings(w, changes);
    w.emit("settings.changed", "settings", { fields: Object.keys(changes).join(", ") });
    // The hours of the reports and of the advisor are in this zone. Woken early, a schedule only plans anew.
    if (changes.timeZone)
      await w.db.job.updateMany({
        where: { OR: [{ subject: "reports" }, { kind: "advisor.slot" }], state: "pending" },
        data: { dueAt: w.now },
      });
    await wakeWaitingJobs(w);
  });
}

/** Every name that the owner has gone by. What was written under an old one must still hide it from guests. */
export async function readOwnerNames(r: Reader): Promise<string[]> {
  return distinct([...((await formerNames.read(r)) ?? []), (await readSettings(r)).ownerName]);
}

export async function addFormerNames(w: Write, names: string[]): Promise<void> {
  await formerNames.save(w, distinct([...(await readOwnerNames(w)), ...names]));
}

export async function storeSettings(w: Write, changes: Partial<Settings>): Promise<void> {
  if (changes.ownerName !== undefined) await addFormerNames(w, []);
  for (const key of settings.keyof().options) {
    const value = changes[key];
    if (value !== undefined) await saveRow(w, key, value);
  }
}
