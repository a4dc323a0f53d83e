// The sample trade business. Its files were written on one day, and every date is moved by the days since.
import { DAY, iso } from "../clock.ts";
import { shippedFile } from "../shipped.ts";
import type { StoredFile } from "./files/store.ts";
import type { Kind } from "./reading/choices.ts";

export const SAMPLE_DAY = "2026-06-30";
export const SAMPLE_BUSINESS =
  "Harbour Plumbing & Heating: an owner, a plumber and a van. Repairs for households, and contracts with builders and landlords.";

export function sampleFile(kind: Kind): StoredFile {
  return { path: shippedFile(`examples/trade-business/${kind}.csv`), isWorkbook: false };
}

export function moveToToday(today: string): (day: string) => string {
  const days = (Date.parse(today) - Date.parse(SAMPLE_DAY)) / DAY;
  return (day) => iso(Date.parse(day) + days * DAY).slice(0, 10);
}
