import { expect, it } from "vitest";
import { cliFault } from "./faults.ts";

it.each([
  [
    "Rate limit reached for model `x` on tokens per day (TPD). Please try again in 7m12.5s.",
    "rate_limited",
    432_500,
  ],
  ["Rate limit reached. Please try again in 450ms.", "rate_limited", 450],
  ["Usage limit reached. It will reset in 2 hours 5 minutes.", "rate_limited", 7_500_000],
  ["You exceeded your current quota, please check your plan and billing details.", "billing", null],
  ["Credit balance is too low", "billing", null],
  ["Request too large for model `x` on tokens per minute (TPM): rate_limit_exceeded", "too_large", null],
  ["unexpected status 401 Unauthorized: no", "wrong_key", null],
  ["Token refresh failed: 400", "wrong_key", null],
  ["model 'qwen9' not found", "model_gone", null],
  ["Cannot connect to API: Unable to connect.", "unavailable", null],
  ["Error: Session not found", "unknown", null],
])("reads %j", (message, kind, until) => {
  expect(cliFault(message, 0)).toEqual({ kind, message, until });
});
