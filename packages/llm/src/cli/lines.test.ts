import fc from "fast-check";
import { expect, it } from "vitest";
import { LineReader } from "./lines.ts";

it("finds the same lines wherever the pieces end, and passes over one that is too long", () => {
  const text = `one\r\n\n둘\n${"x".repeat(2_000_001)}\nlast`;
  const cuts = fc.array(
    fc.oneof(fc.nat(10), fc.nat(text.length), fc.integer({ min: text.length - 8, max: text.length })),
  );
  fc.assert(
    fc.property(cuts, (places) => {
      const lines = [];
      const reader = new LineReader((line) => lines.push(line));
      const ends = [...places.sort((a, b) => a - b), text.length];
      ends.forEach((end, i) => reader.push(text.slice(ends[i - 1] ?? 0, end)));
      reader.end();
      expect(lines).toEqual(["one", "둘", "last"]);
    }),
    { seed: 6, numRuns: 40 },
  );
});
