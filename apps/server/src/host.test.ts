import { logLine, ServerProcess, signInOverHttp, tempDir, TestHost } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { JARVIS } from "./testing/bundle.ts";
import { ACCESS, PASSWORD, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const eventually = (check, timeout = 40_000) => vi.waitFor(check, { timeout, interval: 20 });
const IDS = Array.from({ length: 100 }, (_, i) => `job-${i}`);
const ROUNDS = 70;
/** The server needs about half of it, so the log's text does not fit beside it. */
const HEAP_MB = 140;

/** Each job fails every five minutes. Most of the 50 MB is output, which is quicker to read than runs are. */
function fillHost() {
  const host = new TestHost(onTestFinished);
  host.tasks(IDS.map((id) => ({ id, schedule: "*/5 * * * *" })));
  const flood = `출력${" plain output".repeat(385)}\n`.repeat(2);
  for (let round = ROUNDS; round > 0; round--) {
    const time = Date.now() - (round + 3) * 300_000;
    // The latest runs' output is kept, which would only make this slower.
    const output = round > 20 ? flood : "";
    host.log(
      IDS.map((id) => logLine(time, id, "START") + output + logLine(time, id, "FAILED (exit: 1)")).join(""),
    );
  }
  return host;
}

it("reads 50 MB in a small heap while it answers, counts each run once through kill -9, and then keeps up", async () => {
  const host = fillHost();
  const env = { DATA_DIR: tempDir(onTestFinished), BOT_HOME: host.folder, TZ: "UTC", ...ACCESS };
  const start = () =>
    new ServerProcess(onTestFinished, [`--max-old-space-size=${HEAP_MB}`, JARVIS, "start"], env);
  const first = start();
  const { cookie } = await signInOverHttp(await first.url(), PASSWORD);
  let { crons } = trpcClient(await first.url(), { cookie });
  const progress = new Set();
  await eventually(async () => {
    const { reading } = await crons.host.query();
    if (reading?.done) progress.add(reading.done);
    expect(progress.size).toBeGreaterThanOrEqual(3);
    expect(reading.total).toBeGreaterThan(50_000_000);
  });
  await first.kill("SIGKILL");
  host.rotate("2027-03-02");
  host.log(logLine(Date.now(), "job-7", "START"));

  const url = await start().url();
  ({ crons } = trpcClient(url, { cookie }));
  await eventually(async () => expect((await crons.get.query({ id: "job-99" })).failures).toBeGreaterThan(0));
  const jobs = await crons.list.query();
  expect(jobs.map(({ failures, day }) => [failures, day.failed])).toEqual(IDS.map(() => [ROUNDS, ROUNDS]));

  const stream = await openStream(onTestFinished, `${url}/api/trpc/live.events`, { cookie });
  await eventually(() => expect(stream.frames().length).toBeGreaterThan(1));
  host.log(logLine(Date.now(), "job-7", "SUCCESS"));
  await eventually(() => expect(stream.text).toContain("cron_run.succeeded"), 1000);
  expect(await crons.host.query()).toMatchObject({ found: true, fault: null, reading: null });
}, 120_000);
