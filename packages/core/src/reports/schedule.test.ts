import { expect, it, onTestFinished } from "vitest";
import { deletePost } from "../board/edit-post.ts";
import { DAY } from "../clock.ts";
import { backUp } from "../data/back-up.ts";
import { restore } from "../data/restore.ts";
import { updateSettings } from "../settings/settings.ts";
import { configureReports, readReportSchedule } from "./schedule.ts";
import { finish, passTo, report, startCompany } from "./testing/index.ts";
import { listReports } from "./view.ts";

const made = async ({ owner }) => (await listReports(owner, { limit: 100 })).items.reverse();
const titles = async (company) => (await made(company)).map(({ title }) => title);

it("is off until it is switched on, and again once it is switched off", async () => {
  const company = await startCompany(onTestFinished);
  await company.pass(40 * DAY);
  await configureReports(company.owner, { on: { daily: true } });
  await company.pass(DAY);
  await configureReports(company.owner, { on: { daily: false } });
  await company.pass(40 * DAY);
  expect(await titles(company)).toEqual(["Daily report, 2027-04-11"]);
  expect((await readReportSchedule(company.owner)).next).toEqual({
    daily: null,
    weekly: null,
    monthly: null,
  });
});

it("keeps the owner's hour across a change of the clocks", async () => {
  const company = await startCompany(onTestFinished);
  await updateSettings(company.owner, { timeZone: "Europe/Berlin" });
  await passTo(company, "2027-03-26T12:00Z");
  await configureReports(company.owner, { on: { daily: true, weekly: true, monthly: true }, hour: 2 });
  await passTo(company, "2027-03-29T12:00Z");
  expect((await made(company)).map(({ title, createdAt }) => `${createdAt.slice(5, 16)} ${title}`)).toEqual([
    "03-27T01:00 Daily report, 2027-03-26",
    "03-28T01:00 Daily report, 2027-03-27",
    "03-29T00:00 Daily report, 2027-03-28",
    "03-29T00:00 Weekly report, 2027-03-22 to 2027-03-28",
  ]);
  expect((await readReportSchedule(company.owner)).next.monthly).toBe("2027-04-01T00:00:00.000Z");
});

it("catches up on the last three of each kind after downtime, and goes on", async () => {
  const company = await startCompany(onTestFinished);
  await configureReports(company.owner, { on: { daily: true, monthly: true } });
  await company.restart({}, () => company.clock.moveTo(Date.parse("2027-04-10T12:00Z")));
  await company.pass(DAY);
  expect(await titles(company)).toEqual([
    ...["07", "08", "09"].map((day) => `Daily report, 2027-04-${day}`),
    "Monthly report, 2027-03",
    "Daily report, 2027-04-10",
  ]);
});

it("completes a partial report, repeats none, brings back no deleted one, and asks no model about an idle day", async () => {
  const company = await startCompany(onTestFinished, { providers: ["groq"] });
  await configureReports(company.owner, { on: { daily: true } });
  const { postId } = await report(company, { day: "2027-03-02" }, company.key);
  await finish(company, "Late");
  await passTo(company, "2027-03-04T01:00Z");
  await report(company);
  await company.pass(2 * DAY);
  expect(await titles(company)).toEqual(["02", "03", "04"].map((day) => `Daily report, 2027-03-${day}`));
  expect((await made(company))[0]).toMatchObject({
    id: postId,
    report: { figures: { tasksDone: { total: 1 } } },
  });
  expect(company.model.calls).toHaveLength(3);

  await deletePost(company.owner, { postId: (await made(company))[2].id });
  await company.restart();
  await configureReports(company.owner, { on: { daily: true }, hour: 0 });
  await company.idle();
  expect(await titles(company)).toEqual(["02", "03", "05"].map((day) => `Daily report, 2027-03-${day}`));
});

it("follows a change of the time zone", async () => {
  const company = await startCompany(onTestFinished);
  await configureReports(company.owner, { on: { daily: true } });
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  await company.pass(DAY);
  expect(await made(company)).toMatchObject([{ createdAt: "2027-03-02T22:00:00.000Z" }]);
});

it("does not make again, from a backup that knows nothing of those days, the reports that came after it", async () => {
  const company = await startCompany(onTestFinished);
  const { env } = company.system;
  await configureReports(company.owner, { on: { daily: true } });
  const { file } = await backUp({ dataDir: env.DATA_DIR, kind: "manual", now: company.clock.now() });
  await company.pass(2 * DAY);
  await company.restart({}, () => restore(env, { file }, company.clock));
  await company.pass(DAY);
  expect(await titles(company)).toEqual(["Daily report, 2027-03-04"]);
});
