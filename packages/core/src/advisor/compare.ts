// What a file would change in the ledger, and what only the owner can say about that.
import { isDeepStrictEqual } from "node:util";
import type { Reader } from "../context.ts";
import { each } from "./files/table.ts";
import { countedUploads, type Entry, merge, takesBackPayment, walkLedger } from "./ledger.ts";
import type { Decisions } from "./reading/choices.ts";
import { keyApart, setApart } from "./reading/entries.ts";
import { bare } from "./reading/vocabulary.ts";

export interface Changes {
  added: number;
  updated: number;
  /** The keys of the entries that were set apart. */
  clashes: string[];
}

/** Null while a question is open. */
export async function compareWithLedger(
  r: Reader,
  entries: Entry[],
  decisions: Decisions,
): Promise<Changes | null> {
  let found = await findKnown(r, entries);
  const about = found.clashing[0]?.number;
  const areOthers =
    about !== undefined &&
    decisions.settle("clash", ["separate", "replace"], undefined, { about }) === "separate";
  const clashes = [...found.apart, ...(areOthers ? found.clashing : [])].map(({ key }) => key);
  if (clashes.length > 0) {
    await setApart(entries, clashes);
    found = await findKnown(r, entries);
  }
  const way = found.unpaid > 0 ? decisions.settle("older", ["keep", "replace"], undefined) : "replace";
  return decisions.areOpen
    ? null
    : { added: entries.length - found.known, updated: found.changed[way], clashes };
}

interface Known {
  known: number;
  /** Those of which the file shows less paid. It is then an older export, or a correction. */
  unpaid: number;
  changed: Record<"keep" | "replace", number>;
  clashing: Entry[];
  /** Those that an earlier upload has set apart already. */
  apart: Set<Entry>;
}

async function findKnown(r: Reader, entries: Entry[]): Promise<Known> {
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  const found: Known = {
    known: 0,
    unpaid: 0,
    changed: { keep: 0, replace: 0 },
    clashing: [],
    apart: new Set(),
  };
  const layers = (await countedUploads(r)).filter(({ sample }) => !sample);
  const byKeyApart = new Map<string, Entry>();
  if (layers.length > 0)
    await each(entries, (entry) => void (entry.number && byKeyApart.set(keyApart(entry), entry)));
  await walkLedger(r, layers, (earlier) => {
    const apart = byKeyApart.get(earlier.key);
    if (apart) found.apart.add(apart);
    const later = byKey.get(earlier.key);
    if (!later) return;
    found.known++;
    if (isDeepStrictEqual(earlier, later)) return;
    if (takesBackPayment(earlier, later)) found.unpaid++;
    if (looksLikeAnother(earlier, later)) found.clashing.push(later);
    for (const way of ["keep", "replace"] as const)
      if (!isDeepStrictEqual(merge(earlier, later, way === "keep"), earlier)) found.changed[way]++;
  });
  return { ...found, clashing: found.clashing.filter((entry) => !found.apart.has(entry)) };
}

/** One difference is a correction. Two may be a second series of numbers. */
function looksLikeAnother(earlier: Entry, later: Entry): boolean {
  const differences = [
    bare(earlier.party) !== bare(later.party),
    earlier.date !== later.date,
    earlier.amount !== later.amount,
  ];
  return differences.filter(Boolean).length > 1;
}
