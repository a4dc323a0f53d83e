// How a file is understood, and what importing it would change.
import { z } from "zod";
import type { Context } from "../context.ts";
import { requiredLine } from "../limits.ts";
import { dateIn, readSettings } from "../settings/settings.ts";
import { clipLine } from "../text/clip.ts";
import { loadBusiness } from "./business.ts";
import { type Changes, compareWithLedger } from "./compare.ts";
import { fileRef, findFile } from "./files/store.ts";
import { digitsOf, sum } from "./money.ts";
import { choices, decision, FIELDS, kind } from "./reading/choices.ts";
import { type FileReading, type Plan, readLedgerFile } from "./reading/read-file.ts";
import { report } from "./reading/report.ts";

const SHOWN = 5;

export const previewInput = fileRef.extend({ name: requiredLine(255), choices: choices.prefault({}) });

const inCurrency = z.object({ currency: z.string(), digits: z.int(), amount: z.int(), paid: z.int() });

export const preview = z.object({
  decisions: z.array(decision),
  /** The line of a quote that is not closed. Nothing can be read until it is mended. */
  brokenAt: z.int().nullable(),
  headerLine: z.int().nullable(),
  columns: z.array(
    z.object({ header: z.string(), examples: z.array(z.string()), field: z.enum(FIELDS).nullable() }),
  ),
  missing: z.array(z.enum(FIELDS)),
  /** Null while a question is open or a column is missing. */
  result: report
    .extend({
      ...{ kind, entries: z.int(), added: z.int(), updated: z.int(), totals: z.array(inCurrency) },
      first: z.array(
        inCurrency.extend({
          number: z.string(),
          party: z.string(),
          date: z.string(),
          dueOn: z.string().nullable(),
        }),
      ),
    })
    .nullable(),
});
export type Preview = z.output<typeof preview>;

export async function previewFile(
  ctx: Context,
  { fileId, name, choices }: z.output<typeof previewInput>,
): Promise<Preview & { plan: Plan }> {
  const [{ currency }, { timeZone }] = [await loadBusiness(ctx), await readSettings(ctx)];
  const plan = { name, choices, currency, timeZone, today: await dateIn(ctx, 0) };
  const reading = await readLedgerFile(findFile(ctx, fileId), plan);
  const changes = reading.entries && (await compareWithLedger(ctx, reading.entries, reading.decisions));
  const { table, columns, further, missing, decisions } = reading;
  const top = table?.rows.slice(0, 50) ?? [];
  return {
    ...{ plan: { ...plan, clashes: changes?.clashes }, result: resultOf(reading, changes) },
    ...{ missing, decisions: decisions.all },
    brokenAt: table?.brokenAt ?? null,
    headerLine: table?.header.line ?? null,
    columns: (table?.header.cells ?? []).map((header, index) => ({
      header: clipLine(String(header), 80),
      examples: [...new Set(top.map(({ cells }) => clipLine(String(cells[index] ?? ""), 40)))]
        .filter(Boolean)
        .slice(0, 3),
      field:
        FIELDS.find((field) => columns[field] === index || further[field]?.includes(index)) ??
        ([further.less, further.times, further.rate].flat().includes(index) ? "amount" : null),
    })),
  };
}

function resultOf({ kind, entries, report }: FileReading, changes: Changes | null): Preview["result"] {
  if (!kind || !entries || !changes) return null;
  const totals = [...new Set(entries.map(({ currency }) => currency))].map((currency) => {
    const total = (field: "amount" | "paid"): number =>
      sum(entries.map((entry) => (entry.currency === currency ? entry[field] : 0)));
    return { currency, digits: digitsOf(currency), amount: total("amount"), paid: total("paid") };
  });
  const { badRows, faults, passedOver, rounded } = report;
  return {
    ...{ kind, totals, entries: entries.length, added: changes.added, updated: changes.updated },
    ...{ badRows, passedOver, rounded, faults: faults.sort((a, b) => a.line - b.line) },
    first: entries.slice(0, SHOWN).map((entry) => ({ ...entry, digits: digitsOf(entry.currency) })),
  };
}
