import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { setSite } from "@jarvis/core";
import { signInOverHttp, tempDir } from "@jarvis/test-kit";
import { build } from "esbuild";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { PASSWORD, startInProcess, trpcClient } from "../../testing/index.ts";
import { openControl } from "../control.ts";

// The real entry point without the rest of the program, which a wrapped command must not need.
const JARVIS = path.join(tempDir(afterAll), "it's 100% jarvis", "main.mjs");
await build({
  ...{ entryPoints: [fileURLToPath(new URL("../../main.ts", import.meta.url))], outfile: JARVIS },
  ...{
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["./cli/program.ts", "./cli/web-app.ts", "./pages.ts"],
  },
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
});

/** With no more variables than cron gives. `$JARVIS` and `$NODE` are for the tests' own lines. */
function sh(script, { env, input = "", shell = "/bin/sh", cwd = tempDir(onTestFinished) } = {}) {
  const variables = { PATH: "/usr/bin:/bin", HOME: cwd, JARVIS, NODE: process.execPath, ...env };
  return new Promise((resolve) => {
    const child = execFile(
      shell,
      ["-c", script],
      { cwd, env: variables, maxBuffer: 1e8 },
      (_, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.on("error", () => undefined).end(input);
  });
}
const RUN = '"$NODE" "$JARVIS" run';

async function serve() {
  const server = await startInProcess(onTestFinished);
  const { ctx } = server.runtime;
  onTestFinished(await openControl(ctx, server.url));
  setSite(ctx, { url: server.url, jarvis: { command: [process.execPath, JARVIS], user: "me" } });
  const { crons } = trpcClient(server.url, { cookie: (await signInOverHttp(server.url, PASSWORD)).cookie });
  const lastRun = async (id) => crons.run.query({ runId: (await crons.get.query({ id })).lastRun.id });
  return { server, crons, lastRun, env: { DATA_DIR: ctx.env.DATA_DIR } };
}

async function listen(handler) {
  const http = createServer(handler);
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return http.address().port;
}

describe("jarvis run", () => {
  it("passes everything through, and reports to a job that it makes on this machine's server", async () => {
    const { crons, lastRun, env } = await serve();
    const script = 'cat; echo "$@" >/dev/stdout; echo oops >/dev/stderr; exit 3';
    const line = `${RUN} "Nightly sync" -- sh -c '${script}' sh --json --help --version -- "a  b"`;
    expect(await sh(line, { env, input: "in\n" })).toEqual({
      code: 3,
      stdout: "in\n--json --help --version -- a  b\n",
      stderr: "oops\n",
    });
    const run = await lastRun("nightly-sync");
    expect(run).toMatchObject({ cause: "exit", exitCode: 3, durationMs: expect.any(Number) });
    expect(run.output[0].text).toContain("oops");

    await crons.edit.mutate({ id: "nightly-sync", name: "Renamed" });
    for (const name of ["Nightly sync", "백업 db", "정리 db"])
      expect(await sh(`${RUN} "${name}" -- true`, { env })).toEqual({ code: 0, stdout: "", stderr: "" });
    const jobs = await crons.list.query();
    expect(jobs.map(({ name, recent, nextAt }) => [name, recent.length, nextAt])).toEqual([
      ["Renamed", 2, null],
      ["백업 db", 1, null],
      ["정리 db", 1, null],
    ]);
  });

  it("passes a flood to a slow reader whole and in order, and reports its end", async () => {
    const { lastRun, env } = await serve();
    const flood = "sh -c 'seq 300000; for i in 1 2 3 4 5 6 7 8; do echo e$i >&2; echo o$i; done'";
    const plain = await sh(`${flood} 2>&1 | cksum`);
    expect(await sh(`${RUN} flood -- ${flood} 2>&1 | (sleep 0.5; cksum)`, { env })).toEqual(plain);
    expect((await lastRun("flood")).message).toBe("o8");
  });

  it("lets the command die of a closed pipe, and a background program live on", async () => {
    expect(await sh(`(${RUN} x -- yes; echo $? >&2) | head -1`)).toEqual({
      code: 0,
      stdout: "y\n",
      stderr: "141\n",
    });
    const waits = "(until [ -e go ]; do sleep 0.05; done; echo late) & echo early";
    expect((await sh(`${RUN} x -- sh -c '${waits}'; echo next; touch go`)).stdout).toBe(
      "early\nnext\nlate\n",
    );
  });

  it.each([
    ["echo up; exec sleep 30", [null, "SIGTERM"], 143],
    ['trap "exit 9" TERM; echo up; while :; do sleep 0.05; done', [9, null], 9],
  ])("passes a signal on, and ends as the command does: %s", async (script, ending, exitCode) => {
    const { lastRun, env } = await serve();
    const child = spawn(process.execPath, [JARVIS, "run", "job", "--", "/bin/sh", "-c", script], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    await once(child.stdout, "data");
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual(ending);
    expect(await lastRun("job")).toMatchObject({ status: "failed", exitCode });
  });

  it("runs the command in silence whatever is wrong with this machine's set-up", async () => {
    const cwd = tempDir(onTestFinished);
    let requests = 0;
    const port = await listen((_req, res) => res.end(String(requests++)));
    const gone = spawn("true");
    await once(gone, "exit");
    writeFileSync(path.join(cwd, ".env"), "PORT=eighty\n");
    for (const [folder, text] of Object.entries({
      damaged: "{",
      killed: JSON.stringify({ port, token: "t", url: "", pid: gone.pid }),
    })) {
      mkdirSync(path.join(cwd, folder));
      writeFileSync(path.join(cwd, folder, "server.json"), text);
    }
    for (const env of [
      { DATA_DIR: "missing", TMPDIR: "missing" },
      { DATA_DIR: "damaged" },
      { DATA_DIR: "killed" },
    ])
      expect(await sh(`${RUN} x -- echo ran`, { cwd, env })).toEqual({
        code: 0,
        stdout: "ran\n",
        stderr: "",
      });
    expect([requests, existsSync(path.join(cwd, "missing"))]).toEqual([0, false]);
  });

  it("does not wait for a server that hangs before it runs the command, nor long after", async () => {
    const cwd = tempDir(onTestFinished);
    const port = await listen(() => undefined);
    const began = Date.now();
    const outcome = sh(`${RUN} x --ping http://127.0.0.1:${port}/p -- sh -c 'echo >ran; exit 4'`, { cwd });
    await expect.poll(() => existsSync(path.join(cwd, "ran")), { timeout: 3000 }).toBe(true);
    expect(await outcome).toEqual({ code: 4, stdout: "", stderr: "" });
    expect(Date.now() - began).toBeLessThan(10_000);
  });

  it("says what will not pass by itself", async () => {
    const port = await listen((_req, res) => res.writeHead(404).end());
    const outcomes = await Promise.all(
      [
        `x --ping http://127.0.0.1:${port}/p -- echo ran`,
        "x --ping $UNSET -- echo ran",
        "x -- nothing-such",
        "x echo --version",
      ].map((args) => sh(`${RUN} ${args}`)),
    );
    expect(outcomes).toEqual([
      { code: 0, stdout: "ran\n", stderr: expect.stringContaining("answered with status 404") },
      { code: 0, stdout: "ran\n", stderr: expect.stringContaining("--ping needs an address") },
      { code: 127, stdout: "", stderr: "jarvis run: nothing-such: not found\n" },
      { code: 2, stdout: "", stderr: expect.stringContaining("Nothing was run") },
    ]);
  });
});

describe("an imported line", () => {
  /** As cron does: the first bare % ends the command, and the rest is its input, in which % is a line break. */
  async function asCron(line, shell, env) {
    const parts = [""];
    for (const [piece] of line.replace("@daily ", "").matchAll(/\\.|./g))
      parts.push(...(piece === "%" ? [""] : [parts.pop() + piece.replace("\\%", "%")]));
    const [command, ...input] = parts;
    const cwd = tempDir(onTestFinished);
    const outcome = await sh(command, {
      shell,
      cwd,
      env: { NAME: "a  b", ...env },
      input: input.map((text) => `${text}\n`).join(""),
    });
    const file = path.join(cwd, "out");
    return { ...outcome, file: existsSync(file) ? readFileSync(file, "utf8") : null };
  }

  it.each([
    [
      "/bin/sh",
      String.raw`echo "it's $NAME" '$NAME' \' | tr a-z A-Z && false || exit 5 # why`,
      { code: 5, stdout: "IT'S A  B $NAME '\n" },
    ],
    [
      "/bin/sh",
      String.raw`cd ~ && printf '\%s-\%s\n' $(echo 1) 2 >out 2>&1; echo err >&2`,
      { file: "1-2\n", stderr: "err\n" },
    ],
    ["/bin/sh", String.raw`cat%Joe's 50\% "off"%two`, { stdout: `Joe's 50% "off"\ntwo\n` }],
    ["/bin/bash", "[[ a < b ]] && cat <(echo {1..3})", { code: 0, stdout: "1 2 3\n" }],
  ])("does under cron what it did before, and reports: %s %s", async (shell, command, expected) => {
    const { crons } = await serve();
    const line = `@daily ${command}`;
    const [job] = (await crons.importCrontab.mutate({ text: `SHELL=${shell}\n${line}`, lines: [2] })).jobs;
    const before = await asCron(line, shell);
    expect(before).toMatchObject(expected);
    expect(await asCron(job.wrapped, shell)).toEqual(before);
    expect(await asCron(job.curl, shell)).toEqual(before);
    const reported = { exitCode: before.code, startedAt: expect.any(String) };
    expect((await crons.runs.query(job)).items).toMatchObject([reported, reported]);
  });

  it("runs with the server down, and with neither node nor curl on the PATH", async () => {
    const { server, crons } = await serve();
    const [job] = (await crons.importCrontab.mutate({ text: "@daily echo ran; exit 6", lines: [1] })).jobs;
    await server.close();
    for (const line of [job.wrapped, job.curl])
      for (const env of [{}, { PATH: "/nowhere" }])
        expect(await asCron(line, "/bin/sh", env)).toEqual({
          code: 6,
          stdout: "ran\n",
          stderr: "",
          file: null,
        });
  });
});

it.each(["seq 100000 >/dev/full", "echo 1 >/dev/full", "seq 300 >file"])(
  "fails when the output of %s is lost",
  async (line) => {
    const { code, stderr } = await sh(`ulimit -f 1; ${RUN} x -- ${line}`);
    expect([code, stderr]).toEqual([1, expect.stringContaining("could not be written")]);
  },
);
