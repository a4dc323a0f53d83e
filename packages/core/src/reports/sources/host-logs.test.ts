import { execFileSync } from "node:child_process";
import { truncateSync, utimesSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { TestHost } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { periodOf } from "../period.ts";
import { readHostLogs } from "./host-logs.ts";

const PERIOD = periodOf({ kind: "daily", firstDay: "2020-03-02" }, "UTC", Date.parse("2020-04-01"));
const [RAG, BOT] = ["logs/rag-index.log", "logs/discord-bot.jsonl"];
const rag = (at, files, chunks) =>
  `[2020-${at}:00:00.000Z] RAG index: ${files} new/modified, 90 unchanged, 1 pruned, queue(0idx/0del), ${chunks} total chunks, 93 sources (4s)\n`;
const bot = (at, level, msg = "Hello") => `${JSON.stringify({ ts: `2020-${at}:00:00.000Z`, level, msg })}\n`;
const OLD = bot("02-01T00", "error");

function hostWith(files) {
  const host = new TestHost(onTestFinished);
  for (const [name, content] of Object.entries(files)) host.write(name, content);
  return host;
}
const read = ({ folder }, deadline = new AbortController().signal) =>
  readHostLogs({ BOT_HOME: folder }, PERIOD, deadline);

it("leaves out a log that the host does not have", async () => {
  expect(await read(hostWith({}))).toEqual({});
  expect(await read(hostWith({ "logs/cron.log": "" }))).toEqual({});
});

it("reads both logs through their archives, each of them once", async () => {
  const rotated = OLD + bot("03-01T09", "warn") + bot("03-02T01", "error");
  const host = hostWith({
    [RAG]: `\x1b[32m${rag("03-02T20", 4, 510)}Some other output\n${rag("03-03T01", 9, 999)}`,
    [`${RAG}.2020-03-02.gz`]: gzipSync(
      rag("02-01T00", 1, 1) + rag("03-01T05", 2, 480) + rag("03-02T01", 3, 500),
    ),
    [BOT]: bot("03-02T02", "info", '"level":"error"') + bot("03-02T03", "error", "at x ".repeat(9000)).trim(),
    [`${BOT}.1`]: rotated,
    [`${BOT}.1.gz`]: gzipSync(rotated),
  });
  expect(await read(host)).toMatchObject({
    indexed: { total: 7, before: 2, gaps: [] },
    chunks: 510,
    botErrors: { total: 2, before: 1, gaps: [] },
  });
});

it("gives the same figures for a log with a BOM, CRLF, blank lines, offsets, spaces and capitals", async () => {
  const lines = [OLD.trim(), "", '{ "level": "WARN", "ts": "2020-03-03T08:00:00+09:00" }', "  ", ""];
  const { botErrors } = await read(hostWith({ [BOT]: `\uFEFF${lines.join("\r\n")}` }));
  expect(botErrors).toMatchObject({ total: 1, before: 0, gaps: [] });
});

it("does not compare with a period that the log does not reach, unless an older archive shows that it does", async () => {
  const host = hostWith({ [BOT]: bot("03-01T12", "warn") + bot("03-02T01", "warn") });
  expect((await read(host)).botErrors).toMatchObject({ total: 1, atLeast: false, before: null });
  host.write(`${BOT}.2020-02-01.gz`, "It is too old to be opened");
  utimesSync(host.path(`${BOT}.2020-02-01.gz`), new Date("2020-02-01"), new Date("2020-02-01"));
  expect((await read(host)).botErrors).toMatchObject({ total: 1, before: 1 });
});

it.each([
  ["a torn line", BOT, `${OLD}{"ts":"2020-03-02T0\n${bot("03-03T00", "info")}`, "damaged"],
  ["another format", RAG, "Indexed 3 files\n", "damaged"],
  ["an archive that is cut short", `${BOT}.1.gz`, gzipSync(OLD).subarray(0, 30), "damaged"],
  ["entries with no line feeds", BOT, (OLD + bot("03-02T01", "warn")).replaceAll("\n", "\r"), "damaged"],
  ["an empty log", BOT, "", "begins_later"],
  ["a log that begins later", BOT, bot("03-05T00", "info"), "begins_later"],
])("names %s, and gives no zero", async (_, source, content, reason) => {
  const { botErrors, indexed } = await read(hostWith({ [source]: content }));
  expect(botErrors ?? indexed).toMatchObject({ total: null, before: null, gaps: [{ source, reason }] });
});

it("passes over damage that lies outside both periods", async () => {
  const { botErrors } = await read(hostWith({ [BOT]: `${OLD}\0\0junk\n${OLD}${bot("03-02T01", "warn")}` }));
  expect(botErrors).toMatchObject({ total: 1, gaps: [] });
});

it("gives up on a huge log at the deadline while timers go on, and never waits on a pipe", async () => {
  const host = hostWith({ [BOT]: OLD + bot("03-02T01", "warn") });
  truncateSync(host.path(BOT), 50 * 2 ** 30);
  execFileSync("mkfifo", [host.path(RAG)]);
  expect(await read(host, AbortSignal.timeout(500))).toMatchObject({
    botErrors: { total: 1, atLeast: true, gaps: [{ source: BOT, reason: "too_large" }] },
    indexed: { total: null, gaps: [{ source: RAG, reason: "unreadable" }] },
  });
});
