import { expect, it } from "vitest";
import { editsOf } from "./edits";

const KINDS = { "+": "add", "-": "del", " ": "same" };

function marked(...signed) {
  const lines = signed.map((text) => ({ kind: KINDS[text[0]], text: text.slice(1) }));
  const edits = editsOf(lines);
  return lines.map((line) => edits.get(line)?.join("|") ?? line.text);
}

it("marks the whole words in which a line differs from the one that it replaces", () => {
  expect(marked(" a", "-price = 12;", "-가격 😀 인상", "+price = 16;", "+가격 😁 인상")).toEqual([
    "a",
    "price = |12|;",
    "가격 |😀| 인상",
    "price = |16|;",
    "가격 |😁| 인상",
  ]);
  expect(marked("-go go", "+go go go")).toEqual(["go go||", "go go| go|"]);
});

it("marks nothing in lines that cannot be paired, or that share no word", () => {
  expect(marked("-a = 1", "+a = 2", "+a = 3")).toEqual(["a = 1", "a = 2", "a = 3"]);
  expect(marked("-  one();", "+  two();")).toEqual(["  one();", "  two();"]);
});
