// The owner's choices for reports, with the schedule's place, in one row of `Setting`.
import type { ReportKind } from "@jarvis/db";
import type { Reader } from "../context.ts";
import { readSettings } from "../settings/settings.ts";
import { type Stored, stored } from "../settings/stored.ts";
import { type Language, languageOf } from "../text/language.ts";

export interface Preferences {
  /** For each kind that is switched on, the first day of the next period that is owed. */
  owed: Partial<Record<ReportKind, string>>;
  /** On the day after a period, in the owner's time zone. */
  hour: number;
  language?: Language;
}

export const preferences: Stored<Preferences> = stored("reports", () => ({ owed: {}, hour: 7 }));

/** Until the owner chooses, that of the company's description, or else of the owner's name. */
export async function readLanguage(r: Reader): Promise<Language> {
  const { company, ownerName } = await readSettings(r);
  return (await preferences.read(r)).language ?? languageOf(company || ownerName);
}
