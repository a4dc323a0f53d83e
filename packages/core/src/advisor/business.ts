import { z } from "zod";
import type { Reader } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { storedAs } from "../settings/stored.ts";
import { language } from "../text/language.ts";
import { currencyCode } from "./money.ts";

/** Of the advisor's events, and of the jobs that are not one upload's. */
export const SUBJECT = "advisor";

export const business = z.object({
  description: textInput(LIMITS.company),
  /** Of amounts that name none. */
  currency: currencyCode,
  /** An invoice that has no due date is due this long after its date. */
  termsDays: z.int().min(0).max(365).default(30),
  schedule: z.enum(["off", "weekly", "monthly"]).default("off"),
  /** Of scheduled recommendations. */
  language: language.default("en"),
});
export type Business = z.output<typeof business>;

export const { read: readBusiness, save: storeBusiness } = storedAs("advisor.business", business);

export async function loadBusiness(r: Reader): Promise<Business> {
  const found = await readBusiness(r);
  if (!found) throw new Refusal("no_business");
  return found;
}
