import { expect, it, onTestFinished } from "vitest";
import { concludeDebate } from "../../board/debate/controls.ts";
import { DAY, HOUR } from "../../clock.ts";
import { addJob, runToEnd } from "../../crons/testing/index.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { updateSettings } from "../../settings/settings.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { TestCompany } from "../../testing/index.ts";
import { askForBriefing, readBriefing } from "./summary.ts";

async function start(options) {
  const company = await TestCompany.start(onTestFinished, options);
  const read = (room, as = company.owner) => readBriefing(as, { room, language: "en" });
  const open = async (room, language = "en") => {
    await Promise.all([1, 2].map(() => askForBriefing(company.owner, { room, language })));
    await company.idle();
    return readBriefing(company.owner, { room, language });
  };
  const addTask = (title, assignee) => createTask(company.owner, createTaskInput.parse({ title, assignee }));
  return { company, calls: company.model.calls, read, open, addTask };
}

it("tells each room its own jobs and tasks, with no model", async () => {
  const { company, open, addTask } = await start({ providers: [] });
  await runToEnd(
    company,
    await addJob(company, { name: "Invoices", team: "finance", spec: { command: "echo No bank; exit 3" } }),
  );
  await addJob(company, { name: "Newsletter", team: "brand" });
  await addTask("Close the books", "finance-team");
  await addTask("New logo", "brand-lead");

  expect(await open("finance")).toMatchObject({
    lead: { id: "finance-lead" },
    jobs: { total: 1, failing: 1 },
    failingJobs: [{ name: "Invoices", run: { exitCode: 3, message: "No bank" } }],
    tasks: [{ title: "Close the books", agentId: "finance-team" }],
    spend: { chat: { used: 0, cap: 2 } },
    summary: null,
  });
  expect(await open("executive")).toMatchObject({ jobs: { total: 2 }, tasks: [{}, {}] });
});

it("gives a debate, and then its decision, to the rooms that sat on the panel", async () => {
  const { company, read } = await start();
  const postId = await company.post();
  const seated = (await company.settled(postId)).debate.seats.map(({ agentId }) => agentId);
  const rooms = await Promise.all(
    ["sre", "strategy", "data", "qa", "finance", "marketing", "talent"].map((room) => read(room)),
  );
  const sat = rooms.map(({ members }) => members.some(({ id }) => seated.includes(id)));
  expect(new Set(sat)).toEqual(new Set([true, false]));
  expect(rooms.map(({ debates }) => debates.length > 0)).toEqual(sat);

  await concludeDebate(company.owner, { postId });
  await company.idle();
  const after = await Promise.all(rooms.map(({ room }) => read(room)));
  expect(after.map(({ decisions }) => decisions.length > 0)).toEqual(sat);
  expect(await read("archive")).toMatchObject({ decisions: [{ postId }], debates: [] });
});

it("pays for a summary once, whatever the clock, the runs and its own cost do, until the facts change", async () => {
  const { company, calls, read, open, addTask } = await start();
  const job = await addJob(company, { team: "finance", spec: { command: "date +%s.$$; false" } });
  await runToEnd(company, job);
  expect([(await read("finance")).summary, calls.length]).toEqual([null, 0]);
  expect((await open("finance")).summary).toMatchObject({ text: "Ready.", stale: false, pending: false });

  await company.pass(DAY + HOUR);
  await runToEnd(company, job);
  await open("finance");
  expect(calls).toHaveLength(1);

  await addTask("Close the books", "finance-lead");
  expect((await read("finance")).summary).toMatchObject({ text: "Ready.", stale: true });
  expect((await open("finance")).summary.stale).toBe(false);
  expect(calls.map(({ user }) => user.includes("Close the books"))).toEqual([false, true]);
  await open("finance", "ko");
  expect(calls[2].system).toContain("Korean");
});

it("asks nothing about a room that has nothing to tell", async () => {
  const { calls, open } = await start();
  expect([(await open("marketing")).summary, calls.length]).toEqual([null, 0]);
});

it("fails in the room at a cap, and tries again only when the room is opened again", async () => {
  const { company, calls, open } = await start();
  await updateSettings(company.owner, { dailyCapUsd: 0 });
  expect((await open("finance")).summary).toMatchObject({
    pending: false,
    problem: { reason: "cap_too_low" },
  });
  expect((await readNeedsYou(company.owner)).troubles).toEqual([]);
  await updateSettings(company.owner, { dailyCapUsd: 5 });
  await company.pass(2 * DAY);
  expect(calls).toEqual([]);
  expect((await open("finance")).summary).toMatchObject({ text: "Ready.", problem: null });
});

it("keeps load and spend from a key, and the summaries that were written from them", async () => {
  const { company, read, open, addTask } = await start();
  await addTask("New logo", "brand-lead");
  for (const room of ["server", "finance"]) {
    expect((await open(room)).summary.text).toBe("Ready.");
    expect(await read(room, company.key)).toMatchObject({ load: null, spend: null, summary: null });
  }
  await open("marketing");
  expect((await read("marketing", company.key)).summary).toMatchObject({ text: "Ready.", stale: false });
});
