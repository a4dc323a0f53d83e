import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { alterDatabase, BREAK_AN_INDEX, FROM_THE_FUTURE } from "@jarvis/core/testing";
import { tempDir } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { startInProcess } from "../testing/index.ts";
import { checkNode } from "./doctor-checks.ts";
import { Shell } from "./testing/shell.ts";
import { checkWebBuild } from "./web-app.ts";

const named = ({ checks }, wanted) => checks.flatMap(({ level, name }) => (level === wanted ? name : []));
const files = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), "base64")]);

it("has notes and no problem for a fresh install, and creates nothing", async () => {
  const shell = new Shell(onTestFinished);
  const result = await shell.json(["doctor"]);
  expect(result).toMatchObject({ code: 0, ok: true });
  expect(named(result, "note")).toEqual(["password", "models", "backups"]);
  expect(existsSync(shell.dataDir)).toBe(false);
});

it("finds all in order beside a running server", async () => {
  const shell = new Shell(onTestFinished);
  const { url } = await shell.serve();
  await Promise.all([shell.run(["backup"]), shell.run(["reset-password"], { stdin: "long enough" })]);
  const env = { PORT: new URL(url).port, AI_BASE_URL: `${url}/v1`, AI_MODEL: "small" };

  const { code, stdout } = await shell.run(["doctor"], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^(ok .*\n){13}\nNo problems\.\n$/);
});

it("lists every problem at once, and changes nothing", async () => {
  const shell = new Shell(onTestFinished);
  await shell.run(["post", "Title", "Text"]);
  alterDatabase(path.join(shell.dataDir, "jarvis.db"), BREAK_AN_INDEX);
  writeFileSync(path.join(shell.dataDir, "secrets.json"), "{");
  writeFileSync(path.join(shell.dataDir, "backups"), "");
  const { port, url } = await startInProcess(onTestFinished);
  const env = {
    PORT: String(port),
    DAILY_CAP_USD: "five",
    PUBLIC_URL: "example.com",
    AI_BASE_URL: `${url}/v1`,
  };
  const before = files(shell.dataDir);

  const result = await shell.json(["doctor"], { env });

  expect(result).toMatchObject({ code: 1, ok: false });
  expect(named(result, "problem")).toEqual([
    "variables",
    "variables",
    "port",
    "database",
    "secrets",
    "models",
    "backups",
  ]);
  expect(JSON.stringify(result)).toContain("or set AI_MODEL");
  expect(files(shell.dataDir)).toEqual(before);
});

it("names a newer release's database, and a data folder that is a file", async () => {
  const shell = new Shell(onTestFinished);
  await shell.run(["post", "Title", "Text"]);
  const file = path.join(shell.dataDir, "jarvis.db");
  alterDatabase(file, FROM_THE_FUTURE);

  expect((await shell.run(["doctor"])).stdout).toMatch(/^PROBLEM +database .*newer release/m);
  expect(named(await shell.json(["doctor"], { env: { DATA_DIR: file } }), "problem")).toEqual([
    "data folder",
  ]);
});

it("says what builds lack, without failing an install that may have no project", async () => {
  const shell = new Shell(onTestFinished);
  const { code, stdout } = await shell.run(["doctor"], { env: { PATH: tempDir(onTestFinished) } });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^note +git +git is not installed/m);
  expect(stdout).toMatch(/^note +sandbox .*apt install bubblewrap/m);
});

it("says what replaces a Jarvis Board's settings, as does a start", async () => {
  const shell = new Shell(onTestFinished);
  const variables = async () =>
    (await shell.json(["doctor"])).checks.filter(
      ({ name, level }) => name === "variables" && level === "note",
    );
  const file = path.join(shell.cwd, ".env.local");
  writeFileSync(
    file,
    "DB_PATH=old/board.db\nNEXT_PUBLIC_APP_URL=https://b.example\nCLAUDE_RELAY_URL=http://r",
  );
  expect(await variables()).toMatchObject([
    { message: expect.stringContaining("Move its variables to .env") },
  ]);

  renameSync(file, path.join(shell.cwd, ".env"));
  expect((await variables()).map(({ message }) => message)).toEqual([
    expect.stringContaining('"jarvis import" on old/board.db'),
    expect.stringContaining("Rename it to PUBLIC_URL"),
    expect.stringContaining("Add the Claude CLI"),
  ]);

  const { server } = await shell.serve({ DB_PATH: "old/board.db" });
  await expect.poll(() => server.output).toContain('"jarvis import" on old/board.db');
});

it("compares Node versions by number", () => {
  const levels = ["18.20.0", "20.9.0", "20.19.0", "100.0.0"].map((version) => checkNode(version).level);
  expect(levels).toEqual(["problem", "problem", "ok", "ok"]);
});

it("tells a broken install from a checkout that is not built yet", () => {
  const folder = tempDir(onTestFinished);
  const levels = [".", "features", ".next/BUILD_ID"].map((made) => {
    mkdirSync(path.join(folder, made), { recursive: true });
    return checkWebBuild(folder).level;
  });
  expect(levels).toEqual(["problem", "note", "ok"]);
});
