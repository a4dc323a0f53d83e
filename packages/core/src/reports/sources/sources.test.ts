import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { writeOldDatabase } from "@jarvis/db/testing";
import { logLine, tempDir, TestHost } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished } from "vitest";
import { recordBuildSpend } from "../../builds/meter.ts";
import { TestRepository, TestShop } from "../../builds/testing/index.ts";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { deleteCron } from "../../crons/save.ts";
import { addJob, runToEnd } from "../../crons/testing/index.ts";
import { addProject, addProjectInput } from "../../projects/save.ts";
import { updateSettings } from "../../settings/settings.ts";
import { write } from "../../write.ts";
import { report, startCompany } from "../testing/index.ts";

describe("runs", () => {
  it("stay counted after they are pruned, and after their job is deleted", async () => {
    const company = await startCompany(onTestFinished);
    const { db } = company.system;
    const cronId = await addJob(company);
    await db.$executeRaw`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 59 * 144)
      INSERT INTO CronRun (cronId, "trigger", status, at)
      SELECT ${cronId}, 'schedule', CASE i % 144 WHEN 0 THEN 'failed' WHEN 1 THEN 'skipped' ELSE 'success' END,
        strftime('%Y-%m-%dT%H:%M:%fZ', '2027-01-01', (i * 10) || ' minutes') FROM n`;
    const id = await addJob(company, { name: "Broken", spec: { command: "false" } });
    await runToEnd(company, id);
    await deleteCron(company.owner, { id });
    await company.pass(DAY);
    expect(await db.cronRun.count()).toBe(2000);

    expect((await report(company, { kind: "monthly" })).figures).toMatchObject({
      runs: { total: 28 * 143, before: 31 * 143, steps: Array(28).fill(143), gaps: [] },
      runsFailed: { total: 28, before: 31 },
      failingJobs: [{ id: cronId, title: "Nightly export", failures: 28 }],
    });
    expect((await report(company)).figures.failingJobs).toEqual([{ id: null, title: id, failures: 1 }]);
  });

  it("count once, as what they became last", async () => {
    const company = await startCompany(onTestFinished);
    const { id, cronId } = await runToEnd(company, await addJob(company, { spec: { command: "false" } }));
    await company.system.db.cronRun.update({ where: { id, cronId }, data: { status: "success" } });
    expect((await report(company, { day: "2027-03-02" })).figures).toMatchObject({
      runs: { total: 1 },
      runsFailed: { total: 0 },
      failingJobs: [],
    });
  });

  it("are incomplete where the host's log began too late, or had more than could be kept", async () => {
    const host = new TestHost(onTestFinished);
    const from = Date.parse("2027-02-10T12:00Z");
    host.log(logLine(from, "sync", "SUCCESS") + logLine(from + DAY, "sync", "FAILED (exit: 1)"));
    const company = await startCompany(onTestFinished, { env: { BOT_HOME: host.folder } });
    const runs = async (day) => (await report(company, { day })).figures.runs;
    expect(await runs("2027-02-09")).toMatchObject({ total: null, gaps: [{ reason: "begins_later" }] });
    expect(await runs("2027-02-11")).toMatchObject({ total: 1, atLeast: false, before: null });
    expect(await runs("2027-02-12")).toMatchObject({ total: 0, before: 1 });

    host.log(
      Array.from({ length: 2500 }, (_, i) => logLine(from + 3 * DAY + i * MINUTE, "sync", "SUCCESS")).join(
        "",
      ),
    );
    const { figures, post } = await report(company, { day: "2027-02-13" });
    expect(figures.runs).toMatchObject({ total: 220, atLeast: true, before: null });
    expect(post.content).toContain("| Job runs | at least 220 | – | – |\n| Failed runs | not known |");
    expect(post.content).toContain("Job runs are incomplete");
  });

  it("are counted from before the totals were kept, as far as they were not pruned", async () => {
    const DATA_DIR = tempDir(onTestFinished);
    writeOldDatabase(
      path.join(DATA_DIR, "jarvis.db"),
      "0007_builds",
      `INSERT INTO Cron (id, kind, name, timeZone, spec, paused, createdAt)
        VALUES ('j', 'ping', 'Job', 'UTC', '{"kind":"ping"}', 1, '2027-01-01T00:00:00.000Z');
      WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 1999)
      INSERT INTO CronRun (cronId, "trigger", status, at)
        SELECT 'j', 'ping', 'success', strftime('%Y-%m-%dT%H:%M:%fZ', '2027-02-10 12:00', (i * 10) || ' minutes') FROM n`,
    );
    const company = await startCompany(onTestFinished, { env: { DATA_DIR } });
    const runs = async (day) => (await report(company, { day })).figures.runs;
    expect(await runs("2027-02-10")).toMatchObject({ total: 72, atLeast: true });
    expect(await runs("2027-02-12")).toMatchObject({ total: 144, before: 144 });
  });
});

describe("spend", () => {
  const call = (startedAt, costUsd) => ({
    ...{ startedAt, costUsd, state: "settled", purpose: "job", subject: "s", provider: "groq", model: "m" },
    ...{ inputTokens: 5, outputTokens: 5 },
  });

  it("is summed, is not known where a price is not, and reaches neither the post nor the model", async () => {
    const company = await startCompany(onTestFinished, { providers: ["groq"] });
    const { db } = company.system;
    const at = (day) => `2027-02-${day}T10:00:00.000Z`;
    const costs = [
      call(at(15), 0.5),
      call(at(22), 0.1),
      call(at(22), 0.2),
      call(at(28), 7.47),
      call(at("03"), null),
    ];
    await db.modelCall.createMany({ data: costs });
    await db.buildSpend.createMany({ data: [{ day: "2027-02-23", costUsd: 13.31 }] });

    const { figures, post } = await report(company, { kind: "weekly" }, company.key);
    expect(figures.modelUsd).toMatchObject({ total: 7.77, before: 0.5, steps: [0.3, 0, 0, 0, 0, 0, 7.47] });
    expect(figures.buildUsd).toMatchObject({ total: 13.31, before: 0 });
    expect(JSON.stringify([post, company.model.calls[0].user])).not.toMatch(/7\.77|13\.31|\$/);
    expect((await db.event.findFirst({ where: { type: "report.made" } })).payload.summary).toBe(
      "Tasks finished 0 · Model spend $7.77 · Coding agents $13.31",
    );
    expect((await report(company, { day: "2027-02-03" })).figures.modelUsd).toMatchObject({
      total: null,
      gaps: [{ reason: "unpriced" }],
    });
  });

  it("of coding agents is not compared with a part of a day, and is not known for an agent that reports none", async () => {
    const shop = await TestShop.start(onTestFinished);
    const { company } = shop;
    await updateSettings(company.owner, { timeZone: "UTC" });
    await shop.settled(await shop.approve("Add a file", "touch new"));
    expect((await report(company, { day: "2027-03-02" })).figures.buildUsd.total).toBeNull();
    for (const costUsd of [4, 1]) {
      await company.pass(DAY);
      await write(company.system, (w) => recordBuildSpend(w, costUsd));
    }
    await company.pass(HOUR);
    expect((await report(company, { day: "2027-03-04" })).figures.buildUsd).toMatchObject({
      total: 1,
      before: null,
      gaps: [{ reason: "whole_days", onlyBefore: true }],
    });
  });
});

describe("commits", () => {
  function commitAt({ path: cwd }, date, ...args) {
    execFileSync("env", [`GIT_COMMITTER_DATE=${date}`, "git", ...args], { cwd, stdio: "pipe" });
  }
  function history() {
    const repository = new TestRepository(onTestFinished);
    const commit = (date, ...rest) => commitAt(repository, date, "commit", "--allow-empty", "-m", ...rest);
    commit("2027-01-01T10:00:00Z", "Begin", "--amend");
    commit("2027-02-28T23:59:59Z", "The day before");
    repository.git("checkout", "-b", "side");
    commit("2027-03-01T00:00:00Z", "fix: the secret recipe");
    repository.git("checkout", "main");
    commitAt(repository, "2027-03-01T11:00:00Z", "merge", "--no-ff", "-m", "Merge", "side");
    commit("2027-03-01T12:00:00Z", "Ship it");
    commit("2027-03-02T00:00:00Z", "The day after");
    repository.git("checkout", "side");
    commit("2027-03-01T13:00:00Z", "Never merged");
    return repository;
  }
  const add = ({ owner }, name, path) =>
    addProject(
      owner,
      addProjectInput.parse({
        name,
        path,
        baseBranch: "main",
        agent: { kind: "command", implement: ["true"], review: ["true"] },
      }),
    );

  it("are those of the base branch without merges, and reach neither the post nor the model", async () => {
    const company = await startCompany(onTestFinished, { providers: ["groq"] });
    const { path } = history();
    await add(company, "Bakery", path);
    await add(company, "The same, with another agent", path);
    const { figures, post } = await report(company);
    expect(figures).toMatchObject({
      commits: { total: 2, before: 1, gaps: [] },
      projects: [
        { title: "Bakery", commits: 2, latest: ["Ship it", "fix: the secret recipe"] },
        { commits: 2 },
      ],
    });
    expect(JSON.stringify([post, company.model.calls[0].user])).not.toMatch(/Bakery|recipe/);
  });

  it("name a project that is gone, and one whose history was not cloned", async () => {
    const company = await startCompany(onTestFinished);
    const [gone, clone] = [history(), tempDir(onTestFinished)];
    gone.git("clone", "--depth=2", "--branch=main", `file://${gone.path}`, clone);
    await add(company, "Gone", gone.path);
    await add(company, "Shallow", clone);
    rmSync(path.join(gone.path, ".git"), { recursive: true });
    const { commits } = (await report(company)).figures;
    expect(commits).toMatchObject({ total: 1, atLeast: true, before: null });
    expect(commits.gaps.map(({ source, reason }) => `${source} ${reason}`).sort()).toEqual([
      "Gone unreadable",
      "Shallow shallow",
    ]);
  });
});
