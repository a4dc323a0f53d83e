import { expect, it } from "vitest";
import { Citations } from "./citations.ts";

const clean = (text) => new Citations([{ number: 1 }, { number: 2 }]).clean(text);

it.each([
  "It fell[7].",
  "It fell [evidence 7].",
  "It fell [^7].",
  "It fell【7†L1-L3】.",
  "It fell [3-7][9].",
])("drops the citation in %j", (text) => {
  expect(clean(text)).toBe("It fell.");
});

it("keeps the real part of a range, and leaves links, years and code alone", () => {
  expect(clean("See [1-7], [7](https://example.com), [2027] and `a[7]`.")).toBe(
    "See [1, 2], [7](https://example.com), [2027] and `a[7]`.",
  );
});
