import { expect, test } from "vitest";
import { findMatches, MAX_MATCHES } from "./matches";

test("what is typed is found as plain text, in any case, and counted through all the texts", () => {
  const { parts, total } = findMatches(["a [Err.] b [errs]", "İ [ERR.]"], "[err.]");
  expect(total).toBe(2);
  expect(parts).toEqual([
    [{ text: "a " }, { text: "[Err.]", match: 0 }, { text: " b [errs]" }],
    [{ text: "İ " }, { text: "[ERR.]", match: 1 }, { text: "" }],
  ]);
});

test("past the limit the rest is unmarked, and none of it is lost", () => {
  const text = "ab".repeat(3 * MAX_MATCHES);
  const { parts, total } = findMatches([text], "a");
  expect(total).toBe(MAX_MATCHES);
  expect(parts[0].map((part) => part.text).join("")).toBe(text);
});
