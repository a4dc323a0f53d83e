import { expect, it } from "vitest";
import { CHECKS } from "../../agents/checks.ts";
import { LIMITS } from "../../limits.ts";
import { outline } from "../../text/outline.ts";
import { findOptions } from "../debate/motion.ts";
import { findAnswer } from "./find-answer.ts";

const answer = (check, text) => findAnswer(CHECKS[check], outline(text));

it.each([
  ["cost", "Intro.\r\nIt **costs** $40 a month.\r\nOutro.", "It costs $40 a month."],
  ["cost", "BUDGET: 1.200,50 €", "BUDGET: 1.200,50 €"],
  ["cost", "The new server is $40 a month.", "The new server is $40 a month."],
  ["cost", "There is no extra cost.", "There is no extra cost."],
  ["cost", "비용은 월 5만 원입니다.", "비용은 월 5만 원입니다."],
  ["cost", "| Item | Value |\n|-|-|\n| Cost | $40 |", "Item: Cost, Value: $40"],
  ["cost", "| Plan | Cost |\n|-|-|\n| Small | $40 |", "Plan: Small, Cost: $40"],
  [
    "cost",
    "It will cost $50, but we don't know the revenue.",
    "It will cost $50, but we don't know the revenue.",
  ],
  ["rollback", "If it doesn't work roll back to v1.", "If it doesn't work roll back to v1."],
  ["measure", "We'll know it worked if churn drops.", "We'll know it worked if churn drops."],
  ["deadline", "Launch next week.", "Launch next week."],
  ["source", "See [the survey](https://example.com).", "See the survey (https://example.com)."],
  ["rollback", "## Rollback\n\nRestore last night's snapshot.", "Rollback: Restore last night's snapshot."],
  ["rollback", "Rollback:\n- flip the switch", "Rollback: flip the switch"],
  ["rollback", "If it does not work, we roll back.", "If it does not work, we roll back."],
  ["rollback", "If it does not work we roll back.", "If it does not work we roll back."],
  ["rollback", "문제가 생기면 롤백합니다.", "문제가 생기면 롤백합니다."],
  ["measure", "Is it worth it? We will measure churn.", "Is it worth it? We will measure churn."],
  ["deadline", "Done by 3 March.", "Done by 3 March."],
  ["deadline", "Ship on 03/04/2027", "Ship on 03/04/2027"],
  ["privacy", "No personal data is stored.", "No personal data is stored."],
])("finds the %s in %j", (check, text, quote) => {
  expect(answer(check, text)).toBe(quote);
});

it.each([
  ["cost", "What would it cost, $40?"],
  ["cost", "Cost: TBD by Q3"],
  ["cost", "Raise the price to $16 a month."],
  ["cost", "Revenue is $4,000 a month."],
  ["cost", "We spend 3 hours on it."],
  ["cost", "```\ncost = $40\n```"],
  ["rollback", "There is no rollback."],
  ["rollback", "We don’t have a way to roll back."],
  ["rollback", "Rollback: none"],
  ["rollback", "Rollback is not possible."],
  ["rollback", "## Rollback\n\n## Next\nShip it."],
  ["rollback", "## Rollback\nTBD"],
  ["rollback", "- [ ] Write a rollback plan"],
  ["rollback", "롤백 계획은 없습니다."],
  ["measure", "I am not sure how to measure it."],
  ["deadline", "It may help."],
  ["rollback", "## Rollback\nWe don't have one."],
  ["rollback", "## Rollback\nThere is no way back."],
  ["rollback", "Rollback: not possible"],
  ["rollback", "A rollback would be impossible."],
  ["backup", "We have zero backups."],
  ["backup", "Backups are broken."],
  ["testing", "Tests are missing."],
  ["legal", "I haven't checked the legal side."],
  ["privacy", "I have not considered privacy."],
  ["measure", "We will take security measures."],
  ["measure", "## Metrics\n- [ ] Define them"],
  ["cost", "We lost $4,000 last month."],
])("leaves the %s open in %j", (check, text) => {
  expect(answer(check, text)).toBeNull();
});

it.each([
  "> ",
  "- ",
  "[",
  "*a **b ",
  "1",
  "cost 1 ",
  "no ",
  "which ",
  "Option A: ",
  "Options:\n",
  "a\n",
  " ",
  "|a",
])("reads the longest post made of %j in bounded time", (unit) => {
  const text = `x${unit.repeat(LIMITS.postContent / unit.length)}y`;
  const started = performance.now();
  const lines = outline(text);
  findOptions("Which?", text);
  for (const check of Object.values(CHECKS)) findAnswer(check, lines);
  // Far above the usual time, and far below that of a quadratic pass.
  expect(performance.now() - started).toBeLessThan(4000);
});
