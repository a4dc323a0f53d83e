import { Notes } from "@jarvis/test-kit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Scrubber } from "../config/scrubber.ts";
import { inputFor, parametersOf } from "./arguments.ts";
import { catalogueOf, nameFor } from "./catalogue.ts";

const withSchema = (name, schema) => ({ name, inputSchema: { type: "object", ...schema } });
const read = (tools) => catalogueOf("notes", tools, new Scrubber().with(["hunter22"]));

it("gives different tools different names, which every provider takes", () => {
  const name = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^a{50,60}[._/-]?b?$/));
  fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      const made = names.map((own) => nameFor("a-prefix-of-20-chars-20", own));
      expect(made.filter((each) => !/^[a-zA-Z0-9_-]{1,64}$/.test(each))).toEqual([]);
      expect(new Set(made).size).toBe(names.length);
    }),
    { seed: 1 },
  );
});

it("leaves out what is too much or not valid, and says why", () => {
  const deep = Array.from({ length: 50_000 }).reduce((inner) => ({ not: inner }), {});
  const { tools, leftOut } = read([
    Notes.TOOL,
    Notes.TOOL,
    withSchema("deep", deep),
    withSchema("long", { description: "x".repeat(16_000) }),
    withSchema("typo", { properties: { a: { type: "str" } } }),
    withSchema("key", { properties: { "a b": {} } }),
    withSchema("circle", { $ref: "#" }),
    withSchema("dialect", { $schema: "https://example.com/schema" }),
    ...Array.from({ length: 100 }, (_, i) => withSchema(`t${i}`, {})),
  ]);
  expect(tools).toHaveLength(100);
  expect(leftOut.map(({ ownName, reason }) => `${ownName} ${reason}`)).toEqual([
    ...["add_note same_name", "deep too_large", "long too_large", "typo bad_schema", "key bad_schema"],
    ...["circle bad_schema", "dialect bad_schema", "t99 too_many"],
  ]);
});

it("cuts and scrubs what it keeps, and still notices a change past the cut", () => {
  const tool = (end) => ({
    ...withSchema("t", { properties: { password: { default: "hunter22" } } }),
    description: `Use hunter22. ${"x".repeat(2000)}${end}`,
  });
  const [one, two] = ["a", "b"].map((end) => read([tool(end)]).tools[0]);
  expect([one.description.length, JSON.stringify(one).includes("hunter22")]).toEqual([1024, false]);
  expect([one.description === two.description, one.digest === two.digest]).toEqual([true, false]);
});

it("checks the whole schema, of which providers are shown what they take", () => {
  const schema = {
    ...{ $schema: "http://json-schema.org/draft-07/schema#", type: "object" },
    properties: { ids: { type: "array" }, due: { type: ["string", "null"] } },
    anyOf: [{ required: ["ids"] }, { required: ["due"] }],
  };
  expect(parametersOf(schema)).toEqual({
    type: "object",
    properties: { ids: { type: "array", items: {} }, due: schema.properties.due },
  });
  expect(inputFor(schema).safeParse({}).success).toBe(false);
  expect(inputFor(schema).parse({ due: null })).toEqual({ due: null });
  expect(inputFor(schema).parse({ ids: null, due: null })).toEqual({ due: null });
});

it("gives up on a pattern that would take for ever", () => {
  const input = inputFor({ type: "object", properties: { a: { pattern: "^(a+)+$" } } });
  expect(input.safeParse({ a: `${"a".repeat(60)}!` }).error.message).toContain("could not be checked");
});
