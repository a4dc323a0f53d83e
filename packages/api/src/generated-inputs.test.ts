// No input makes the server fail. For a longer search, raise COUNT and change SEED.
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { Ajv2020 } from "ajv/dist/2020.js";
import { beforeAll, expect, it } from "vitest";
import { z } from "zod";
import { logUnexpected } from "./errors.ts";
import { startRest } from "./rest/testing/index.ts";
import { appRouter, createCaller } from "./root.ts";
import { fillCompany } from "./testing/full-company.ts";
import { inputsFor, toJson } from "./testing/generate.ts";

const SEED = 11;
const COUNT = { rest: 7, trpc: 3 };

const WORDS = {
  ...{ author: ["jarvis"], voter: ["jarvis"], voter_id: ["jarvis"], priority: ["high"], vote_type: ["best"] },
  ...{ type: ["daily", "risk"], status: ["open", "done"], all: ["1"], has_consensus: ["0"], room: ["sre"] },
  ...{
    timeZone: ["Europe/Berlin"],
    schedule: ["0 3 1 1 *"],
    currency: ["EUR"],
    tool: ["read_post"],
    json: ["{}"],
  },
  ...{
    path: ["Suppliers.md", "New.md", "비밀"],
    file: ["price"],
    query: ["price"],
    search: ["price"],
    cursor: ["0"],
  },
  ...Object.fromEntries(
    ["since", "day", "firstDay", "lastDay", "period_start", "period_end"].map((name) => [
      name,
      ["2027-02-01"],
    ]),
  ),
};

/** The table whose ids a field takes. A plain `id` goes by its operation. */
const TABLES = {
  post: /^(postId|board\.|guest\.|\/api\/posts)/,
  comment: /^(comment_?id|parent_?id)/i,
  debate: /^debateId/,
  poll: /^pollId/,
  devTask: /^(taskId|devTasks\.|\/api\/dev-tasks)/,
  build: /^buildId/,
  project: /^(projectId|projects\.)/,
  agent: /^(agent_?id|approverId|inherits|agents\.|governance\.|scoring\.)/i,
  cron: /^(cronId|crons\.|\/api\/crons)/,
  cronRun: /^(runId|\/api\/diagnose\/)/,
  interviewNote: /^interview\.\w+Note/,
  interviewQuestion: /^interview\.\w+Question/,
  interview: /^interview/,
  chatMessage: /^office\./,
  channel: /^notices\./,
  skill: /^skills\./,
  toolCall: /^tools\./,
  accessKey: /^keys\./,
  wikiQuestion: /^wiki\./,
};

async function start(defer) {
  const { company, send } = await startRest(defer, { providers: [] });
  await fillCompany(defer, company);
  await createCaller(company.owner).settings.update({ panelSize: 2 });
  const { db } = company.system;
  const rows = new Blob(["Date,Supplier,Category,Amount\n2027-02-01,Yard,Wood,950.00\n"]).stream();
  const { fileId } = await createCaller(company.owner).advisor.upload(rows);
  /** The newest ids for each field that the schema names. */
  async function knownFor(operation, schema) {
    const known = { ...WORDS, fileId: [fileId], id: operation.includes("/entity/") ? WORDS.room : undefined };
    for (const [, field] of JSON.stringify(schema).matchAll(/"(\w*id|agentIds|inherits)":/gi)) {
      const table = Object.keys(TABLES).find((name) => TABLES[name].test(field === "id" ? operation : field));
      const rows = table && (await db.$queryRawUnsafe(`SELECT id FROM ${table} ORDER BY rowid DESC LIMIT 2`));
      known[field] ??= rows?.flatMap(({ id }) => (typeof id === "string" ? id : [Number(id), String(id)]));
    }
    return known;
  }
  /** Also of the jobs that the calls have left. */
  async function faults() {
    await company.pass(60_000);
    const lines = company.logs.splice(0).map((line) => JSON.parse(line));
    return [
      ...new Set(
        lines.filter(({ level }) => level >= 50).map(({ err, msg }) => err?.stack.slice(0, 900) ?? msg),
      ),
    ];
  }
  return { company, send, knownFor, faults };
}

// One company for both tests, since filling it takes as long as either.
let company, send, knownFor, faults;
beforeAll(async () => {
  const cleanUps = [];
  ({ company, send, knownFor, faults } = await start((cleanUp) => cleanUps.unshift(cleanUp)));
  return async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  };
}, 600_000);

const objectOf = (parameters) => ({
  type: "object",
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

/** A lone surrogate becomes the bytes that a careless client would send. */
const inAddress = (value) =>
  Array.from(typeof value === "string" ? value : toJson(value), (character) =>
    character.isWellFormed() ? encodeURIComponent(character) : "%ED%A0%80",
  ).join("");

it("answers inputs made from the OpenAPI document as that document says", async () => {
  const api = createCaller(company.owner);
  const document = await (await send("key", "GET /openapi.json")).json();
  const ajv = new Ajv2020({ strict: false });
  const operations = Object.entries(document.paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, rest]) => ({ path, method, ...rest })),
    )
    .sort((a, b) => (a.method === "delete") - (b.method === "delete"));

  for (const { path, method, parameters, requestBody, responses } of operations) {
    // Something for it to work on: a debate that is running, and a task that waits.
    if (method !== "get" && path.includes("/posts/{id}")) await company.post({ panelSize: 3 });
    if (path.includes("/dev-tasks/")) await api.devTasks.create({ title: "A task" });
    await company.idle();
    const body = requestBody?.content["application/json"].schema;
    const schema = objectOf([
      ...parameters.filter((parameter) => parameter.in !== "header"),
      ...(body ? [{ name: "body", schema: body, required: true }] : []),
    ]);
    const known = await knownFor(path, schema);
    if (path === "/api/personas") known.id = ["data-team", "infra-lead"];
    const validators = Object.fromEntries(
      Object.entries(responses).flatMap(([status, { content }]) => {
        const reply = content?.["application/json"]?.schema;
        return reply ? [[status, ajv.compile({ ...reply, components: document.components })]] : [];
      }),
    );

    const statuses = [];
    for (const [i, input] of inputsFor(schema, known, SEED, COUNT.rest).entries()) {
      const { id, body, ...query } = input?.constructor === Object ? input : { body: input };
      const search = Object.entries(query).map(([name, value]) => `${name}=${inAddress(value)}`);
      const address = `${path.replace("{id}", inAddress(id) || "none")}?${search.join("&")}`;
      const headers = i % 3 === 2 ? { "idempotency-key": `${method}-${path}-${i >> 2}` } : {};
      const line = `${method.toUpperCase()} ${address.replace("/api", "")}`;
      const text = method === "get" ? undefined : toJson(body);
      const response = await send(i % 4 === 3 ? "key" : "owner", line, text, headers);
      const { status } = response;
      // Node itself refuses an address past the limit on headers.
      if (status === 431 && address.length > 16_000) continue;
      const said = `${line.slice(0, 200)} ${text?.slice(0, 300)}: ${status}`;
      statuses.push(status);
      const isDeclared = status in responses;
      expect.soft(isDeclared || [400, 403, 404, 409, 413, 422, 429].includes(status), said).toBe(true);
      const isValid = validators[isDeclared ? status : "default"];
      if (isValid) expect.soft(isValid(await response.json()) || isValid.errors, said).toBe(true);
      else await response.body?.cancel();
    }
    expect.soft(await faults(), `${method} ${path}`).toEqual([]);
    // What can be done only once to a thing succeeds once.
    const least = method === "delete" || /force-close|restart|retry/.test(path) ? 1 : 2;
    const succeeded = statuses.filter((status) => status < 300).length;
    expect.soft(succeeded, `${method} ${path}: ${statuses}`).toBeGreaterThanOrEqual(least);
  }
}, 600_000);

/** These routers take addresses and commands, so of theirs only what takes nothing but ids is called. */
const OUTWARD = /^(models|notices|projects|skills)\.|^agents\.setModel|^crons\.importCrontab/;
const HARMLESS = { spec: { kind: "shell", command: "true" }, secrets: [] };
/** What takes away comes after all that needs it. */
const ENDS = /\.(delete\w*|remove\w*|fire|revoke|trash|undo|finish|cancel)$/;

it("fails at no input made from a procedure's schema", async () => {
  const procedures = Object.entries(appRouter._def.procedures)
    .filter(([, { _def }]) => _def.type !== "subscription" && _def.inputs[0] instanceof z.ZodType)
    .map(([path, { _def }]) => ({ path, schema: z.toJSONSchema(_def.inputs[0], { io: "input" }) }))
    .filter(
      ({ path, schema }) =>
        !OUTWARD.test(path) || Object.keys(schema.properties).every((name) => /id$/i.test(name)),
    )
    .sort((a, b) => ENDS.test(a.path) - ENDS.test(b.path));

  const neverSucceeded = [];
  for (const { path, schema } of procedures) {
    const outcomes = [];
    for (const input of inputsFor(schema, await knownFor(path, schema), SEED, COUNT.trpc)) {
      const body = toJson(/^crons\.(create|edit)$/.test(path) ? { ...input, ...HARMLESS } : input);
      const headers = { "content-type": "application/json" };
      const response = await fetchRequestHandler({
        ...{ router: appRouter, endpoint: "", allowMethodOverride: true, createContext: () => company.owner },
        req: new Request(`http://jarvis/${path}`, { method: "POST", headers, body }),
        onError: ({ error }) => logUnexpected(company.system, error, path),
      });
      expect.soft(response.status, `${path} ${body.slice(0, 400)}`).toBeLessThan(500);
      outcomes.push(response.ok ? "done" : (await response.json()).error.data.refusal);
    }
    expect.soft(await faults(), path).toEqual([]);
    // A refusal with a code comes from the verb, so the input has got past the schema.
    expect.soft(outcomes.some(Boolean), `${path} was never reached`).toBe(true);
    if (!outcomes.includes("done")) neverSucceeded.push(path);
  }
  expect(neverSucceeded.length, neverSucceeded.join(" ")).toBeLessThan(procedures.length / 4);
}, 600_000);
