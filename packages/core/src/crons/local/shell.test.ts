import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { MINUTE } from "../../clock.ts";
import { exportData } from "../../data/export.ts";
import { TestCompany } from "../../testing/index.ts";
import { cancelRun, runNow } from "../control.ts";
import { readDefinition } from "../definition.ts";
import { getRun } from "../history.ts";
import { deleteCron, editCronInput, editOwnCron } from "../save.ts";
import { addJob, readRun, runsOf, runToEnd } from "../testing/index.ts";

const start = (options) => TestCompany.start(onTestFinished, { providers: [], ...options });

/** A child, a grandchild, one in a session of its own, and one that has also dropped its variables. */
const FAMILY = `sh -c 'sleep 600 & echo $!; wait' &
  perl -MPOSIX -e 'setsid; $|=1; print "$$\\n"; sleep 600' &
  env -i perl -MPOSIX -e 'setsid; $|=1; print "$$\\n"; sleep 600' &
  echo $$; wait`;

function living(pids) {
  const table = execFileSync("ps", ["-A", "-o", "pid=", "-o", "stat="], { encoding: "utf8" });
  return pids.filter((pid) => new RegExp(`^ *${pid} +[^Z]`, "m").test(table));
}

async function startFamily(company, spec = {}, size = 4) {
  const id = await addJob(company, { spec: { command: FAMILY, ...spec } });
  const { runId } = await runNow(company.owner, { id });
  const pids = await vi.waitFor(async () => {
    const printed = (await readRun(company, runId)).text.match(/\d+/g);
    expect(printed).toHaveLength(size);
    return printed;
  }, 20_000);
  expect(living(pids)).toEqual(pids);
  return { id, runId, pids };
}

it("runs in its folder with its variables and secrets, and keeps stdout and stderr apart", async () => {
  const company = await start();
  const folder = realpathSync(tempDir(onTestFinished));
  const id = await addJob(company, {
    secrets: [{ name: "PIN", value: "4711" }],
    spec: {
      folder,
      env: [{ name: "GREETING", value: "it's $(here)" }],
      command:
        'pwd\r\necho "$GREETING"; printf 47; sleep 0.3; echo 11; test "$PIN" = 4711 && echo oh no >&2; exit 3',
    },
  });
  const run = await runToEnd(company, id);
  expect(run).toMatchObject({ status: "failed", cause: "exit", exitCode: 3, message: "oh no" });
  expect((await getRun(company.owner, { runId: run.id })).output).toEqual([
    { stream: "stdout", text: `${folder}\nit's $(here)\n[secret]\n` },
    { stream: "stderr", text: "oh no\n" },
  ]);
});

it("gives a job none of the server's variables beyond the plain ones", async () => {
  vi.stubEnv("SOME_CLOUD_TOKEN", "not for jobs");
  onTestFinished(() => vi.unstubAllEnvs());
  const company = await start({ providers: ["groq"], env: { VIEWER_PASSWORD: "correct horse" } });
  const { text } = await runToEnd(company, await addJob(company, { spec: { command: "env | cut -d= -f1" } }));
  const plain = /^(?:PATH|HOME|USER|LOGNAME|SHELL|LANG.*|LC_.*|TZ|TMPDIR|PWD|SHLVL|_|JARVIS_PROCESS|)$/;
  expect(text).toContain("PATH");
  expect(text.split("\n").filter((name) => !plain.test(name))).toEqual([]);
});

it("never gives a secret back, keeps it through an edit, and says when it has been lost", async () => {
  const company = await start();
  const secrets = [{ name: "TOKEN", value: "open-sesame-42" }];
  const id = await addJob(company, { secrets, spec: { command: 'printf %s "$TOKEN" | wc -c' } });
  await editOwnCron(company.owner, editCronInput.parse({ id, secrets: [{ name: "TOKEN" }] }));
  expect((await runToEnd(company, id)).message).toBe("14");
  const { sealedSecrets } = await company.system.db.cron.findFirstOrThrow();
  const shown =
    JSON.stringify(await readDefinition(company.owner, { id })) +
    [...exportData(company.system.env.DATA_DIR, 0).text].join("");
  expect(shown).not.toContain("open-sesame");
  expect(shown).not.toContain(sealedSecrets.TOKEN);

  await company.system.db.cron.updateMany({ data: { sealedSecrets: { TOKEN: "from-another-machine" } } });
  expect((await readDefinition(company.owner, { id })).secrets).toEqual([{ name: "TOKEN", lost: true }]);
  expect(await runToEnd(company, id)).toMatchObject({
    cause: "start",
    message: expect.stringContaining("TOKEN"),
  });
});

it("lets a script open its streams by name", async () => {
  const company = await start();
  const command = "set -e; cat /dev/stdin; echo one >/dev/stderr; echo two | tee /dev/stdout";
  const { status, text } = await runToEnd(company, await addJob(company, { spec: { command } }));
  expect([status, text.trim().split("\n").sort()]).toEqual(["success", ["one", "two", "two"]]);
});

it("names a working folder that does not exist", async () => {
  const company = await start();
  const run = await runToEnd(company, await addJob(company, { spec: { folder: "/no/such/folder" } }));
  expect(run).toMatchObject({
    status: "failed",
    message: "The working folder /no/such/folder does not exist.",
  });
});

it("ends the whole tree at the timeout, also what ignores SIGTERM", async () => {
  const company = await start();
  const command = `sh -c 'trap "" TERM; echo $$; sleep 600' & ${FAMILY}`;
  const { runId, pids } = await startFamily(company, { command, timeoutSec: 60 }, 5);
  company.clock.moveTo(company.clock.now() + MINUTE);
  await company.idle();
  expect(await readRun(company, runId)).toMatchObject({
    status: "failed",
    cause: "timeout",
    durationMs: MINUTE,
  });
  expect(living(pids)).toEqual([]);
});

it("ends the whole tree at Cancel, and does not try again", async () => {
  const company = await start();
  const { runId, pids } = await startFamily(company, {
    command: `trap 'exit 0' TERM; ${FAMILY}`,
    retries: 3,
  });
  await cancelRun(company.owner, { runId });
  await company.idle();
  expect(await readRun(company, runId)).toMatchObject({ status: "cancelled", attempts: 1 });
  expect(living(pids)).toEqual([]);
  await expect(cancelRun(company.owner, { runId })).rejects.toMatchObject({ code: "run_is_over" });
});

it("ends the whole tree when the job is deleted", async () => {
  const company = await start();
  const { id, pids } = await startFamily(company);
  await deleteCron(company.owner, { id });
  await company.idle();
  expect(living(pids)).toEqual([]);
  expect(company.logs).toEqual([]);
});

it("shows a run as interrupted when the server stops, and does not begin it again", async () => {
  const company = await start();
  const { id, pids } = await startFamily(company, { retries: 3 });
  await company.restart();
  await company.pass(10 * MINUTE);
  expect(await runsOf(company, id)).toMatchObject([{ status: "interrupted", cause: "stopped", attempts: 1 }]);
  expect(living(pids)).toEqual([]);
});

it("ends what a command leaves running, and says so", async () => {
  const company = await start();
  const run = await runToEnd(company, await addJob(company, { spec: { command: "sleep 600 & echo $!" } }));
  expect(run).toMatchObject({ status: "success", text: expect.stringContaining("left processes running") });
  expect(living([run.message])).toEqual([]);
});

it("keeps the ends of 300 MB of output, without holding it or the event loop", async () => {
  const company = await start();
  const id = await addJob(company, {
    spec: { command: "echo first; yes a line | head -c 300000000; echo; echo last" },
  });
  let [ticks, peak] = [0, 0];
  const before = process.memoryUsage().heapUsed;
  const timer = setInterval(() => ((peak = Math.max(peak, process.memoryUsage().heapUsed)), ticks++), 10);
  const { status, text } = await runToEnd(company, id);
  clearInterval(timer);
  expect(status).toBe("success");
  expect(text).toMatch(/^first\na line\n[^]+\[299,8[\d,]+ characters left out\][^]+\nlast\n$/);
  expect(text.length).toBeLessThan(130_000);
  expect(peak - before).toBeLessThan(150e6);
  expect(ticks).toBeGreaterThan(10);
});
