import { execFileSync } from "node:child_process";
import { appendFileSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import { TestHost } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { addJob, runToEnd } from "../testing/index.ts";
import { readLogs, readLogsInput } from "./sections.ts";
import { line, startWithHost } from "./testing/index.ts";

const sectionsOf = async (company, input) =>
  (await readLogs(company.owner, readLogsInput.parse(input))).sections;
const contents = async (company, input) =>
  (await sectionsOf(company, input)).map(({ path, content }) => [path, content]);

it("gives the ends of a task's logs, its lines of cron.log and its newest result, without secrets", async () => {
  const mine = `${line(1, "old-sync", "START")}its own output\n`;
  const { company } = await startWithHost(onTestFinished, (host) => {
    host.tasks([{ id: "sync", aliases: ["old-sync"] }]);
    host.write("logs/sync.log", "one\r\ntwo\r\nAPI_TOKEN=abcd\x1b[1mefghijkl\r\n");
    host.write("logs/sync-err.log", "");
    host.write("logs/claude-stderr-sync-2027-03-01.log", "rate limit\n");
    host.write("logs/claude-stderr-sync-all.log", "another job's\n");
    host.write("results/sync/2027-03-01_090000.md", "# Report\n\n1\n2\n");
    host.write("results/sync/older.txt", "older");
    utimesSync(host.path("results/sync/older.txt"), 1, 1);
    host.log(line(0, "sync", "DONE") + mine + line(2, "other", "WARN: [sync] is slow").repeat(15_000));
  });
  expect(await contents(company, { id: "sync", lines: 2 })).toEqual([
    ["logs/sync.log", "two\nAPI_TOKEN=[secret]"],
    ["logs/claude-stderr-sync-2027-03-01.log", "rate limit"],
    ["logs/cron.log", mine.trimEnd()],
    ["results/sync/2027-03-01_090000.md", "# Report\n\n1\n2"],
  ]);
  expect(await sectionsOf(company, { id: "sync", source: "result" })).toMatchObject([{ source: "result" }]);
});

it("reads only the end of a huge log, and only the start of a huge result", async () => {
  const { host, company } = await startWithHost(onTestFinished, (host) => host.tasks([{ id: "sync" }]));
  host.write("logs/sync.log", "");
  truncateSync(host.path("logs/sync.log"), 3e9);
  appendFileSync(host.path("logs/sync.log"), "cut off\nthe end\n");
  host.write("results/sync/big.md", "word ".repeat(100_000));
  const [log, result] = await sectionsOf(company, { id: "sync" });
  expect(log.content).toBe("the end");
  expect([result.content.length < 300_000, result.content.slice(-6)]).toEqual([true, "word …"]);
});

it("lets no id or link lead out of the host's folder, and does not wait on a pipe", async () => {
  const outside = new TestHost(onTestFinished);
  outside.write("private.md", "private");
  const { company } = await startWithHost(onTestFinished, (host) => {
    host.tasks([{ id: "linked" }, { id: "../config" }, { id: ".." }, { id: "inner" }]);
    host.write("results/inner/empty.txt", "");
    host.write("notes.md", "private");
    host.write("config.log", "private");
    host.log("");
    symlinkSync(outside.path("private.md"), host.path("logs/linked.log"));
    symlinkSync(outside.folder, host.path("results/linked"));
    symlinkSync(outside.path("private.md"), host.path("results/inner/latest.md"));
    execFileSync("mkfifo", [host.path("logs/inner.log")]);
  });
  for (const id of ["linked", "config", "job", "inner"])
    expect(await sectionsOf(company, { id })).toEqual([]);
});

it("tells browsers when a job's log, its result or its run's output grows", async () => {
  const { host, company } = await startWithHost(onTestFinished, (host) => {
    host.tasks(["a", "b", "c", "d", "quiet"].map((id) => ({ id })));
    host.write("results/b/first.md", "1");
    host.log(line(0, "d", "START"));
  });
  const { grown } = company.system.live.join();
  host.write("logs/a-err.log", "more");
  host.write("results/b/second.md", "2");
  host.write("results/c/first.md", "1");
  host.log("more\n");
  await vi.waitFor(() => expect([...grown].sort()).toEqual(["cron:a", "cron:b", "cron:c", "cron:d"]), 5000);
});

it("gives the output and the runs of a job that runs here", async () => {
  const { company } = await startWithHost(onTestFinished);
  const id = await addJob(company, { spec: { command: "echo one; echo two; exit 3" } });
  expect(await sectionsOf(company, { id })).toEqual([]);
  await runToEnd(company, id);
  expect(await sectionsOf(company, { id, lines: 1 })).toMatchObject([
    { source: "task", content: "two" },
    {
      source: "cron",
      content: "[2027-03-02T09:00:00.000Z] FAILED It ended with an error (exit code 3): two",
    },
  ]);
  expect(await sectionsOf(company, { id, source: "result" })).toEqual([]);
});
