// What the domains really do, and what a channel says of it.
import { Notes } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { decideRecommendation, listRecommendations } from "../advisor/advice/recommendations.ts";
import { advise } from "../advisor/advice/run.ts";
import { TestBooks } from "../advisor/testing/index.ts";
import { sendPersonas } from "../agents/proposals.ts";
import { configureAutoPoster } from "../auto-post/auto-poster.ts";
import { saveTopic } from "../auto-post/topics.ts";
import { editPost } from "../board/edit-post.ts";
import { mergeBuild } from "../builds/say.ts";
import { TestShop } from "../builds/testing/index.ts";
import { DAY, HOUR, MINUTE } from "../clock.ts";
import { recordHealth } from "../crons/record.ts";
import { addJob, runToEnd } from "../crons/testing/index.ts";
import { fullBoard } from "../import/testing/full-board.ts";
import { importInto } from "../import/testing/importing.ts";
import { makeReport, recountReport } from "../reports/make.ts";
import { configureReports } from "../reports/schedule.ts";
import { finish } from "../reports/testing/index.ts";
import { loadSample } from "../sample/sample.ts";
import { setTier } from "../scoring/tiers.ts";
import { updateSettings } from "../settings/settings.ts";
import { addSkill, addSkillInput } from "../skills/save.ts";
import { approveTasks, rejectTasks } from "../tasks/decide.ts";
import { write } from "../write.ts";
import { SITE, TestChannel } from "./testing/index.ts";

const start = (options, fields) => TestChannel.start(onTestFinished, "slack", options, fields);
const headings = ({ texts }) =>
  texts.flatMap((text) => text.split("\n\n").map((line) => line.split("\n")[0]));

it("tells of a draft once however often it is rewritten, and then of its tasks", async () => {
  const { company, service } = await start();
  const postId = await company.post({ title: "Prices", content: "- [ ] Ask five customers" });
  await company.pass(MINUTE);
  await editPost(company.owner, { postId, content: "- [ ] Ask ten customers" });
  await company.pass(2 * DAY);
  expect(headings(service)).toEqual([
    "A resolution is drafted: Prices",
    "Task to approve: Ask ten customers",
  ]);
  expect(service.texts[0]).toContain(`${SITE}/posts/${postId}`);
});

it("tells of a check-back when its day comes, and of a debate that is held", async () => {
  const { company, service } = await start({ providers: ["groq"] });
  await company.post({ title: "Prices" });
  await company.pass(400 * DAY);
  await updateSettings(company.owner, { keyDailyDebates: 0 });
  await company.post({ title: "Costs" }, company.key);
  await company.pass(MINUTE);
  expect(headings(service)).toEqual(
    expect.arrayContaining(["Time to check back: Prices", "A post waits for its debate: Costs"]),
  );
});

it("tells of proposals from a key", async () => {
  const { company, service } = await start();
  await setTier(company.key, { id: "infra-lead", tier: "probation" });
  await sendPersonas(company.key, { personas: [{ id: "newcomer", name: "Nia", brief: "Asks why." }] });
  await company.pass(MINUTE);
  expect(headings(service)).toEqual([
    expect.stringMatching(/^A change of tier is proposed: /),
    "A persona is proposed: Nia",
  ]);
});

it("tells of a build that is approved, parked, merged or failed", async () => {
  const shop = await TestShop.start(onTestFinished);
  const { company, service } = await TestChannel.add(onTestFinished, shop.company, "slack");
  const id = await shop.approve("Greet", "echo hello > hello.txt");
  await company.pass(MINUTE);
  const { buildId, headCommit } = await shop.build(id);
  await mergeBuild(company.owner, { buildId, headCommit });
  await company.pass(MINUTE);
  await shop.approve("Idle", "true");
  await company.pass(2 * MINUTE);
  expect(headings(service)).toEqual([
    "A change awaits your review: Greet",
    "Task approved: Greet",
    "Task merged: Greet",
    "Task approved: Idle",
    "Build failed: Idle",
  ]);
});

it("makes one message of a provider's refusal and all the work that it fails", async () => {
  const { company, service } = await start({ providers: ["groq"], env: { GROQ_API_KEY: "a-wrong-key" } });
  await company.post({ title: "Prices" });
  await company.pass(5 * MINUTE);
  expect(service.messages).toHaveLength(1);
  expect(headings(service)).toEqual(["A model provider refuses calls: Groq", "Work failed: Prices"]);
});

it("tells of a cap once a day, whether a debate or a scheduled prompt meets it", async () => {
  const { company, service } = await start(
    { providers: ["groq"], env: { DAILY_CAP_USD: "0" } },
    { topics: ["cap"] },
  );
  await runToEnd(
    company,
    await addJob(company, { spec: { kind: "prompt", agentId: "infra-lead", prompt: "Any news?" } }),
  );
  await company.pass(HOUR);
  expect(service.messages).toHaveLength(1);
  await company.post();
  await company.pass(HOUR);
  expect(service.texts).toEqual([`The daily spending cap is reached\n${SITE}/settings`]);
  await company.pass(DAY);
  await company.post({ title: "Another" });
  await company.pass(HOUR);
  expect(service.messages).toHaveLength(2);
  expect(await company.system.db.event.count({ where: { type: "model.capped" } })).toBe(2);
});

it("sends a report when it is made and when the schedule completes it, and not when it is counted again", async () => {
  const { company, service } = await start({ providers: ["groq"] }, { topics: ["report"] });
  await finish(company, "Export invoices");
  await configureReports(company.owner, { on: { daily: true } });
  const { postId } = await makeReport(company.owner, { kind: "daily", day: "2027-03-02" });
  for (const wait of [MINUTE, DAY]) {
    await company.pass(wait);
    await recountReport(company.owner, { postId });
    await company.restart();
  }
  await company.pass(MINUTE);
  const link = `${SITE}/posts/${postId}`;
  expect(service.texts.map((text) => text.replace(/<?\$[\d.]+/, "$"))).toEqual([
    `Report: Daily report, 2027-03-02 (so far)\n↳ Tasks finished 1 (+1)\n${link}`,
    `Report: Daily report, 2027-03-02\n↳ Tasks finished 1 (+1) · Model spend $\n${link}`,
  ]);
});

it("tells of the advisor's recommendations, and nothing of the owner's decisions on them", async () => {
  const books = await TestBooks.start(onTestFinished, { providers: [], env: { PUBLIC_URL: SITE } });
  const { company, service } = await TestChannel.add(onTestFinished, books.company, "slack");
  await books.import("Invoice,Customer,Date,Total,Amount paid\n1,Elm,2026-09-01,800.00,0");
  await advise(company.owner, {});
  await company.pass(MINUTE);
  const { items } = await listRecommendations(company.owner, { decided: false, limit: 50 });
  await decideRecommendation(company.owner, { seq: items[0].seq, status: "approved" });
  await decideRecommendation(company.owner, { seq: items[1].seq, status: "rejected" });
  await company.pass(DAY);
  expect(service.texts).toEqual([`The advisor has recommendations: ${items.length}\n${SITE}/advisor`]);
});

it("tells of the builds' budget once, however many builds wait for it", async () => {
  const { company, service } = await start();
  for (const title of ["a", "b"]) {
    await write(company.system, async (w) =>
      w.emit("build.waiting", `task:${title}`, { title, reason: "budget" }),
    );
    await company.pass(HOUR);
  }
  expect(headings(service)).toEqual(["The daily budget for builds is reached"]);
});

it("tells of a skill whose server fails, and of an auto-poster that has used its last topic", async () => {
  const { company, service } = await start({}, { topics: ["needs_you"] });
  const notes = new Notes(onTestFinished);
  const server = { kind: "http", address: await notes.listen() };
  notes.instead = (res) => res.writeHead(401).end();
  await addSkill(company.owner, addSkillInput.parse({ name: "Notes", server, agentIds: [] }));
  await saveTopic(company.owner, { title: "The last one", content: "", type: "discussion" });
  await configureAutoPoster(company.owner, { on: true, language: "en" });
  await company.pass(HOUR);
  expect(service.texts.join("\n\n").split("\n\n")).toEqual(
    expect.arrayContaining([
      `A skill's server has failed: Notes\n${SITE}/settings#skills`,
      `The auto-poster has run out of topics\n${SITE}/settings#auto-poster`,
    ]),
  );
});

it("says nothing of what was dealt with in the meantime, or of a topic that is not chosen", async () => {
  const channel = await start({}, { topics: ["needs_you"], language: "ko" });
  const { company, service } = channel;
  await approveTasks(company.owner, { tasks: [{ id: await channel.propose("Approved") }] });
  await rejectTasks(company.owner, { tasks: [{ id: await channel.propose("Rejected") }] });
  await channel.propose("가격 인상");
  await company.pass(HOUR);
  expect(headings(service)).toEqual(["승인할 작업: 가격 인상"]);
});

it("replays no history: not for a new channel, an import, the sample or a host's old log", async () => {
  const first = await start();
  const { company } = first;
  await first.propose("Before");
  const { service } = await TestChannel.add(onTestFinished, company, "discord");
  await loadSample(company.owner);
  await importInto(onTestFinished, company, fullBoard());
  const old = { id: await addJob(company), name: "Old" };
  await write(company.system, (w) =>
    recordHealth(w, old, { recovered: false, failures: 9, since: "2027-01-01T00:00:00.000Z" }),
  );
  await first.propose("After");
  await company.pass(5 * MINUTE);
  expect(headings(service)).toEqual(["Task to approve: After"]);
});

it("says nothing of the sample company when its open debate closes", async () => {
  const { company, service } = await start();
  await loadSample(company.owner);
  await company.pass(100 * DAY);
  expect(await company.system.db.event.count({ where: { type: "task.proposed" } })).toBeGreaterThan(0);
  expect(headings(service)).toEqual([]);
});
