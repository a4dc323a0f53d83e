import { expect, test } from "vitest";
import { duration } from "./format";

test.each([
  [0, "0ms"],
  [1250, "1.3s"],
  [59_600, "1m"],
  [200_000, "3m 20s"],
  [3_605_000, "1h"],
  [93_600_000, "1d 2h"],
])("%i ms is said as %s", (ms, said) => expect(duration(ms, "en")).toBe(said));
