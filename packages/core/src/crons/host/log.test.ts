import { copyFileSync, readFileSync, renameSync, rmSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { TestHost } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, HOUR, iso, MINUTE } from "../../clock.ts";
import { getCron, listCrons } from "../list.ts";
import { RETENTION } from "../retention.ts";
import { deleteCron } from "../save.ts";
import { addJob, readRun, runsOf } from "../testing/index.ts";
import { unreadLines } from "./log-files.ts";
import { eventsOf, line, NOW, startWithHost } from "./testing/index.ts";

const LOG = "logs/cron.log";
const start = (log = "") =>
  startWithHost(onTestFinished, (host) => {
    host.tasks([{ id: "sync", schedule: "* * * * *", timeout: 600 }]);
    host.log(log);
  });
const run = (n) => line(60 * n, "sync", "START") + line(60 * n + 1, "sync", `SUCCESS — ${n}`);
const runs = (...numbers) => numbers.map(run).join("");
const numbersRead = async (company) =>
  (await runsOf(company, "sync")).map(({ message }) => Number(message.split(" ").at(-1)));

describe("when the log is moved about", () => {
  const unread = (host) => host.log(run(3));
  const CHANGES = {
    "compressed and emptied": (host) => [unread(host), host.rotate("2027-03-02"), host.log(runs(4, 5))],
    "rotated twice": (host) => [
      unread(host),
      host.rotate("2027-03-02"),
      host.log(run(4)),
      host.rotate("2027-03-03"),
      host.log(run(5)),
    ],
    "rotated, with nothing new": (host) => [host.log(runs(3, 4, 5)), host.rotate("2027-03-02")],
    renamed: (host) => [
      unread(host),
      renameSync(host.path(LOG), host.path(`${LOG}.1`)),
      host.log(runs(4, 5)),
    ],
    "compressed, with its end kept": (host) => [
      unread(host),
      host.rotate("2027-03-02"),
      host.log(runs(2, 3, 4, 5)),
    ],
    "trimmed to its end": (host) => host.write(LOG, runs(2, 3, 4, 5)),
    "emptied, and grown past its old size": (host) => host.write(LOG, runs(3, 4, 5)),
    replaced: (host) => [rmSync(host.path(LOG)), host.log(runs(3, 4, 5))],
    "put back from an older copy": (host) => host.write(LOG, runs(1, 3, 4, 5)),
    "copied aside, and rotated later": (host) => [
      copyFileSync(host.path(LOG), host.path(`${LOG}.bak`)),
      unread(host),
      host.rotate("2027-03-02"),
      host.log(runs(4, 5)),
    ],
    "rotated beside damaged archives": (host) => {
      host.write(`${LOG}.2027-02-01.gz`, "not gzip");
      host.write(`${LOG}.2027-03-02.gz`, gzipSync(runs(1, 2, 3)).subarray(0, -8));
      host.write(LOG, runs(4, 5));
    },
  };

  it.each(Object.keys(CHANGES))("reads each line once from a log that was %s", async (name) => {
    const host = new TestHost(onTestFinished);
    let cursor = null;
    const read = async () => {
      let text = "";
      for await (const batch of unreadLines(host.folder, cursor)) {
        text += batch.lines.map((found) => `${found.text}\n`).join("");
        cursor = JSON.parse(JSON.stringify(batch.cursor));
      }
      return text;
    };
    host.log(run(0));
    host.rotate("2027-03-01");
    host.log(runs(1, 2));
    expect(await read()).toBe(runs(0, 1, 2));
    CHANGES[name](host);
    expect([await read(), await read()]).toEqual([runs(3, 4, 5), ""]);
    host.log(run(6));
    expect(await read()).toBe(run(6));
  });

  it("has the runs that went into an archive while the server was stopped", async () => {
    const { host, company } = await start(runs(1, 2));
    await company.restart({}, () => CHANGES["rotated twice"](host));
    await company.readHost();
    expect(await numbersRead(company)).toEqual([1, 2, 3, 4, 5]);
  });

  it("ends a run that began before the rotation, and waits for the rest of a half-written line", async () => {
    const { host, company } = await start(line(0, "sync", "START"));
    host.rotate("2027-03-02");
    const ending = Buffer.from(line(9, "sync", "FAILED — 디스크"));
    host.log(ending.subarray(0, -2));
    await company.readHost();
    expect(await runsOf(company, "sync")).toMatchObject([{ status: "running" }]);
    host.log(ending.subarray(-2));
    await company.readHost();
    expect(await runsOf(company, "sync")).toMatchObject([
      { status: "failed", message: "FAILED — 디스크", durationMs: 9000 },
    ]);
  });

  it("reads on after a cut in the middle of a run's output", async () => {
    const { host, company } = await start(`${run(1)}${"output\n".repeat(50)}`);
    truncateSync(host.path(LOG), Buffer.byteLength(run(1)));
    host.log(run(2));
    await company.readHost();
    expect(await numbersRead(company)).toEqual([1, 2]);
  });
});

describe("fresh lines", () => {
  it("are told as they come, and change the job's health once for each run", async () => {
    const { host, company } = await start();
    for (const message of ["START", "ERROR: no disk", "FAILED (exit: 2)", "ABORTED (unexpected exit: 2)"]) {
      host.log(line(0, "sync", message));
      await company.readHost();
    }
    expect(await getCron(company.owner, { id: "sync" })).toMatchObject({
      failures: 1,
      lastRun: { trigger: "host", cause: "exit", exitCode: 2, message: "ERROR: no disk" },
    });
    host.log(run(1) + line(62, "sync", "DONE"));
    await company.readHost();
    expect(await eventsOf(company)).toEqual([
      ...["cron.host_changed", "cron_run.started", "cron_run.failed", "cron.failing"],
      ...["cron_run.started", "cron_run.succeeded", "cron.recovered"],
    ]);
  });

  it("start a job here that depends on the host's, which an old success does not", async () => {
    const { host, company } = await start();
    const id = await addJob(company, { spec: { dependsOn: ["sync"] } });
    await company.restart({}, () => host.log(run(-120)));
    await company.readHost();
    expect(await runsOf(company, id)).toEqual([]);
    host.log(run(0));
    await company.readHost();
    await company.idle();
    expect(await runsOf(company, id)).toMatchObject([{ trigger: "dependency", status: "success" }]);
  });

  it("become the run's output, capped, and no secret is stored anywhere", async () => {
    const { host, company } = await start(line(0, "sync", "START"));
    company.system.scrubber.learn("hunter2hunter2");
    const flood = "a line of a flood\n".repeat(10_000);
    const appends = [
      "-----BEGIN RSA PRIVATE KEY-----\nKEYBODY\n",
      "KEYBODY\n-----END RSA PRIVATE KEY-----\nafter\n",
    ];
    for (const more of [...appends, flood, flood, line(5, "sync", "FAILED — hunter2hunter2 was refused")]) {
      host.log(more);
      await company.readHost();
    }
    const { text, message } = await readRun(company, (await runsOf(company, "sync"))[0].id);
    expect(message).toBe("FAILED — [secret] was refused");
    expect(text).toMatch(
      /^.* START\n\[secret\]\nafter\n[^[]+\[The middle is left out\][^[]+.* \[secret\] was refused\n$/,
    );
    expect(text.length).toBeLessThan(130_000);
    expect(JSON.stringify(await company.system.db.setting.findMany())).not.toMatch(/hunter2|KEYBODY/);
  });
});

describe("a START without an end", () => {
  it("fails an hour past its timeout, across a restart, and a late end corrects that", async () => {
    const { host, company } = await start(line(0, "sync", "START"));
    await company.restart();
    await company.pass(69 * MINUTE);
    await company.readHost();
    expect(await runsOf(company, "sync")).toMatchObject([{ status: "running" }]);
    await company.pass(MINUTE);
    await company.readHost();
    expect(await runsOf(company, "sync")).toMatchObject([{ status: "failed", cause: "unfinished" }]);
    expect(await eventsOf(company)).toContain("cron_run.failed");

    host.log(line(71 * 60, "sync", "SUCCESS"));
    await company.readHost();
    expect(await getCron(company.owner, { id: "sync" })).toMatchObject({
      state: "ok",
      recent: [{ status: "success", durationMs: 71 * MINUTE }],
    });
  });

  it("is not running when it is old", async () => {
    const { company } = await start(line(-86_400, "sync", "START"));
    expect(await getCron(company.owner, { id: "sync" })).toMatchObject({ running: false, failures: 1 });
  });
});

describe("a backlog", () => {
  it("leaves out what would be pruned, and is told once", async () => {
    const many = (count, from, id, endOf) =>
      Array.from(
        { length: count },
        (_, i) => line(from + 60 * i, id, "START") + line(from + 60 * i + 1, id, endOf(i)),
      );
    const yearly = many(30, (-200 * DAY) / 1000, "yearly", () => "SUCCESS");
    const fails = (i) => i % 50 === 0 || i >= 2497;
    const busy = many(2500, (-3 * DAY) / 1000, "sync", (i) => (fails(i) ? "FAILED (exit: 1)" : "SUCCESS"));
    const { company } = await start([...yearly, ...busy].join(""));

    const { db } = company.system;
    const counts = (cronId) =>
      Promise.all([
        db.cronRun.count({ where: { cronId } }),
        db.runOutput.count({ where: { run: { cronId } } }),
      ]);
    expect(await counts("yearly")).toEqual([RETENTION.runsAtLeast, 20]);
    expect(await counts("sync")).toEqual([RETENTION.runs, 2 * RETENTION.outputs - 3]);
    const sync = await getCron(company.owner, { id: "sync" });
    expect(sync).toMatchObject({ failures: 3, failingSince: iso(NOW - 3 * DAY + 2497 * MINUTE + 1000) });
    expect((await readRun(company, sync.lastRun.id)).text).toBe(busy.at(-1));
    expect((await eventsOf(company)).filter((type) => type !== "cron.host_changed")).toEqual([
      "cron.failing",
      "cron_run.caught_up",
    ]);

    await company.pass(2 * HOUR);
    expect([await counts("yearly"), await counts("sync")]).toEqual([
      [20, 20],
      [2000, 37],
    ]);
  });

  it("makes jobs of ids that only the log knows, up to a limit, and a deleted one stays away", async () => {
    const strangers = Array.from({ length: 210 }, (_, i) => line(-9000, `job-${i}`, "SUCCESS"));
    const { host, company } = await start(line(-9000, "chatter", "WARN: x") + strangers.join(""));
    const jobs = await listCrons(company.owner);
    expect(jobs.filter((job) => !job.host.listed)).toHaveLength(200);
    expect(jobs.map(({ id }) => id)).not.toContain("chatter");

    await deleteCron(company.owner, { id: "job-0" });
    host.log(run(0));
    await company.readHost();
    expect(await listCrons(company.owner)).toHaveLength(200);
  });
});

it("writes nothing while nothing happens, or at a restart", async () => {
  const { company } = await start(runs(-30, 0));
  const wal = () => readFileSync(`${company.system.env.DATA_DIR}/jarvis.db-wal`);
  const [before, events] = [wal(), await eventsOf(company)];
  await company.readHost();
  expect(wal().equals(before)).toBe(true);
  await company.restart();
  await company.readHost();
  expect(await eventsOf(company)).toEqual(events);
});
