import { existsSync } from "node:fs";
import { ServerProcess } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { JARVIS } from "../testing/bundle.ts";
import { release } from "./release.ts";
import { Shell } from "./testing/shell.ts";

it("prints its version and its help, and with no command fails", async () => {
  const shell = new Shell(onTestFinished);
  const [version, help, bare] = await Promise.all(
    [["--version"], ["post", "--help"], ["--"]].map((args) => shell.run(args)),
  );

  expect(version).toEqual({ code: 0, stdout: `${release.version}\n`, stderr: "" });
  expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/jarvis post[^]*--json/) });
  expect(bare).toMatchObject({ code: 2, stdout: "" });
  expect([...bare.stderr.matchAll(/^ {2}([a-z][\w-]+)/gm)].map(([, name]) => name).join(" ")).toBe(
    "start doctor post tasks explain mcp run reset-password backup restore export import help",
  );
  expect(existsSync(shell.dataDir)).toBe(false);
});

it("tells a misuse from a failure, in one line or as JSON", async () => {
  const shell = new Shell(onTestFinished);
  expect(await shell.run(["tasks", "--json", "--limit", "abc"])).toEqual({
    code: 2,
    stdout: expect.stringMatching(/^\{"error":".*--limit.*whole number from 1\."\}\n$/),
    stderr: "",
  });
  expect(await shell.run(["backup"])).toEqual({
    code: 1,
    stdout: "",
    stderr: `There is no database at ${shell.dataDir}/jarvis.db.\n`,
  });
  expect(await shell.json(["start"], { env: { PORT: "eighty" } })).toEqual({
    code: 1,
    error: "PORT must be a whole number from 0 to 65535.",
  });
});

it("says where it serves as JSON", async () => {
  const { cwd } = new Shell(onTestFinished);
  const server = new ServerProcess(onTestFinished, [JARVIS, "start", "--json"], { DATA_DIR: cwd });
  const { url, setUpUrl } = JSON.parse(await server.printed(/^(\{.*\})\n/));
  expect(setUpUrl).toContain(`${url}/setup?token=`);
  expect((await fetch(setUpUrl)).status).toBe(200);
});
