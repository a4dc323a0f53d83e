import { expect, it } from "vitest";
import { z } from "zod";
import { parseStructured, visibleText } from "./reply.ts";

const schema = z.object({ say: z.string() });

it.each([
  '{"say":"yes"}',
  '```json\n{"say":"yes"}\n```',
  'Here {it} is:\n```\n{"say":"yes"}\n```\nAnything {else}?',
  'Sure. {"say":"yes"} Hope that helps.',
  '<think>Maybe {"say":"no"}</think>\n```JSON\r\n{"say":"yes"}\r\n```',
  '{"say":"no"} was my first idea</think>{"say":"yes"}',
])("finds the object in %j", (reply) => {
  expect(parseStructured(reply, schema)).toEqual({ ok: true, value: { say: "yes" } });
});

it.each(["a <think> tag", "a fence:\n```json\n{}\n```\n"])("keeps %j inside a JSON string", (say) => {
  expect(parseStructured(JSON.stringify({ say }), schema)).toEqual({ ok: true, value: { say } });
});

it.each(['<think>{"say":"yes"}', '<think>{"say":"yes"}</think>', '{"say":"ye', ""])(
  "finds no answer in %j",
  (reply) => {
    expect(parseStructured(reply, schema)).toEqual({ ok: false, problem: "It was not a JSON object." });
  },
);

it("names the field that is wrong", () => {
  expect(parseStructured('{"say":1}', schema).problem).toMatch(/expected string[\s\S]*say/);
});

it("shows nothing of a think block that is still arriving", () => {
  expect(visibleText("<think>Let me see")).toBe("");
  expect(visibleText("<think>Let me see</think>\nYes")).toBe("Yes");
});
