import { expect, it, onTestFinished } from "vitest";
import { readAutoPoster } from "../../auto-post/auto-poster.ts";
import { DAY, HOUR, MINUTE } from "../../clock.ts";
import { updateSettings } from "../../settings/settings.ts";
import { getTask } from "../../tasks/list.ts";
import { TestCompany } from "../../testing/index.ts";
import { write } from "../../write.ts";
import { recordWhole } from "../record.ts";
import { addJob, runToEnd } from "../testing/index.ts";
import { recordPing } from "../watch/ping.ts";
import { diagnose, readDiagnosis } from "./diagnose.ts";
import { escalate } from "./escalate.ts";
import { findFaults } from "./findings.ts";

const FULL = "tar: backup.tar: No space left on device";

async function diagnosed(company, input) {
  const ref = await diagnose(company.owner, input);
  await company.idle();
  return readDiagnosis(company.owner, ref);
}

it.each([
  [FULL, 2, ["disk_full"]],
  ["/bin/sh: 1: pg_dump: not found", 127, ["command_not_found"]],
  ["/usr/bin/env: ‘node’: No such file or directory", 127, ["command_not_found"]],
  ["/usr/bin/env: ‘bash\\r’: No such file or directory", 127, ["line_endings"]],
  ["/bin/sh: 1: source: not found", 127, ["needs_bash"]],
  ["git@example.test: Permission denied (publickey).", 128, ["ssh_key"]],
  ["ModuleNotFoundError: No module named 'requests'", 1, ["missing_module"]],
  ["FileNotFoundError: [Errno 2] No such file or directory: 'in.csv'", 1, ["missing_file"]],
  ["Error: getaddrinfo ENOTFOUND api.example.test", 1, ["name_lookup"]],
  ["curl: (22) The requested URL returned error: 401", 22, ["credentials"]],
  ["connect ECONNREFUSED 127.0.0.1:5432\nHTTP 503", 1, ["server_error", "connection"]],
  ["", 137, ["memory"]],
  ["processed 401 rows in 503 ms, 429 to go", 1, ["unknown"]],
])("reads %j with exit code %i", (log, exitCode, ids) => {
  expect(findFaults({ cause: "exit", exitCode, message: "" }, log).map(({ id }) => id)).toEqual(ids);
});

it("goes from a failure to one task that awaits approval, with no model", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const command = `echo '\`\`\`'; echo '# Not a heading'; echo '${FULL}' >&2; exit 2`;
  const id = await addJob(company, { name: "Nightly [backup]", spec: { command } });
  await expect(diagnose(company.owner, { id })).rejects.toMatchObject({ code: "nothing_failed" });
  const { id: runId } = await runToEnd(company, id);
  await expect(escalate(company.owner, { runId, to: "task" })).rejects.toMatchObject({
    code: "not_diagnosed",
  });
  expect(await diagnosed(company, { id })).toMatchObject({
    model: "none",
    findings: [{ id: "disk_full", line: FULL }],
  });

  const made = await escalate(company.owner, { runId, to: "task" });
  expect(await escalate(company.owner, { runId, to: "task" })).toEqual(made);
  const task = await getTask(company.owner, made);
  expect(task).toMatchObject({ status: "awaiting_approval", title: "Fix the failing job: Nightly [backup]" });
  expect(task.detail).toContain(
    `[Nightly \\[backup\\]](/crons/nightly-backup?run=${runId}) failed at 2027-03-02 09:00 UTC`,
  );
  expect(task.detail).toContain("The disk is full.");
  expect(task.detail).toContain(`\`\`\`\`text\n\`\`\`\n# Not a heading\n${FULL}\n\`\`\`\``);
});

it("asks a model once, without secrets, and keeps only the quotes that are in the log", async () => {
  const company = await TestCompany.start(onTestFinished);
  const causes = [
    { cause: "The disk is full.", quote: "No space  left" },
    { cause: "Gremlins.", quote: "gremlins seen" },
  ];
  company.model.reply = () => ({ fields: { causes, fix: "Delete old backups." } });
  const command = `: mysqldump -pHunter22 shop; : sshpass -p Hunter22 ssh; echo + redis-cli -a Hunter22; echo "$PIN api_key: abcd1234"; echo '${FULL}'; false`;
  const id = await addJob(company, { secrets: [{ name: "PIN", value: "8642" }], spec: { command } });
  await runToEnd(company, id);
  await diagnosed(company, { id });
  expect(await diagnosed(company, { id })).toMatchObject({
    model: "done",
    advice: { causes: [{ quote: "No space left" }, { quote: null }], fix: "Delete old backups." },
  });
  expect(company.model.calls).toHaveLength(1);
  expect(company.model.calls[0].user).toContain(FULL);
  expect(company.model.calls[0].user).not.toMatch(/Hunter22|8642|abcd1234/);
});

it("looks again when a late ping has brought a run's log", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const id = await addJob(company, { spec: { kind: "ping" } });
  await recordPing(company.system, { id, signal: "start", rid: "a", body: Buffer.alloc(0) });
  await company.pass(HOUR);
  expect((await diagnosed(company, { id })).findings).toMatchObject([{ id: "unfinished" }]);
  await company.pass(MINUTE);
  await recordPing(company.system, { id, signal: 2, rid: "a", body: Buffer.from(FULL) });
  expect((await diagnosed(company, { id })).findings).toMatchObject([{ id: "disk_full" }]);
});

it("keeps the findings when the model fails, and asks again when told to", async () => {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = () => ({ error: { status: 401, message: "Invalid API Key" } });
  const { id: runId } = await runToEnd(
    company,
    await addJob(company, { spec: { command: "no-such-program" } }),
  );
  expect(await diagnosed(company, { runId })).toMatchObject({
    ...{ model: "failed", problem: { reason: "wrong_key" } },
    findings: [{ id: "command_not_found" }],
  });
  company.model.reply = () => ({});
  expect(await diagnosed(company, { runId })).toMatchObject({ model: "done", problem: null });
});

it("asks a model 10 times a minute and 100 a day, and past that still gives the findings", async () => {
  const company = await TestCompany.start(onTestFinished);
  const cron = { id: await addJob(company), name: "Export" };
  const another = async () => {
    const run = await write(company.system, (w) =>
      recordWhole(w, cron, { trigger: "manual" }, { status: "failed" }),
    );
    return diagnosed(company, { runId: run.id });
  };
  for (let minute = 0; minute < 10; minute++) {
    for (let i = 0; i < 10; i++) await another();
    expect(await another()).toMatchObject({ model: "limited", findings: [{ id: "unknown" }] });
    await company.pass(MINUTE);
  }
  expect((await another()).model).toBe("limited");
  expect(company.model.calls).toHaveLength(100);
  await company.pass(DAY);
  expect((await another()).model).toBe("done");
});

it("opens a risk post that is debated, and that guests are not shown", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  await updateSettings(company.owner, { shareNew: true });
  const id = await addJob(company, { name: "야간 백업", spec: { command: `echo '${FULL}'; false` } });
  const { id: runId } = await runToEnd(company, id);
  await diagnosed(company, { runId });
  const post = await company.settled((await escalate(company.owner, { runId, to: "post" })).id);
  expect(post).toMatchObject({ type: "risk", content: expect.stringContaining("디스크가 가득") });
  expect(post.debate.stage).toBe("drafted");
  expect((await company.system.db.post.findFirstOrThrow()).sharing).toBe("none");
});

it("offers the auto-poster a job that has failed three times, unless the owner has already acted", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const id = await addJob(company, { schedule: "hourly", spec: { command: "false" } });
  const next = async () => (await readAutoPoster(company.owner)).next;
  await company.pass(2 * HOUR);
  expect(await next()).toBeNull();
  await company.pass(HOUR);
  expect(await next()).toBe("Mend or retire the job: Nightly export, failing since 2027-03-02");
  await escalate(company.owner, { ...(await diagnose(company.owner, { id })), to: "task" });
  expect(await next()).toBeNull();
});
