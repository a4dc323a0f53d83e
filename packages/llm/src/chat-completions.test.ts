import { expect, it } from "vitest";
import { readChunks } from "./chat-completions.ts";

const piece = (marks, name, text) => ({ ...marks, function: { name, arguments: text } });

it.each([
  [
    "interleaved by index",
    [
      piece({ index: 0, id: "1" }, "a", "{"),
      piece({ index: 1, id: "2" }, "b", "{}"),
      piece({ index: 0 }, null, "}"),
    ],
  ],
  [
    "whole, under one index",
    [piece({ index: 0, id: "1" }, "a", "{}"), piece({ index: 0, id: "2" }, "b", "{}")],
  ],
  ["whole, with no index or id", [piece({ id: "" }, "a", "{}"), piece({ id: "" }, "b", "{}")]],
  [
    "with the id and name repeated",
    [piece({ id: "1" }, "a", null), piece({ id: "1" }, "a", "{}"), piece({ id: "2" }, "b", "{}")],
  ],
])("reads calls that arrive %s", async (_, pieces) => {
  const chunks = pieces.map((each) => ({
    choices: [{ delta: { tool_calls: [each] }, finish_reason: "stop" }],
  }));
  expect((await readChunks(chunks)).toolCalls).toEqual(["a", "b"].map((name) => ({ name, arguments: "{}" })));
});
