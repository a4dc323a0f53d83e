// The counts that the database's triggers keep.
import type { Outcome } from "@jarvis/db";
import type { Reader } from "./context.ts";

export type CountKind = "type" | "status" | "priority" | "author" | "tag" | "comments" | "decided" | Outcome;

const MAX_VALUES = 200;

/** The commonest values first. */
export async function countsOf(r: Reader, kind: CountKind): Promise<Map<string, number>> {
  const rows = await r.db.count.findMany({
    where: { kind, n: { gt: 0 } },
    orderBy: { n: "desc" },
    take: MAX_VALUES,
  });
  return new Map(rows.map(({ value, n }) => [value, n]));
}

/** Of the given values, or of all. */
export async function countOf(r: Reader, kind: CountKind, values?: string[]): Promise<number> {
  const { _sum } = await r.db.count.aggregate({
    where: { kind, value: values && { in: values } },
    _sum: { n: true },
  });
  return _sum.n ?? 0;
}
