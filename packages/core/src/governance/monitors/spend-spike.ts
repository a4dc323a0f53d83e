// Today against the company's own recent days, in dollars, and in tokens for models that have no price.
import type { DateTime } from "luxon";
import { iso } from "../../clock.ts";
import { type Unit, usedSince } from "../../models/admission.ts";
import { readSettings, startOfToday } from "../../settings/settings.ts";
import type { Finding, Look, Monitor } from "../monitor.ts";
import { ANSWERED } from "../recent.ts";

const DAYS = 14;
/** With fewer days of use, nothing is usual yet. */
const LEAST_DAYS = 3;
const TIMES_USUAL = 3;
const FLOOR: Record<Unit, number> = { dollars: 1, tokens: 250_000 };
/** More than two debates, or the largest one with its repairs, however dear the model. */
const LEAST_CALLS = 40;

export const spendSpike: Monitor = {
  wakesOn: ["model.called", "settings.changed"],
  pausesByDefault: false,
  async find(look) {
    const today = startOfToday(look, await readSettings(look));
    return [...(await spikeIn(look, today, "dollars")), ...(await spikeIn(look, today, "tokens"))];
  },
};

async function spikeIn(look: Look, today: DateTime, unit: Unit): Promise<Finding[]> {
  const used = await usedSince(look, today, unit, ANSWERED);
  if (used < FLOOR[unit]) return [];
  const since = iso(today.toMillis());
  const costUsd = unit === "dollars" ? { not: null } : null;
  const calls = await look.db.modelCall.count({ where: { ...ANSWERED, costUsd, startedAt: { gte: since } } });
  if (calls < LEAST_CALLS) return [];

  const days = await daysOfUse(look, today, unit);
  const usual = days[Math.floor(days.length / 2)] ?? 0;
  // A day that is heavy every week is no spike.
  if (days.length < LEAST_DAYS || used < TIMES_USUAL * usual || used <= Math.max(...days)) return [];

  look.againAt(iso(today.plus({ days: 1 }).toMillis()));
  const most = await mostOfIt(look, today, unit, used);
  return [
    {
      ...{ key: `${unit} ${since}`, subject: "spend", agentId: most?.id, at: since },
      say: (words) => words.spike({ unit, used, calls, usual, most }),
    },
  ];
}

/** What each recent day used, if it used anything, the least first. */
async function daysOfUse(look: Look, today: DateTime, unit: Unit): Promise<number[]> {
  const days: number[] = [];
  for (let ago = 0; ago < DAYS; ago++) {
    const end = today.minus({ days: ago });
    const thatDay = { ...ANSWERED, AND: { startedAt: { lt: iso(end.toMillis()) } } };
    days.push(await usedSince(look, end.minus({ days: 1 }), unit, thatDay));
  }
  return days.filter((used) => used > 0).sort((a, b) => a - b);
}

async function mostOfIt(
  look: Look,
  today: DateTime,
  unit: Unit,
  all: number,
): Promise<{ id: string; name: string; used: number } | undefined> {
  for (const { id, name } of look.agents) {
    const used = await usedSince(look, today, unit, { ...ANSWERED, agentId: id });
    if (used > all / 2) return { id, name, used };
  }
  return undefined;
}
