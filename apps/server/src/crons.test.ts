import { execFileSync } from "node:child_process";
import { signInOverHttp, tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { ACCESS, AGENT_KEY, PASSWORD, spawnServer, startInProcess, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 50 });

it("leaves no orphan after kill -9, and shows the run as interrupted with its output", async () => {
  const env = { DATA_DIR: tempDir(onTestFinished), ...ACCESS };
  const server = spawnServer(onTestFinished, env);
  const { cookie } = await signInOverHttp(await server.url(), PASSWORD);
  let { crons } = trpcClient(await server.url(), { cookie });
  // A grandchild, and a daemon: in a session of its own, with its parent gone.
  const command = `sh -c 'sleep 600 & echo $!; wait' &
    perl -MPOSIX -e 'exit if fork; setsid; $|=1; print "$$\\n"; sleep 600'; echo $$; wait`;
  const { id } = await crons.create.mutate({ name: "Long", spec: { kind: "shell", command, retries: 2 } });
  const { runId } = await crons.runNow.mutate({ id });
  const printed = async () => (await crons.run.query({ runId })).output?.[0]?.text.match(/\d+/g);
  await eventually(async () => expect(await printed()).toHaveLength(3));
  const pids = await printed();
  const living = () => {
    const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "stat="], { encoding: "utf8" });
    return pids.filter((pid) => new RegExp(`^ *${pid} +[^Z]`, "m").test(table));
  };
  expect(living()).toEqual(pids);

  await server.kill("SIGKILL");
  await eventually(() => expect(living()).toEqual([]));
  ({ crons } = trpcClient(await spawnServer(onTestFinished, env).url(), { cookie }));
  expect((await crons.runs.query({ id })).items).toMatchObject([{ status: "interrupted", attempts: 1 }]);
  expect(await printed()).toEqual(pids);
  expect(await crons.get.query({ id })).toMatchObject({ state: "failing", running: false });
});

it("tells every stream of a start, a success and a failure, in Jarvis Board's frames", async () => {
  const { url } = await startInProcess(onTestFinished);
  const { crons } = trpcClient(url, { cookie: (await signInOverHttp(url, PASSWORD)).cookie });
  const stream = await openStream(onTestFinished, `${url}/api/events`, { "x-agent-key": AGENT_KEY });
  await eventually(() => expect(stream.text).toContain("connected"));
  for (const [name, command, frames] of [
    ["Good", "echo all done", 3],
    ["Bad", "exit 4", 5],
  ]) {
    await crons.runNow.mutate(await crons.create.mutate({ name, spec: { kind: "shell", command } }));
    await eventually(() => expect(stream.frames()).toHaveLength(frames));
  }
  const frame = (type, cronName, message) => ({
    ...{ type, cronId: cronName.toLowerCase(), cronName, message },
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
  });
  expect(stream.frames().map(({ data }) => data)).toEqual([
    { type: "connected" },
    frame("cron_start", "Good", ""),
    frame("cron_success", "Good", "all done"),
    frame("cron_start", "Bad", ""),
    frame("cron_failed", "Bad", "It ended with an error (exit code 4)"),
  ]);
});
