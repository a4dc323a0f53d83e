import { rmSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { fire, hire, hireInput } from "../agents/employment.ts";
import { concludeDebate, pauseDebate } from "../board/debate/controls.ts";
import { APPROVE, TestRepository, TestShop } from "../builds/testing/index.ts";
import { addJob, runToEnd } from "../crons/testing/index.ts";
import { addProject, addProjectInput } from "../projects/save.ts";
import { setTier } from "../scoring/tiers.ts";
import { createTask, createTaskInput } from "../tasks/create.ts";
import { isSceptic, speakerOf, TestCompany } from "../testing/index.ts";
import { readRecentCommits } from "./commits.ts";
import { readOffice } from "./state.ts";

const byRoom = (rooms, field) => Object.fromEntries(rooms.map((room) => [room.id, room[field]]));
const addTask = (company, fields) => createTask(company.owner, createTaskInput.parse(fields));

it("seats everyone with their team, and follows hiring, firing and promotion", async () => {
  const { owner } = await TestCompany.start(onTestFinished);
  expect(byRoom((await readOffice(owner)).rooms, "leadId")).toEqual({
    ...{ executive: "kim-seonhwi", sre: "infra-lead", strategy: "llm-critic", data: "record-lead" },
    ...{ qa: "audit-team", finance: "finance-lead", archive: "record-team", marketing: "brand-lead" },
    ...{ meeting: "board-synthesizer", talent: "career-lead", concierge: "board-synthesizer" },
    ...{ server: "infra-lead", cron: "infra-lead" },
  });

  const { id } = await hire(
    owner,
    hireInput.parse({ name: "Noa", role: "Tutor", team: "academy", lens: "x", brief: "x" }),
  );
  for (const id of ["audit-team", "record-lead"]) await fire(owner, { id });
  await setTier(owner, { id: "devops-team", tier: "executives" });
  const { rooms, agents } = await readOffice(owner);
  expect(byRoom(rooms, "leadId")).toMatchObject({
    ...{ qa: null, data: "record-team", archive: null, sre: "devops-team", cron: "devops-team" },
  });
  expect(agents.at(-1)).toEqual({ id, name: "Noa", role: "Tutor", room: "talent", condition: "fine" });
  expect(agents.map(({ id }) => id)).not.toContain("audit-team");
});

it("counts a failing job in its team's room and in the cron centre", async () => {
  const company = await TestCompany.start(onTestFinished);
  for (const [name, team, command] of [
    ["A", "finance", "false"],
    ["B", null, "false"],
    ["C", "brand", "true"],
  ])
    await runToEnd(company, await addJob(company, { name, team, spec: { command } }));
  const { rooms } = await readOffice(company.owner);
  expect(
    byRoom(
      rooms.filter((room) => room.failingJobs),
      "failingJobs",
    ),
  ).toEqual({ finance: 1, cron: 2 });
});

it("shows each seat's real position, with the rounds that are being argued first", async () => {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = (call) =>
    isSceptic(call)
      ? { error: { status: 400, message: "No" } }
      : { fields: { choice: "B", stance: "support", position: "Cheaper." } };
  const drafted = await company.post({
    title: "Which host?",
    content: "Option A: Stay\nOption B: Move to Hetzner",
  });
  await company.idle();
  await pauseDebate(company.owner, { postId: drafted });
  company.model.reply = () => new Promise(() => undefined);
  const [older, newer] = [await company.post({ title: "Older" }), await company.post({ title: "Newer" })];
  await company.post({ type: "note" });

  const { debates } = await readOffice(company.owner);
  expect(debates.map(({ postId, stage, paused }) => [postId, stage, paused])).toEqual([
    [newer, "openings", false],
    [older, "openings", false],
    [drafted, "drafted", true],
  ]);
  expect(
    debates[2].seats.map(({ stance, choice, position, absent }) => [stance, choice, position, absent]).sort(),
  ).toEqual([
    [null, null, null, true],
    ...Array(4).fill(["support", { id: "B", text: "Move to Hetzner" }, "Cheaper.", false]),
  ]);

  await pauseDebate(company.owner, { postId: newer });
  expect((await readOffice(company.owner)).debates.map(({ postId }) => postId)).toEqual([
    older,
    newer,
    drafted,
  ]);
});

it("deals a resolution's tasks out among those who backed it, and never to the fired", async () => {
  const company = await TestCompany.start(onTestFinished);
  const tasks = [1, 2, 3, 4].map((n) => ({
    title: `Task ${n}`,
    detail: "Do it.",
    doneWhen: "Done.",
    priority: "low",
  }));
  company.model.reply = (call) => ({
    fields:
      call.step === "resolution"
        ? { verdict: "adopt", tasks }
        : { stance: isSceptic(call) ? "oppose" : "support" },
  });
  const postId = await company.post();
  await company.idle();
  await concludeDebate(company.owner, { postId });
  await company.idle();
  const backers = company.model
    .callsFor("opening")
    .filter((call) => !isSceptic(call))
    .map(speakerOf);
  const agents = async () => (await readOffice(company.owner)).waiting.map(({ agentId }) => agentId);
  expect((await agents()).sort()).toEqual(backers.toSorted());

  await fire(company.owner, { id: backers[0] });
  expect(new Set(await agents())).toEqual(new Set(backers.slice(1)));
});

it("queues the oldest 50 tasks, each with its assignee or else someone from SRE", async () => {
  const company = await TestCompany.start(onTestFinished);
  await addTask(company, { title: "First", assignee: "brand-team" });
  await addTask(company, {
    id: "elsewhere",
    title: "Elsewhere",
    assignee: "data-team",
    status: "in_progress",
  });
  for (let n = 0; n < 51; n++) await addTask(company, { title: `Task ${n}`, assignee: "nobody" });
  const { waiting, waitingTotal, working } = await readOffice(company.owner);
  expect([waiting.length, waitingTotal]).toEqual([50, 52]);
  expect(waiting[0]).toMatchObject({ title: "First", agentId: "brand-team", kind: "approval" });
  expect(new Set(waiting.slice(1).map(({ agentId }) => agentId))).toEqual(
    new Set(["infra-lead", "infra-team", "devops-team"]),
  );
  expect(working).toEqual([{ taskId: "elsewhere", title: "Elsewhere", agentId: "data-team", step: null }]);
});

it("follows a build from its builder to QA's lead, and then to the owner's door", async () => {
  // The reviewer waits too, at the door that its prompt names.
  const review = `eval "$(sed -n 's/^review: //p' | head -1)"; ${APPROVE}`;
  const shop = await TestShop.start(onTestFinished, { review });
  const [building, reviewing] = [shop.repository.door("one"), shop.repository.door("two")];
  const shell = `${building.waits}; echo x > x\nreview: ${reviewing.waits}`;
  const taskId = await shop.approve("Add x", shell, { assignee: "brand-team" });
  const sees = (state) =>
    vi.waitFor(async () => expect(await readOffice(shop.company.owner)).toMatchObject(state), 20_000);

  await sees({ working: [{ taskId, agentId: "brand-team", step: "implement" }], waiting: [] });
  building.open();
  await sees({ working: [{ taskId, agentId: "audit-team", step: "review" }] });
  reviewing.open();
  await sees({ working: [], waiting: [{ taskId, agentId: "brand-team", kind: "build" }], waitingTotal: 1 });
});

it("lists the projects' latest commits, and names a repository that cannot be read", async () => {
  const { company, repository } = await TestShop.start(onTestFinished);
  const gone = new TestRepository(onTestFinished);
  const agent = { kind: "command", implement: ["true"], review: ["true"] };
  await addProject(company.owner, addProjectInput.parse({ name: "Gone", path: gone.path, agent }));
  rmSync(gone.path, { recursive: true });
  for (let n = 1; n <= 10; n++) repository.git("commit", "--allow-empty", "-m", `Change\t${n}`);

  const { commits, unreadable } = await readRecentCommits(company.owner);
  expect(commits.map(({ subject }) => subject)).toEqual(
    [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((n) => `Change ${n}`),
  );
  expect(commits[0]).toMatchObject({
    commit: repository.git("rev-parse", "HEAD"),
    project: { name: "Shop" },
  });
  expect(unreadable).toMatchObject([{ name: "Gone" }]);
});
