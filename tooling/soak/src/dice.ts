import { createHash } from "node:crypto";
import { randomFrom } from "@jarvis/test-kit";

/** Each part of the soak has its own, so that one's pace does not change another's choices. */
export class Dice {
  private readonly next: () => number;

  constructor(seed: number, part: string) {
    this.next = randomFrom(1 + createHash("sha256").update(`${seed} ${part}`).digest().readUIntBE(0, 3));
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  oneIn(chances: number): boolean {
    return this.below(chances) === 0;
  }

  /** Deals every card, in a new order each time round, so that even a short run sees them all. */
  *deal<T>(cards: readonly T[]): Generator<T, never> {
    for (;;) for (const left = [...cards]; left.length > 0;) yield* left.splice(this.below(left.length), 1);
  }
}
