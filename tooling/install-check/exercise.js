// What a person does with an install.
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { ModelServer, ServerProcess, signInOverHttp, tempDir } from "@jarvis/test-kit";
import { createTRPCClient, httpLink } from "@trpc/client";
import { expect, onTestFinished, vi } from "vitest";
import { CHECKOUT, run } from "./shell.js";

const PASSWORD = "correct horse battery";
const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const { version } = JSON.parse(readFileSync(path.join(CHECKOUT, "package.json"), "utf8"));

/**
 * Runs the main job through `bin`, and then `whileServing`.
 * Nothing in `installed` may change, since it is often not the user's to write to.
 */
export async function exerciseCommand({ bin, installed }, whileServing) {
  const before = stateOf(installed);
  const model = await ModelServer.start(onTestFinished);
  const env = {
    DATA_DIR: tempDir(onTestFinished),
    PORT: "0",
    HOME: tempDir(onTestFinished),
    ...model.env("anthropic"),
  };
  const jarvis = (...args) =>
    run(env.DATA_DIR, [bin, ...args], { PATH: path.dirname(process.execPath), ...env });
  expect(await jarvis("--version")).toBe(version);

  const server = new ServerProcess(onTestFinished, [bin, "start"], env);
  const { url, cookie, owner } = await setUp(server);
  const id = await debate(owner);
  await readLedgers(owner);
  await startInterviews(owner);
  for (const page of ["/", `/posts/${id}`, "/dev-tasks", "/settings"]) await load(url, page, cookie);
  await whileServing?.(url, (await owner.keys.create.mutate({ name: "Script", scope: "agent" })).secret);

  expect(await server.kill("SIGTERM")).toBe(0);
  expect(server.output).not.toMatch(/warn|error|⚠/i);
  expect(stateOf(installed)).toEqual(before);
  await jarvis("doctor");
}

/** Compiles outside-script.ts in `project` against the client that `specifier` names, and runs it. */
export async function exerciseClient(project, specifier, url, key) {
  const script = readFileSync(new URL("outside-script.ts", import.meta.url), "utf8");
  writeFileSync(path.join(project, "script.mts"), script.replace("@jarvis/client", specifier));
  await run(project, [process.execPath, TSC, "--strict", "--module", "nodenext", "script.mts"]);
  const call = `import("./script.mjs").then(async ({ main }) => console.log(...(await main(...process.argv.slice(1)))))`;
  expect(await run(project, [process.execPath, "--eval", call, url, key, specifier])).toBe(
    `${specifier} FORBIDDEN`,
  );
}

async function setUp(server) {
  const url = await server.url();
  const api = (headers) => createTRPCClient({ links: [httpLink({ url: `${url}/api/trpc`, headers })] });
  const token = await server.printed(/\/setup\?token=(\S+)\n/);
  await load(url, `/setup?token=${token}`, "");
  await api({}).access.setUp.mutate({
    token,
    password: PASSWORD,
    ownerName: "Ada",
    company: "Acme",
    timeZone: "UTC",
  });
  const { cookie } = await signInOverHttp(url, PASSWORD);
  return { url, cookie, owner: api({ cookie }) };
}

async function debate(owner) {
  const { id } = await owner.board.create.mutate({ title: "Raise the price", content: "To $16." });
  await owner.board.conclude.mutate({ postId: id });
  await vi.waitFor(async () => expect((await owner.board.get.query({ id })).status).toBe("resolved"), 60_000);
  expect((await owner.devTasks.list.query()).items).toMatchObject([
    { status: "awaiting_approval", post: { id } },
  ]);
  return id;
}

/** The sample's files and the library that reads workbooks are beside the bundle, and not in it. */
async function readLedgers({ advisor }) {
  await advisor.loadSample.mutate();
  await vi.waitFor(async () => expect((await advisor.figures.query()).currencies).toHaveLength(1), 60_000);
  const workbook = readFileSync(path.join(CHECKOUT, "tooling/browser-tests/expenses.xlsx"));
  expect(await advisor.upload.mutate(workbook)).toHaveProperty("fileId");
}

/** So is the question bank. */
async function startInterviews({ interview }) {
  for (const language of ["en", "ko"]) {
    const started = await interview.start.mutate({ company: "fintech", category: "kafka", language });
    expect(/[가-힣]/.test(started.question)).toBe(language === "ko");
  }
}

/** Loads a page, and every script, style and icon that it or the manifest names. */
async function load(url, page, cookie) {
  const get = async (address) => {
    const response = await fetch(url + address, { headers: { cookie }, redirect: "manual" });
    expect(response.status, address).toBe(200);
    return response.text();
  };
  const named = [...(await get(page)).matchAll(/(?:src|href)="(\/(?:_next\/|icon|apple-icon)[^"]+)"/g)];
  const assets = new Set(named.map(([, address]) => address));
  for (const kind of [".js", ".css", ".svg"]) expect([...assets].join()).toContain(kind);
  const { icons } = JSON.parse(await get("/manifest.webmanifest"));
  await Promise.all(
    [...assets, ...icons.map(({ src }) => src), "/_next/static/service-worker/sw.js"].map(get),
  );
}

function stateOf(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((file) => `${file} ${statSync(path.join(folder, file)).mtimeMs}`);
}
