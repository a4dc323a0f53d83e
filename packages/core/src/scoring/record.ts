// An agent's record of being right.
import type { Forecast, ForecastTotal } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { readRows } from "../sql.ts";

/** Sums over some forecasts, as a row of `ForecastTotal` holds them. */
export type Sums = Omit<ForecastTotal, "generation">;

const BANDS = 5;
/** The Brier score of always saying 50%. */
const COIN_TOSS = 0.25;
/** A record starts as if it had this many middling calls, so that one lucky guess does not lead. */
const PRIOR_CALLS = 4;
/** A right dissent is worth this share of a perfect forecast. A wrong one costs nothing: dissent is wanted. */
const RIGHT_DISSENT = 0.5;

export const trackRecord = z.object({
  forecasts: z.int(),
  /** The mean squared error of its forecasts: 0 is perfect, and 0.25 a coin toss. Null with none. */
  brier: z.number().nullable(),
  /** Dissents that an outcome has settled, and how many of them were right. */
  dissents: z.int(),
  rightDissents: z.int(),
  /** Both, weighed by the size of the sample: from -1 to 1, and 0 with no record. */
  merit: z.number(),
});
export type TrackRecord = z.output<typeof trackRecord>;

/** The same arithmetic as the triggers behind `ForecastTotal`. */
export function sumsOf({ agentId, probability, worked, rightDissent }: Forecast): Sums {
  const forecasts = Number(probability !== null);
  const said = probability ?? 0;
  return {
    agentId,
    band: Math.min(Math.floor((said * BANDS) / 100), BANDS - 1),
    forecasts,
    worked: forecasts * Number(worked),
    probabilitySum: said,
    squaredError: forecasts * (said - 100 * Number(worked)) ** 2,
    dissents: Number(rightDissent !== null),
    rightDissents: Number(rightDissent === true),
  };
}

export function total<K extends string>(rows: Record<K, number>[], key: K): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}

export function recordOf(sums: Sums[]): TrackRecord {
  const forecasts = total(sums, "forecasts");
  const error = total(sums, "squaredError") / 100 ** 2;
  const rightDissents = total(sums, "rightDissents");
  const credit = forecasts - error / COIN_TOSS + RIGHT_DISSENT * rightDissents;
  return {
    forecasts,
    brier: forecasts > 0 ? error / forecasts : null,
    dissents: total(sums, "dissents"),
    rightDissents,
    merit: Math.min(Math.max(credit / (forecasts + PRIOR_CALLS), -1), 1),
  };
}

export const calibration = z.array(
  z.object({ forecasts: z.int(), meanProbability: z.number(), workedShare: z.number() }),
);

/** For each band that has forecasts: what was said on average, and how often it worked, both from 0 to 1. */
export function calibrationOf(sums: Sums[]): z.output<typeof calibration> {
  return Array.from({ length: BANDS }, (_, band) => sums.filter((row) => row.band === band))
    .map((rows) => ({ rows, forecasts: total(rows, "forecasts") }))
    .filter(({ forecasts }) => forecasts > 0)
    .map(({ rows, forecasts }) => ({
      forecasts,
      meanProbability: total(rows, "probabilitySum") / 100 / forecasts,
      workedShare: total(rows, "worked") / forecasts,
    }));
}

/** Each agent's lifetime merit, which counts in seating. */
export async function readMerits(r: Reader): Promise<Map<string, number>> {
  const sums = await readRows(r, "ForecastTotal");
  const ids = new Set(sums.map(({ agentId }) => agentId));
  return new Map([...ids].map((id) => [id, recordOf(sums.filter(({ agentId }) => agentId === id)).merit]));
}
