// Each upload keeps all of its own entries. So one is undone by leaving it out, and none counts until it is whole.
import { setImmediate } from "node:timers/promises";
import { sql, type Upload } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { select } from "../sql.ts";
import type { Kind } from "./reading/choices.ts";

export const ENTRIES_AT_ONCE = 1000;

export interface Entry {
  key: string;
  kind: Kind;
  number: string;
  party: string;
  date: string;
  dueOn: string | null;
  paidOn: string | null;
  currency: string;
  amount: number;
  paid: number;
  categories: [name: string, amount: number][];
}

export type Layer = Pick<Upload, "seq" | "keepsPaid" | "sample">;

/** The uploads that the figures are made of. */
export function countedUploads(r: Reader): Promise<Layer[]> {
  return r.db.upload.findMany({
    where: { state: { in: ["counted", "undoing"] } },
    select: { seq: true, keepsPaid: true, sample: true },
    orderBy: { seq: "asc" },
  });
}

export function takesBackPayment(earlier: Entry, later: Entry): boolean {
  return later.amount === earlier.amount && Math.abs(later.paid) < Math.abs(earlier.paid);
}

/** The later version stands, and the earlier one fills in what its file does not have. */
export function merge(earlier: Entry, later: Entry, keepsPaid: boolean): Entry {
  const paid = keepsPaid && takesBackPayment(earlier, later) ? earlier.paid : later.paid;
  const isUncategorised = later.amount === earlier.amount && later.categories.every(([name]) => !name);
  return {
    ...later,
    paid,
    number: earlier.number,
    party: later.party || earlier.party,
    dueOn: later.dueOn ?? earlier.dueOn,
    paidOn: paid === earlier.paid && (paid !== later.paid || !later.paidOn) ? earlier.paidOn : later.paidOn,
    categories: isUncategorised ? earlier.categories : later.categories,
  };
}

/** Visits each entry as it stands after these uploads. It reads in short queries, and lets requests in between. */
export async function walkLedger(r: Reader, layers: Layer[], visit: (entry: Entry) => void): Promise<void> {
  if (layers.length === 0) return;
  const bySeq = new Map(layers.map((layer) => [layer.seq, layer]));
  let standing: Entry | undefined;
  for (let rows = await readAfter(r); rows.length > 0; rows = await readAfter(r, rows.at(-1))) {
    for (const [seq, entry] of rows) {
      const layer = bySeq.get(seq);
      if (!layer) continue;
      if (standing && standing.key !== entry.key) visit(standing);
      standing = standing?.key === entry.key ? merge(standing, entry, layer.keepsPaid) : entry;
    }
    await setImmediate();
  }
  if (standing) visit(standing);
}

/** As one JSON text, which is several times quicker than rows through Prisma. */
async function readAfter(r: Reader, last?: [number, Entry]): Promise<[number, Entry][]> {
  const [batch] = await select(
    r,
    z.object({ json: z.string() }),
    sql`SELECT json_group_array(json_array(uploadSeq, json_object(
        'key', key, 'kind', kind, 'number', number, 'party', party, 'date', date, 'dueOn', dueOn, 'paidOn', paidOn,
        'currency', currency, 'amount', amount, 'paid', paid, 'categories', json(categories))) ORDER BY key, uploadSeq) AS json
      FROM (SELECT * FROM LedgerEntry WHERE (key, uploadSeq) > (${last?.[1].key ?? ""}, ${last?.[0] ?? 0})
        ORDER BY key, uploadSeq LIMIT ${ENTRIES_AT_ONCE})`,
  );
  return JSON.parse(batch?.json ?? "[]") as [number, Entry][];
}
