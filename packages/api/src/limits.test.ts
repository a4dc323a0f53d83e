import { readFileSync } from "node:fs";
import { LIMITS } from "@jarvis/core";
import { TestCompany } from "@jarvis/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { TOOLS } from "./mcp/handler.ts";
import { ROUTES } from "./rest/routes/index.ts";
import { appRouter } from "./root.ts";

/** The paths of whatever in a JSON Schema could be of any size. */
function unbounded(schema, path) {
  if (schema.enum || "const" in schema) return [];
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (branches) return branches.flatMap((branch) => unbounded(branch, path));
  const unless = (isBounded) => (isBounded ? [] : [path]);
  const types = [schema.type].flat();
  if (types.includes("string")) return unless(schema.maxLength || schema.format === "date");
  if (types.includes("array")) return [...unless(schema.maxItems), ...unbounded(schema.items, `${path}[]`)];
  if (!types.includes("object")) return unless(schema.type);
  const { properties = {}, propertyNames: names, additionalProperties: values } = schema;
  return [
    ...Object.entries(properties).flatMap(([name, field]) => unbounded(field, `${path}.${name}`)),
    ...(values ? unless(schema.maxProperties || names?.enum) : []),
    ...(values ? [names ?? {}, values].flatMap((part) => unbounded(part, `${path}.*`)) : []),
  ];
}

const unboundedIn = (input, path) =>
  input instanceof z.ZodType ? unbounded(z.toJSONSchema(input, { io: "input" }), path) : [path];

it("finds each kind of input that has no limit", () => {
  const short = z.string().max(1);
  const input = z.object({
    ...{ short, text: z.string().nullish(), json: z.unknown(), list: z.array(short) },
    ...{ item: z.array(z.string()).max(1), record: z.record(short, short), loose: z.looseObject({}) },
    branch: z.union([short, z.object({ text: z.string() })]),
  });
  expect(new Set(unboundedIn(input, ""))).toEqual(
    new Set([".text", ".json", ".list", ".item[]", ".record", ".loose", ".loose.*", ".branch.text"]),
  );
});

it("has a limit on every input of a procedure, a REST route, an MCP tool and an agent's tool", async () => {
  const { system } = await TestCompany.start(onTestFinished, { providers: [] });
  const groups = [
    Object.entries(appRouter._def.procedures).map(([name, { _def }]) => [name, ..._def.inputs]),
    ROUTES.map(({ call, query, body }) => [call, query, body]),
    TOOLS.map(({ name, input }) => [`MCP ${name}`, input]),
    (await system.tools(system)).map(({ name, input }) => [name, input]),
  ];
  for (const group of groups) expect(group.length).toBeGreaterThan(5);
  const found = groups
    .flat()
    .flatMap(([name, ...inputs]) => inputs.filter(Boolean).flatMap((input) => unboundedIn(input, name)));
  // A file, which the server cuts off, and free JSON that goes on to `crons.reportMetrics` as bounded text.
  expect(found).toEqual(["advisor.upload", "POST /system-metrics"]);
});

it("states in docs/configuration.md the limits that hold", () => {
  const page = readFileSync(new URL("../../../docs/configuration.md", import.meta.url), "utf8");
  const rows = [...page.split("## Input limits")[1].matchAll(/^\| (.+?) +\| (.*\d.*)\|$/gm)];
  const numbersIn = (text) => text.match(/\d[\d,]*/g).map((figure) => Number(figure.replaceAll(",", "")));
  const L = LIMITS;
  expect(Object.fromEntries(rows.map(([, input, limit]) => [input, numbersIn(limit)]))).toMatchObject({
    "Request headers": [L.headerBytes / 1024, L.headerSeconds, 431, 408],
    "Whole request": [L.requestSeconds / 60, 408],
    Batch: [L.batchCalls],
    Nesting: [L.bodyDepth, L.metricsDepth],
    "Id, `Idempotency-Key`, a word from a list": [L.id],
    "Request body": [L.bodyBytes / 2 ** 20, L.ledgerBytes / 2 ** 20],
    Post: [L.title, L.postContent, L.tags, L.tag],
    Comment: [L.ownerCommentMin, L.ownerComment, L.agentComment],
    Task: [L.title, L.taskDetail, L.note],
    "A task's run": [L.postContent, L.changedFiles, L.logLine],
    Consensus: [L.postContent, L.checkboxes],
    "Keys and links": [L.keys],
    Poll: [2, L.pollOptions, L.title, L.polls],
    Search: [L.headerBytes, L.query, L.queryWords, 40],
    Persona: [L.name, L.brief, L.topics, L.tag],
    Roster: [L.agents, L.personas],
    "Topic pool": [L.topicPool],
    "Company description": [L.company],
    Password: [L.passwordMin, L.password],
  });
});
