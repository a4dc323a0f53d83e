import { setTimeout } from "node:timers/promises";
import { gate, type ModelReply, type ModelServer } from "@jarvis/test-kit";
import type { Dice } from "./dice.ts";

const FAULTS = {
  // Until the server is killed.
  stalled: () => ({ midway: gate().opened }),
  "cut short": () => ({ ending: "dropped" }),
  refused: () => ({ ending: "refused" }),
  "answered 429": () => ({ error: { status: 429, message: "Slow down", headers: { "retry-after": "1" } } }),
  "answered 500": () => ({ error: { status: 500, message: "Oops" } }),
  "answered rubbish": () => ({ text: '<html>\u0000{"stance": [}' }),
} satisfies Record<string, () => ModelReply>;
type Fault = keyof typeof FAULTS;

const GOOD_REPLIES = 9;
const SLOWEST_MS = 200;

/** Makes two calls in five go wrong. Returns the count of each fault, which grows. */
export function misbehave(model: ModelServer, dice: Dice): Map<string, number> {
  const faults = Object.keys(FAULTS) as Fault[];
  const counts = new Map(faults.map((fault) => [fault, 0]));
  const deck = dice.deal([...faults, ...Array<null>(GOOD_REPLIES).fill(null)]);
  model.reply = () => {
    const fault = deck.next().value;
    if (!fault) return { midway: setTimeout(dice.below(SLOWEST_MS)) };
    counts.set(fault, (counts.get(fault) ?? 0) + 1);
    return FAULTS[fault]();
  };
  return counts;
}
