import { expect, it } from "vitest";
import { dissenters } from "./tally.ts";

const seats = (rows) =>
  Object.entries(rows).map(([agentId, [stance, choice = null]]) => ({ agentId, stance, choice }));
const onProposal = seats({ yes: ["support"], no: ["oppose"], maybe: ["conditional"], absent: [null] });
const onOptions = seats({
  a: ["support", "A"],
  aIf: ["conditional", "A"],
  b: ["support", "B"],
  none: ["oppose"],
  absent: [null],
});

it.each(
  [
    [onProposal, "adopt", null, ["no", "maybe"]],
    [onProposal, "reject", null, ["yes", "maybe"]],
    [onProposal, "defer", null, ["yes", "no"]],
    [onOptions, "option", "A", ["b", "none"]],
    [onOptions, "reject", null, ["a", "aIf", "b"]],
    [onOptions, null, null, []],
  ].map(([panel, ...rest]) => [...rest, panel]),
)("counts as dissent from %s %s: %j", (verdict, choice, expected, panel) => {
  expect(dissenters(panel, { verdict, choice }).map(({ agentId }) => agentId)).toEqual(expected);
});
