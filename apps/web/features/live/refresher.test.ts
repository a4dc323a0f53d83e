import { QueryClient } from "@tanstack/react-query";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refresher } from "./refresher";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const QUERIES = {
  inbox: [["inbox", "needsYou"]],
  activity: [["activity", "list"]],
  list: [["crons", "list"]],
  definition: [["crons", "definition"], { id: "backup" }],
  runs: [["crons", "runs"], { id: "backup" }],
  logs: [["crons", "logs"], { id: "backup" }],
  run: [["crons", "run"], { runId: 1 }, { cronId: "backup" }],
  otherLogs: [["crons", "logs"], { id: "digest" }],
  otherRun: [["crons", "run"], { runId: 2 }, { cronId: "digest" }],
};

async function staleAfter(act, queries = QUERIES) {
  const client = new QueryClient();
  for (const [name, [path, input, data]] of Object.entries(queries))
    client.setQueryData([path, { input }], { ...data, name });
  act(new Refresher(client));
  await vi.advanceTimersByTimeAsync(1000);
  const stale = client.getQueryCache().findAll({ predicate: ({ state }) => state.isInvalidated });
  return stale.map(({ state }) => state.data.name);
}

const run = (type) => (refresher) => refresher.after({ area: "cron_run", type, subject: "cron:backup" });

test("more output makes only that job's run and logs stale", async () => {
  expect(await staleAfter((refresher) => refresher.afterOutput("cron:backup"))).toEqual(["logs", "run"]);
});

test("a run makes the list and its own job stale, and the inbox only if it failed", async () => {
  expect(await staleAfter(run("cron_run.succeeded"))).toEqual(["list", "runs", "logs", "run"]);
  expect(await staleAfter(run("cron_run.failed"))).toEqual(["inbox", "list", "runs", "logs", "run"]);
});

test("a change to a job also reaches the inbox and the activity", async () => {
  const edited = { area: "cron", type: "cron.edited", subject: "cron:backup" };
  expect(await staleAfter((refresher) => refresher.after(edited))).toEqual(Object.keys(QUERIES));
});

test("a step's output makes only its own transcript and its task's builds stale", async () => {
  const client = new QueryClient();
  for (const [name, procedure, subject] of [
    ["running step", "output", "task:a"],
    ["ended step", "output", ""],
    ["another task's step", "output", "task:b"],
    ["builds", "list", "task:a"],
    ["graph", "graph", undefined],
  ])
    await client.fetchQuery({
      queryKey: [["builds", procedure], { name }],
      queryFn: () => name,
      meta: { subject },
    });
  new Refresher(client).afterOutput("task:a");
  await vi.advanceTimersByTimeAsync(1000);
  const stale = client.getQueryCache().findAll({ predicate: ({ state }) => state.isInvalidated });
  expect(stale.map(({ state }) => state.data)).toEqual(["running step", "builds"]);
});

test.each([
  ["task.logged", []],
  ["cron_run.succeeded", []],
  ["post.reacted", []],
  ["cron.failing", ["state", "briefing"]],
  ["debate.advanced", ["state", "briefing"]],
  ["model.called", ["spend", "briefing"]],
  ["build.merged", ["state", "commits", "briefing"]],
  ["office.answered", ["chat"]],
])("in the office, %s makes only %j stale", async (type, expected) => {
  const queries = ["state", "spend", "commits", "briefing", "chat"].map((name) => [name, [["office", name]]]);
  const event = { area: type.split(".")[0], type, subject: "cron:backup" };
  expect(await staleAfter((refresher) => refresher.after(event), Object.fromEntries(queries))).toEqual(
    expected,
  );
});
