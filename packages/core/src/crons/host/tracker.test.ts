import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { instantOf } from "./local-time.ts";
import { Roster } from "./roster.ts";
import { MAX_LINE_BYTES, splitLines } from "./split.ts";
import { line, NOW } from "./testing/index.ts";
import { Tracker } from "./tracker.ts";

const KNOWN = { jobs: ["a", "b"].map((id) => ({ id, listed: true })), aliases: [["old-a", "a"]] };

/** Reads a file that grows by these appends, and keeps between them only what would be stored. */
async function runsOf(...appends) {
  const runs = new Map();
  let [file, offset, state] = [Buffer.alloc(0), 0, { jobs: [], speaker: null, time: 0 }];
  for (const append of appends) {
    file = Buffer.concat([file, Buffer.from(append)]);
    const tracker = new Tracker(state, new Roster(KNOWN));
    for await (const lines of splitLines([file.subarray(offset)], offset, false)) {
      for (const { run, output } of tracker.read(lines, NOW)) {
        const key = `${run.job} ${run.n}`;
        runs.set(key, { ...run, output: [...(runs.get(key)?.output ?? []), ...output] });
      }
      offset = lines.at(-1).end;
    }
    state = JSON.parse(JSON.stringify(tracker.state));
  }
  return [...runs.values()];
}

/** Job a's messages, 3 s apart. */
const said = (...messages) => messages.map((message, i) => line(3 * i, "a", message)).join("");
const statuses = async (...text) => (await runsOf(text.join(""))).map(({ status }) => status);

describe("line shapes", () => {
  it.each([
    ["SUCCESS", "success", null, null, 3000],
    ["SUCCESS (duration=12s)", "success", null, null, 12_000],
    ["SUCCESS (duration=12s, recovered at stage 2)", "success", null, null, 12_000],
    ["SUCCESS (recovered at stage 2)", "success", null, null, 3000],
    ["SUCCESS (exit=1 overridden by successPattern match)", "success", null, 1, 3000],
    ["SUCCESS (exit: 0, duration: 7s)", "success", null, 0, 7000],
    ["SUCCESS — 2 FAILED (exit: 9) were mended", "success", null, null, 3000],
    ["DONE", "success", null, null, 3000],
    ["FAILED (exit: 1)", "failed", "exit", 1, 3000],
    ["FAILED (exit: 2, duration: 7s)", "failed", "exit", 2, 7000],
    ["FAILED (exit: 124)", "failed", "timeout", 124, 3000],
    ["FAILED — no SUCCESS today", "failed", "reported", null, 3000],
    ["ERROR: 3 files are missing", "failed", "reported", null, 3000],
    ["ERROR — exit 1", "failed", "exit", 1, 3000],
    ["ABORTED (unexpected exit: 143 — signal or set -e trigger)", "failed", "exit", 143, 3000],
  ])("%s ends a run", async (message, status, cause, exitCode, durationMs) => {
    expect(await runsOf(said("START — 시작", message))).toMatchObject([
      { status, cause, exitCode, durationMs, message, at: NOW, endedAt: NOW + 3000 },
    ]);
  });

  it("takes each way of not running as a skipped run", async () => {
    const messages = ["SKIPPED (disabled)", "SKIPPED (enabled: false)", "SKIPPED — holiday"];
    messages.push("SKIPPED [CB_OPEN] 3 FAILED", "SKIPPED [ONCE_PER_DAY] done", "DEFERRED a — waits for b");
    expect(await runsOf(said(...messages))).toMatchObject(
      messages.map((message) => ({ status: "skipped", message })),
    );
  });

  it("ends no run, and begins none, at a mid-run line, a note or a mention", async () => {
    const notes = [
      ...[
        "[RETRY_BACKOFF] attempt=1, waiting 5s",
        "RECOVERY stage 2: FAILED before",
        "[RATE_LIMIT_BACKOFF] x",
      ],
      ...[
        "[RATE_LIMIT_QUEUE] x",
        "[RATE_LIMIT_GRACEFUL_DEGRADE] x",
        "[AUTH_ERROR] x",
        "[EMPTY_OUTPUT_STDERR] x",
      ],
      ...["[STDOUT_SNIPPET] FAILED (exit: 1)", "WARN: ERROR: x", "EVENT: task.failed", "REGRESSION: FAILED"],
      ...["TTL_EXPIRED: x", "CONTINUE_SITES: x", "OK — no output (x)", "3 tasks FAILED", "FAILED tasks: 0"],
      ...["FAILED: 0, passed: 4", "STARTING", "SUCCESSFUL", "ERRORS: none"],
    ];
    const plain = `FAILED (exit: 1)\n  STDERR: ${line(99, "a", "FAILED (exit: 1)")}`;
    expect(await statuses(said(...notes), plain)).toEqual([]);
    const [run, ...others] = await runsOf(said("START", ...notes) + plain);
    expect([run.status, run.output.length, others]).toEqual(["running", notes.length + 3, []]);
  });

  it("reads a BOM, CRLF, tabs and NULs as it does a clean file", async () => {
    const clean = said("START", "FAILED (exit: 1)");
    const outcome = { status: "failed", message: "FAILED (exit: 1)", durationMs: 3000 };
    for (const text of [`\uFEFF${clean}`, clean.replaceAll("\n", "\r\n"), clean.replaceAll("] ", "]\t")])
      expect(await runsOf(text)).toMatchObject([outcome]);
    expect(await runsOf("\0".repeat(3 * MAX_LINE_BYTES) + clean)).toMatchObject([outcome]);
  });

  it("cuts a huge line between words, and reads on", async () => {
    const [run] = await runsOf(said("START", `FAILED — ${"word ".repeat(100_000)}`, "EVENT: sent"));
    expect(run.output.map((text) => text.slice(-6))).toEqual([" START", "word …", ": sent"]);
    expect(run.output[1].length).toBeLessThanOrEqual(MAX_LINE_BYTES);
  });
});

describe("runs", () => {
  const timeout = "[FAILED:TIMEOUT] exit=124 retries=2";
  const aborted = "ABORTED (unexpected exit: 1 — x)";

  it.each([
    [["START", "SUCCESS", "OK — no output", "DONE"], ["success"]],
    [["SUCCESS", "DONE"], ["success"]],
    [["START", "SUCCESS (exit=1 overridden by successPattern match)", "SUCCESS", "DONE"], ["success"]],
    [["START", timeout, "RECOVERY stage 2: x", "SUCCESS (recovered at stage 2)"], ["success"]],
    [["START", "ERROR: one feed is down", "SUCCESS"], ["success"]],
    [["START", timeout, "FAILED (exit: 1)", "DONE"], ["failed"]],
    [[timeout, "FAILED (exit: 124)"], ["failed"]],
    [["ERROR: not in the list", aborted], ["failed"]],
    [["START", "FAILED (exit: 1)", aborted], ["failed"]],
    [["START", "SUCCESS", aborted], ["failed"]],
    [["START", ...Array(20).fill("waiting"), "SKIPPED — nothing to do"], ["skipped"]],
    [["START", "SKIPPED — the clock says holiday"], ["skipped"]],
    [["START", "SUCCESS", "ERROR: the notice was not sent", "DONE"], ["success"]],
    [["START", "SUCCESS — x", "SUCCESS (duration=5s)", "DONE"], ["success"]],
    [["START", "FAILED (exit: 1)", "FAILED (exit: 1, duration: 5s)"], ["failed"]],
    [
      ["START", "SUCCESS", "DONE", aborted],
      ["success", "failed"],
    ],
    [
      ["START", "SKIPPED — already running", "SUCCESS"],
      ["success", "skipped"],
    ],
    [
      ["START", "START", "SUCCESS"],
      ["failed", "success"],
    ],
    [
      ["FAILED (exit: 1)", "FAILED (exit: 1)", "SUCCESS", "SUCCESS"],
      ["failed", "failed", "success", "success"],
    ],
    [["DONE"], []],
  ])("%j is %j", async (messages, expected) => {
    expect(await statuses(said(...messages))).toEqual(expected);
  });

  it("gives a failure the cause that came before it", async () => {
    expect(await runsOf(said("START", timeout, "FAILED (exit: 1)"))).toMatchObject([
      { cause: "timeout", message: timeout, exitCode: 1 },
    ]);
  });

  it("takes a wrapper's lines and its script's as one run", async () => {
    const lines = ["START", "START — sync", "SUCCESS — 3 files", "SUCCESS (exit: 0, duration: 0s)"];
    expect(await statuses(...lines.map((message) => line(0, "a", message)))).toEqual(["success"]);
  });

  it("finds the end of a run behind output that had no line break", async () => {
    expect(await statuses(said("START"), "50%", line(5, "a", "SUCCESS"))).toEqual(["success"]);
    expect(await statuses(said("START"), "saw ", line(-60, "a", "SUCCESS"))).toEqual(["running"]);
  });

  it("keeps jobs apart, follows aliases, and gives plain output to the run that can have written it", async () => {
    const text = [
      line(0, "old-a", "START"),
      line(1, "b", "START"),
      "from b\n",
      line(2, "b", "FAILED (exit: 1)"),
    ];
    text.push("  STDERR: also b\n", "from a\n", line(3, "a", "SUCCESS"));
    text.push(line(4, "task_1712_x", "FAILED (exit: 1)"), line(4, "INFO", "START"));
    const runs = await runsOf(text.join(""));
    expect(runs.map(({ job, status, output }) => [job, status, output.filter((t) => t[0] !== "[")])).toEqual([
      ["a", "success", ["from a"]],
      ["b", "failed", ["from b", "  STDERR: also b"]],
    ]);
  });

  it("reads back the runs that two jobs have had, however their lines are interleaved", async () => {
    const ending = fc.oneof(
      fc.constant({ lines: ["SUCCESS", "DONE"], status: "success", exitCode: null }),
      fc
        .integer({ min: 1, max: 255 })
        .map((exitCode) => ({ lines: [`FAILED (exit: ${exitCode})`], status: "failed", exitCode })),
    );
    const talk = fc
      .tuple(
        fc.constantFrom("WARN: ", "saw ", "[STDOUT_SNIPPET] "),
        fc.constantFrom("START", "SUCCESS", "FAILED (exit: 1)", "ERROR: x"),
      )
      .map((parts) => parts.join(""));
    const history = fc.array(fc.record({ talk: fc.array(talk, { maxLength: 3 }), ending }), {
      minLength: 1,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(
        fc.record({ a: history, b: history }),
        fc.infiniteStream(fc.constantFrom("a", "b")),
        async (jobs, turns) => {
          const messagesOf = ({ talk, ending }) => ["START", ...talk, ...ending.lines];
          const left = { a: jobs.a.flatMap(messagesOf), b: jobs.b.flatMap(messagesOf) };
          const lines = [];
          while (left.a.length + left.b.length > 0) {
            const job = turns.next().value;
            if (left[job].length > 0) lines.push(line(3 * lines.length, job, left[job].shift()));
          }
          const runs = await runsOf(lines.join(""));
          for (const job of ["a", "b"])
            expect(runs.filter((run) => run.job === job)).toMatchObject(
              jobs[job].map(({ talk, ending: { lines, ...outcome } }) => ({
                ...outcome,
                output: messagesOf({ talk, ending: { lines } }).map((message) =>
                  expect.stringContaining(`[${job}] ${message}`),
                ),
              })),
            );
        },
      ),
      { seed: 11, numRuns: 150 },
    );
  });

  it("gives the same runs however the bytes are split into appends", async () => {
    const messages = [
      "START",
      "SUCCESS — 완료 🎉",
      "DONE",
      "FAILED (exit: 1)",
      timeout,
      aborted,
      "ERROR: 오류",
    ];
    const entry = fc.record({
      wait: fc.constantFrom(0, 1, 40, 700),
      id: fc.constantFrom("a", "b", "old-a"),
      message: fc.constantFrom(...messages, "SKIPPED (disabled)", "WARN: x", `WARN: ${"가 ".repeat(3000)}`),
      after: fc.constantFrom("", "", "날것 그대로\r\n", "  STDOUT: x\n", "no break"),
    });
    let runsSeen = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(entry, { minLength: 5, maxLength: 30 }),
        fc.array(fc.nat(), { minLength: 5 }),
        async (entries, places) => {
          let time = 0;
          const bytes = Buffer.from(
            entries.map((e) => line((time += e.wait), e.id, e.message) + e.after).join(""),
          );
          const cuts = [0, ...places.map((place) => place % bytes.length).sort((a, b) => a - b)];
          const whole = await runsOf(bytes);
          runsSeen += whole.length;
          expect(await runsOf(...cuts.map((cut, i) => bytes.subarray(cut, cuts[i + 1])))).toEqual(whole);
        },
      ),
      { seed: 5, numRuns: 200 },
    );
    expect(runsSeen).toBeGreaterThan(500);
  });
});

describe("times", () => {
  const read = (now, ...stamps) => {
    vi.stubEnv("TZ", "America/New_York");
    onTestFinished(() => vi.unstubAllEnvs());
    let time = 0;
    return stamps.map((stamp) =>
      new Date((time = instantOf(stamp, time, Date.parse(now)))).toISOString().slice(11, 19),
    );
  };
  const autumn = (...times) => times.map((time) => `2026-11-01 ${time}`);

  it("are the machine's, on both sides of the spring change", () => {
    expect(read("2027-01-01", "2026-03-08 01:59:59", "2026-03-08 03:00:00")).toEqual([
      "06:59:59",
      "07:00:00",
    ]);
  });

  it("go on through the hour that autumn repeats", () => {
    expect(
      read("2027-01-01", ...autumn("01:30:01", "01:30:00", "01:30:09", "01:30:00", "01:45:00", "02:00:00")),
    ).toEqual(["05:30:01", "05:30:00", "05:30:09", "06:30:00", "06:45:00", "07:00:00"]);
  });

  it("are the repeat if that is now, and never a repeat that is still to come", () => {
    expect(read("2026-11-01T06:30:01Z", ...autumn("01:30:00"))).toEqual(["06:30:00"]);
    expect(read("2026-11-01T05:40:00Z", ...autumn("01:39:00", "01:30:00"))).toEqual(["05:39:00", "05:30:00"]);
  });
});
