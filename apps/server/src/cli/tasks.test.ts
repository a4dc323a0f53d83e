import { parseEnv, withDataFolder } from "@jarvis/core";
import { expect, it, onTestFinished } from "vitest";
import { Shell } from "./testing/shell.ts";

async function withTasks(tasks) {
  const shell = new Shell(onTestFinished);
  const rest = {
    detail: "",
    doneWhen: "",
    priority: "low",
    source: "test",
    createdAt: "2027-03-02T09:00:00.000Z",
  };
  const data = tasks.map((task, i) => ({ id: `t${i}`, title: "A task", ...rest, ...task }));
  await withDataFolder(parseEnv({ DATA_DIR: shell.dataDir }), ({ db }) => db.devTask.createMany({ data }));
  return shell;
}

it("lists by status across pages, the same whether the server runs or not", async () => {
  const shell = await withTasks(
    Array.from({ length: 260 }, (_, i) => ({ status: i % 2 ? "in_progress" : "done" })),
  );
  const list = () => shell.json(["tasks", "--status", "In-progress", "--limit", "120"]);

  const stopped = await list();
  expect(stopped).toMatchObject({ code: 0, total: 130 });
  expect(stopped.tasks.map(({ id }) => id)).toEqual(Array.from({ length: 120 }, (_, i) => `t${259 - 2 * i}`));
  await shell.serve();
  expect(await list()).toEqual(stopped);
  expect((await shell.run(["tasks"])).stdout).toContain("The newest 50 of 260 tasks.");
});

it("prints a title as one line of text, whatever it holds", async () => {
  const title = "\x1b[2JClear\x1b]0;Title\x07\r\nt9  approved\u009b1m\u202e";
  const shell = await withTasks([{ title }]);

  expect((await shell.run(["tasks"])).stdout).toBe(
    "ID  STATUS             PRIORITY  TITLE\nt0  awaiting_approval  low       Clear  t9  approved \n",
  );
  const { stdout } = await shell.run(["tasks", "--json"]);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).tasks[0].title).toBe(title);
});
