// The token of a real turn, against the real server.
import { readFileSync } from "node:fs";
import { appRouter, REST_CALLS } from "@jarvis/api";
import { APPROVE, TestRepository } from "@jarvis/core/testing/builds";
import { signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";

const PATIENCE = { timeout: 40_000, interval: 200 };

it("lets a turn log to its own task, and do nothing else, for as long as it runs", async () => {
  const { url, runtime } = await startInProcess(onTestFinished);
  const owner = trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  const repository = new TestRepository(onTestFinished);
  const door = repository.door();
  const implement = `echo "$JARVIS_URL $JARVIS_TASK_ID $JARVIS_RUN_TOKEN" > ~/told; echo "token x$JARVIS_RUN_TOKEN"; ${door.waits}; touch done`;
  const project = await owner.projects.add.mutate({
    ...{ name: "Shop", path: repository.path, secrets: [{ name: "PIN", value: "4711" }] },
    agent: { kind: "command", implement: ["sh", "-c", implement], review: ["sh", "-c", APPROVE] },
  });
  const other = await owner.devTasks.create.mutate({ title: "Another" });
  const { id } = await owner.devTasks.create.mutate({ title: "Its own", projectId: project.id });
  await owner.devTasks.approve.mutate({ id });
  const build = async () => (await owner.builds.list.query({ taskId: id }))[0];
  const [toldUrl, toldId, token] = await vi.waitFor(async () => {
    const told = readFileSync(
      `${runtime.ctx.env.DATA_DIR}/builds/${(await build()).id}/implementer/home/told`,
      "utf8",
    );
    return /(\S+) (\S+) (\S+)\n/.exec(told).slice(1);
  }, PATIENCE);
  expect([toldUrl, toldId]).toEqual([url, id]);

  const send = async (method, path, body) => {
    const headers = { "x-agent-key": token, "content-type": "application/json" };
    const response = await fetch(url + path, {
      method,
      headers,
      redirect: "manual",
      body: method === "GET" ? undefined : JSON.stringify(body),
    });
    // A subscription's refusal is in its first frame.
    return Number(/"httpStatus":(\d+)/.exec(await response.text())?.[1] ?? response.status);
  };
  const patch = (body, task = id) => send("PATCH", `/api/dev-tasks/${task}`, body);

  const open = {};
  for (const call of [...Object.keys(appRouter._def.procedures), ...REST_CALLS]) {
    const type = appRouter._def.procedures[call]?._def.type;
    const [method, path] = type ? [type === "mutation" ? "POST" : "GET", `/trpc/${call}`] : call.split(" ");
    const status = await send(method, `/api${path.replace(":id", id)}`, {
      id,
      message: "By tRPC",
      log_entry: `With 4711 and x${token}`,
    });
    if (status !== 403) open[call] = status;
  }
  // The health check reads no key at all.
  expect(open).toEqual({ "devTasks.log": 200, "PATCH /dev-tasks/:id": 200, "GET /health": 200 });
  for (const body of [{ status: "done", log_entry: "Done" }, { title: "New" }, { difficulty: "easy" }])
    expect(await patch(body)).toBe(403);
  expect(await patch({ log_entry: "Hello" }, other.id)).toBe(404);
  expect(await send("GET", "/dev-tasks")).toBeGreaterThanOrEqual(302);
  const logOf = async (id) =>
    (await owner.devTasks.get.query({ id })).log.map(({ message }) => message).slice(-2);
  expect([await logOf(id), await logOf(other.id)]).toEqual([["By tRPC", "With [secret] and x[secret]"], []]);

  // Each call of a batch counts, and so have the three above.
  const batch = `/api/trpc/${Array(19).fill("devTasks.log").join()}?batch=1`;
  for (let i = 0; i < 3; i++)
    expect(await send("POST", batch, { ...Array(19).fill({ id, message: "More" }) })).toBe(200);
  expect(await patch({ log_entry: "One too many" })).toBe(429);

  door.open();
  await vi.waitUntil(async () => (await build()).step !== "implement", PATIENCE);
  expect(await patch({ log_entry: "Too late" })).toBe(401);
  const stepId = (await build()).steps.find(({ kind }) => kind === "implement").id;
  expect(await owner.builds.output.query({ stepId })).toEqual([
    { stream: "stdout", text: "token x[secret]\n" },
  ]);
});
