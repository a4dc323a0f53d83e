import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import path from "node:path";
import { tempDir, TestHost } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY } from "../../clock.ts";
import { checkHost } from "../../data/diagnose-host.ts";
import { editCron, pauseCron, runNow } from "../control.ts";
import { getCron, listCrons } from "../list.ts";
import { addJob, runsOf } from "../testing/index.ts";
import { findHost } from "./folder.ts";
import { readHostStatus } from "./status.ts";
import { editTask } from "./task-edit.ts";
import { teamOf } from "./teams.ts";
import { eventsOf, line, startWithHost } from "./testing/index.ts";

const [TASKS, EFFECTIVE] = ["config/tasks.json", "config/effective-tasks.json"];
const start = (tasks) => startWithHost(onTestFinished, (host) => host.tasks(tasks));
const byId = async (company) =>
  Object.fromEntries((await listCrons(company.owner)).map((job) => [job.id, job]));
const listed = async (company) => {
  await company.readHost();
  return (await listCrons(company.owner)).flatMap((job) => (job.host.listed ? job.name : [])).sort();
};
const stub = (name, value) => {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
};

describe("the host's folder", () => {
  it("is BOT_HOME, or else the usual place that has a host", async () => {
    const home = tempDir(onTestFinished);
    stub("HOME", home);
    const [old, moved] = [path.join(home, ".jarvis"), path.join(home, "jarvis/runtime")];
    symlinkSync(path.join(home, "gone"), old);
    expect(await findHost({})).toEqual({ folder: old, found: false });
    expect(await checkHost({})).toEqual([]);
    new TestHost(onTestFinished, moved).tasks([]);
    expect(await findHost({})).toEqual({ folder: moved, found: true });
    mkdirSync(path.join(home, "gone"));
    expect(await findHost({})).toEqual({ folder: moved, found: true });
    new TestHost(onTestFinished, old).tasks([]);
    expect(await checkHost({})).toEqual({ level: "ok", message: old });
    expect(await checkHost({ BOT_HOME: path.join(home, "other") })).toMatchObject({ level: "note" });
  });

  it("is empty while it is missing, and can come and go", async () => {
    const { host, company } = await startWithHost(onTestFinished);
    expect(await readHostStatus(company.owner)).toMatchObject({
      folder: host.folder,
      found: false,
      fault: null,
    });
    expect([await eventsOf(company), existsSync(host.folder)]).toEqual([[], false]);
    host.tasks([{ id: "sync" }]);
    host.log(line(0, "sync", "SUCCESS"));
    expect(await listed(company)).toEqual(["sync"]);
    renameSync(host.folder, `${host.folder}-away`);
    expect(await listed(company)).toEqual([]);
    renameSync(`${host.folder}-away`, host.folder);
    expect(await listed(company)).toEqual(["sync"]);
    expect(await runsOf(company, "sync")).toHaveLength(1);
  });
});

describe("the task list", () => {
  it("shows each task as the host has it, and runs none", async () => {
    stub("TZ", "Asia/Seoul");
    const { company } = await start([
      {
        id: "disk-alert",
        name: "디스크 경고",
        schedule: "*/60\t* * * *",
        script: "~/x.sh",
        priority: "critical",
      },
      {
        id: "brief",
        name: null,
        schedule: "",
        prompt: "PRIVATE WORDS",
        event_trigger: "task.failed",
        team: "brand",
      },
      { id: "off", schedule: "0 9 * * 1", enabled: true, disabled: true, timeout: null, aliases: null },
      { id: "also-off", enabled: "false", disabled: false },
      { id: "odd", schedule: "61 * * * *", name: 7, timeout: "soon", aliases: [null, 3.5], enabled: null },
      ...[null, "text", { name: "no id" }, { id: "off", name: "second" }, { id: "new" }, { id: "a/b c" }],
    ]);
    const jobs = await byId(company);
    expect(Object.keys(jobs).sort()).toEqual([
      "a-b-c",
      "also-off",
      "brief",
      "disk-alert",
      "new-2",
      "odd",
      "off",
    ]);
    expect(jobs).toMatchObject({
      "disk-alert": {
        name: "디스크 경고",
        team: "infra",
        timeZone: "Asia/Seoul",
        nextAt: "2027-03-02T10:00:00.000Z",
      },
      brief: {
        name: "brief",
        team: "brand",
        schedule: null,
        host: { hasPrompt: true, eventTrigger: "task.failed" },
      },
      off: { name: "off", paused: true, nextAt: null },
      "also-off": { paused: true },
      odd: { paused: false, schedule: null, team: null, host: { scheduleFault: '"61" is not a minute' } },
    });
    expect(await readHostStatus(company.owner)).toMatchObject({
      fault: null,
      leftOut: [
        ...[6, 7, 8].map((n) => `Task ${n} in config/tasks.json has no usable id.`),
        'Task 9 in config/tasks.json has the id "off", as an earlier one does.',
      ],
    });
    await company.pass(DAY);
    expect(await company.system.db.cronRun.count()).toBe(0);
    expect(JSON.stringify(await company.system.db.cron.findMany())).not.toContain("PRIVATE");
  });

  it("guesses a team from whole words", () => {
    const texts = ["cost-monitor", "daily-mail", "weekly-metrics", "보안점검", "infra-cost", "ai"];
    expect(texts.map((text) => teamOf([null, text]))).toEqual([
      "finance",
      null,
      "growth",
      "audit",
      "infra",
      "ai",
    ]);
  });

  it("leaves an id that is taken to the job that has it", async () => {
    const { host, company } = await start([]);
    await addJob(company, { name: "Sync" });
    host.tasks([{ id: "sync" }]);
    host.log(line(0, "sync", "SUCCESS"));
    await company.readHost();
    expect(await byId(company)).toMatchObject({
      sync: { kind: "shell", state: "new" },
      "sync-2": { state: "ok" },
    });
  });

  it("adds the plugins' tasks, and shows an edit before the host has rebuilt its list", async () => {
    const { host, company } = await startWithHost(onTestFinished, (host) => {
      host.tasks([{ id: "a" }, { id: "b" }]);
      host.tasks([{ id: "a" }, { id: "b" }, { id: "plugin" }], EFFECTIVE);
      utimesSync(host.path(EFFECTIVE), 1, 1);
    });
    expect(await listed(company)).toEqual(["a", "b", "plugin"]);
    host.tasks([{ id: "a", name: "renamed" }]);
    expect(await listed(company)).toEqual(["plugin", "renamed"]);
    await company.restart();
    expect(await listed(company)).toEqual(["plugin", "renamed"]);

    host.write(EFFECTIVE, '{"tasks": [');
    host.tasks([{ id: "c" }]);
    expect(await listed(company)).toEqual(["c", "plugin"]);
    expect((await readHostStatus(company.owner)).fault.file).toBe(EFFECTIVE);
    host.tasks([{ id: "c" }, { id: "b" }], EFFECTIVE);
    utimesSync(host.path(TASKS), 1, 1);
    expect(await listed(company)).toEqual(["b", "c"]);
  });

  it("names a broken file's fault, and keeps the last good list and its aliases", async () => {
    const { host, company } = await start([{ id: "sync", aliases: ["old-sync"] }]);
    for (const [content, message] of [
      ['{"tasks": [\n  {"id": "a"}\n  {"id": "b"}\n]}', "It is not valid JSON: see line 3, column 3."],
      ['\uFEFF{"tasks": [\r\n{"id": oops}]}', "It is not valid JSON: see line 2, column 8."],
      ['{"tasks": [\n{"id": "a"},\n]}', "It is not valid JSON: see line 3, column 1."],
      ['[{"id": "a"}]', 'It must be an object with a list named "tasks".'],
      [Buffer.from('{"tasks": [{"id": "caf\xe9"}]}', "latin1"), "It is not saved as UTF-8."],
      ["", "It is empty."],
    ]) {
      host.write(TASKS, content);
      expect(await listed(company)).toEqual(["sync"]);
      expect((await readHostStatus(company.owner)).fault).toEqual({ file: TASKS, message });
    }
    await company.restart({}, () => host.log(line(0, "old-sync", "SUCCESS")));
    expect(await listed(company)).toEqual(["sync"]);
    expect(await runsOf(company, "sync")).toHaveLength(1);
    expect(await checkHost(company.system.env)).toMatchObject({ level: "problem" });

    host.write(TASKS, '\uFEFF{\r\n\t"tasks": [{"id": "mended"}]\r\n}\r\n');
    expect(await listed(company)).toEqual(["mended"]);
    expect((await readHostStatus(company.owner)).fault).toBeNull();
  });
});

describe("an edit", () => {
  const saved = (...lines) =>
    `\uFEFF${["{", '\t"tasks": [', "\t\t{", ...lines.map((text) => `\t\t\t${text}`), '\t\t}, {"id":"b","big":12345678901234567890}', "\t]", "}"].join("\r\n")}`;

  it("changes only its own keys, through a link, and keeps the file's mode", async () => {
    const { host, company } = await startWithHost(onTestFinished, (host) => {
      host.write(
        "kept/tasks.json",
        saved('"id": "a",', '"disabled": true,', '"enabled": true,', '"cost": 1.50'),
      );
      chmodSync(host.path("kept/tasks.json"), 0o664);
      host.write(EFFECTIVE, '{"tasks": [{"id": "a", "disabled": true}]}');
      symlinkSync(host.path("kept/tasks.json"), host.path(TASKS));
    });
    await Promise.all([
      pauseCron(company.owner, { id: "a", paused: false }),
      editCron(company.owner, { id: "a", name: 'The "$&" 작업', schedule: "0 9 * * 1" }),
    ]);
    expect(host.read(TASKS)).toBe(
      saved(
        '"id": "a",',
        '"enabled": true,',
        '"cost": 1.50,',
        '"name": "The \\"$&\\" 작업",',
        '"schedule": "0 9 * * 1"',
      ),
    );
    expect(await getCron(company.owner, { id: "a" })).toMatchObject({ paused: false, schedule: "0 9 * * 1" });
    expect([lstatSync(host.path(TASKS)).isSymbolicLink(), statSync(host.path(TASKS)).mode & 0o777]).toEqual([
      true,
      0o664,
    ]);
    expect(host.read(EFFECTIVE)).toBe('{"tasks": [{"id": "a", "disabled": true}]}');

    await pauseCron(company.owner, { id: "b", paused: true });
    await pauseCron(company.owner, { id: "b", paused: true });
    await editCron(company.owner, { id: "a", schedule: null });
    expect(host.read(TASKS)).toMatch(/"schedule": ""\r\n.*890,"enabled":false,"disabled":true}/);
    expect((await eventsOf(company)).filter((type) => type !== "cron.host_changed")).toEqual([
      "cron.resumed",
      "cron.edited",
      "cron.paused",
      "cron.edited",
    ]);
  });

  it("leaves alone a field that comes back as it was shown", async () => {
    const tasks = [{ id: "a", name: "long ".repeat(30), schedule: "61 * * * *" }];
    const { host, company } = await start(tasks);
    const { name, schedule } = await getCron(company.owner, { id: "a" });
    await editCron(company.owner, { id: "a", name, schedule });
    expect(JSON.parse(host.read(TASKS))).toEqual({ tasks });
  });

  it("removes a key that comes first, or twice", () => {
    const text = '{"tasks": [{ "disabled": true, "id": "a", "disabled": true }]}';
    expect(editTask(text, 0, { disabled: undefined })).toBe('{"tasks": [{ "id": "a" }]}');
  });

  it("is refused for a plugin's task, past the rate limit and for a broken file, and changes nothing", async () => {
    const { host, company } = await start([{ id: "a" }]);
    host.tasks([{ id: "plugin" }], EFFECTIVE);
    await company.readHost();
    const rename = (id, name) => editCron(company.owner, { id, name });
    await expect(rename("plugin", "x")).rejects.toMatchObject({ code: "not_in_task_file" });
    const good = host.read(TASKS);
    host.write(TASKS, "{");
    await expect(rename("a", "x")).rejects.toMatchObject({ code: "task_file_unusable" });
    expect(host.read(TASKS)).toBe("{");
    host.write(TASKS, good);
    for (let n = 1; n <= 10; n++) await rename("a", `Name ${n}`);
    await expect(rename("a", "x")).rejects.toMatchObject({ code: "too_many_edits" });
    expect(JSON.parse(host.read(TASKS)).tasks).toEqual([{ id: "a", name: "Name 10" }]);
  });
});

describe("Run now", () => {
  it("starts the host's runner once, in a group of its own, with the id and none of the server's secrets", async () => {
    stub("GROQ_API_KEY", "the-server's-own");
    const { host, company } = await start([{ id: "two words; $(false)" }]);
    const script = 'echo "$#|$1|$BOT_HOME|$GROQ_API_KEY|$(kill -0 -$$ && echo leader)" >> "$BOT_HOME/called"';
    host.write("bin/jarvis-cron.sh", `#!/bin/sh\n${script}\n`, 0o755);
    const request = { ...company.owner, once: { key: "k", request: "r" } };
    for (let sent = 0; sent < 2; sent++)
      expect(await runNow(request, { id: "two-words-false" })).toEqual({ runId: null });
    await vi.waitFor(() =>
      expect(host.read("called")).toBe(`1|two words; $(false)|${host.folder}||leader\n`),
    );
    expect(await eventsOf(company)).toEqual(["cron.host_changed", "cron.run_asked"]);
  });

  it("is refused without a runner that can start, and for an id that only the log knows", async () => {
    const { host, company } = await start([{ id: "a" }]);
    const refusal = (id) => runNow(company.owner, { id }).catch(({ code }) => code);
    expect(await refusal("a")).toBe("no_host_runner");
    host.write("bin/jarvis-cron.sh", `#!${host.path("no-such-shell")}\n`, 0o644);
    expect(await refusal("a")).toBe("no_host_runner");
    expect(await eventsOf(company)).not.toContain("cron.run_asked");
    chmodSync(host.path("bin/jarvis-cron.sh"), 0o755);
    expect(await refusal("a")).toBe("no_host_runner");
    host.log(line(0, "stranger", "SUCCESS"));
    await company.readHost();
    expect(await refusal("stranger")).toBe("not_in_task_file");
  });
});
