// Counting takes a second on a large ledger, so it is done outside any transaction, and stored if it still holds.
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { dateIn, readSettings, startOfToday } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";
import { readBusiness, SUBJECT } from "./business.ts";
import { figures, type Figures, readStoredFigures, saveFigures } from "./figures.ts";
import { countedUploads, type Layer, walkLedger } from "./ledger.ts";
import { moveToToday } from "./sample-files.ts";
import { Tally } from "./tally.ts";

interface Basis {
  layers: Layer[];
  today: string;
  home: string | undefined;
  termsDays: number;
}

/** A change to which uploads count. */
interface Change {
  layers(counted: Layer[]): Layer[];
  /** Makes it, in the write that stores the figures. False if it is no longer wanted. */
  make(w: Write): Promise<boolean>;
}
const NO_CHANGE: Change = { layers: (counted) => counted, make: () => Promise.resolve(true) };

/** Invoices grow older with nobody looking, and a debate cannot wait for a count. */
const midnightJob: JobKind<Record<string, never>> = { name: "advisor.midnight", payload: z.object({}) };

async function basisOf(r: Reader, change: Change): Promise<Basis> {
  const { currency, termsDays = 30 } = (await readBusiness(r)) ?? {};
  const all = change.layers(await countedUploads(r)).sort((a, b) => a.seq - b.seq);
  // The sample may still be on its way out when the owner's own file has come.
  const layers = all.every(({ sample }) => sample) ? all : all.filter(({ sample }) => !sample);
  return { layers, today: await dateIn(r, 0), home: currency, termsDays };
}

async function count(r: Reader, { layers, today, home, termsDays }: Basis): Promise<Figures> {
  const tallies = new Map<string, Tally>();
  const sample = layers.some((layer) => layer.sample);
  const move = moveToToday(today);
  await walkLedger(r, layers, (entry) => {
    const { currency, date, dueOn, paidOn } = entry;
    const tally = tallies.get(currency) ?? new Tally(currency, today, termsDays);
    tallies.set(currency, tally);
    tally.add(
      sample
        ? { ...entry, date: move(date), dueOn: dueOn && move(dueOn), paidOn: paidOn && move(paidOn) }
        : entry,
    );
  });
  const currencies = [...tallies.values()].map((tally) => tally.figures());
  const rank = ({ currency, invoiced, expenses }: Figures["currencies"][number]): number =>
    currency === home ? Number.MAX_SAFE_INTEGER : invoiced.count + expenses.count;
  // The schema turns down a sum that has left the integers which a number holds.
  return figures.parse({ today, sample, currencies: currencies.sort((a, b) => rank(b) - rank(a)) });
}

export async function recount(ctx: Context, change: Change = NO_CHANGE): Promise<Figures> {
  for (;;) {
    const basis = await basisOf(ctx, change);
    const counted = await count(ctx, basis);
    const stillHolds = await write(ctx, async (w) => {
      if (JSON.stringify(await basisOf(w, change)) !== JSON.stringify(basis)) return false;
      if (!(await change.make(w))) return true;
      await saveFigures(w, { ...counted, basis: JSON.stringify(basis) });
      if (basis.layers.length > 0) await recountAtMidnight(w);
      return true;
    });
    if (stillHolds) return counted;
  }
}

/** As of today in the owner's time zone. */
export async function readFigures(ctx: Context): Promise<Figures> {
  const [basis, stored] = [await basisOf(ctx, NO_CHANGE), await readStoredFigures(ctx)];
  if (basis.layers.length === 0) return { today: basis.today, sample: false, currencies: [] };
  return stored?.basis === JSON.stringify(basis) ? figures.parse(stored) : recount(ctx);
}

async function recountAtMidnight(w: Write): Promise<void> {
  const dueAt = iso(
    startOfToday(w, await readSettings(w))
      .plus({ days: 1 })
      .toMillis(),
  );
  await enqueue(w, midnightJob, { key: `advisor:midnight:${dueAt}`, subject: SUBJECT, payload: {}, dueAt });
}

export const midnightHandler: JobHandler = handleJob(midnightJob, {
  neverGivesUp: true,
  async run(ctx) {
    await recount(ctx);
    ctx.live.grew(SUBJECT);
  },
});
