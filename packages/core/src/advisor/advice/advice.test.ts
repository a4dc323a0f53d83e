import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { DAY } from "../../clock.ts";
import { readNeedsYou } from "../../inbox/needs-you.ts";
import { TestMemory } from "../../memory/testing/index.ts";
import { updateSettings } from "../../settings/settings.ts";
import { speakerOf } from "../../testing/index.ts";
import { readFigures } from "../recount.ts";
import { TestBooks } from "../testing/index.ts";
import { undoUpload } from "../undo.ts";
import { readAdvisor } from "../view.ts";
import { findUnknownAmounts } from "./check.ts";
import { decideRecommendation, listRecommendations } from "./recommendations.ts";
import { advise } from "./run.ts";

const INVOICES = `Invoice,Customer,Date,Total,Amount paid
1,Studio 1500,2026-09-01,12345.67,0
2,Elm,2027-02-20,800.00,300.00
3,Hana,2027-02-20,₩125000000,0`;
const EXPENSES = "Date,Supplier,Category,Amount\n2026-11-01,Yard,Wood,400.00\n2027-02-01,Yard,Wood,950.00";
const ADVICE = {
  title: "Call them",
  reason: "They owe $12,345.67.",
  action: "Offer $900 off.",
  risk: "high",
};

async function start(options) {
  const books = await TestBooks.start(onTestFinished, options);
  const { company } = books;
  await books.import(INVOICES, { answers: { currency: "USD" } });
  await books.import(EXPENSES);
  const pending = async () => (await listRecommendations(company.owner, { decided: false, limit: 50 })).items;
  const run = async (input = {}) => (await advise(company.owner, input), await company.idle(), pending());
  const events = () => company.system.db.event.findMany({ orderBy: { id: "asc" } });
  return { books, company, pending, run, events };
}

it("goes by labelled rules with no model, and lets nothing pile up or come back", async () => {
  const { company, run, events } = await start({ providers: [] });
  const first = await run();
  expect(first).toMatchObject([
    {
      title: "Chase Studio 1500",
      reason: "Studio 1500 owes $12,345.67 that is overdue, by up to 152 days.",
      risk: "high",
    },
    { reason: "In the last 90 days $300.00 came in and $950.00 went out, which is $650.00 more." },
    { title: "Send reminders for overdue invoices" },
    { title: "Limit your credit to Studio 1500" },
    { title: "Look into the rise in Wood", risk: "low" },
  ]);
  expect(first.map(({ agentId, flagged }) => [agentId, flagged])).toEqual(Array(5).fill([null, []]));
  expect((await events()).at(-1)).toMatchObject({ type: "advisor.advised", payload: { count: 5 } });
  expect(await run()).toEqual(first);

  await decideRecommendation(company.owner, { seq: first[0].seq, status: "rejected" });
  const korean = await run({ language: "ko" });
  expect(korean.map(({ title, flagged }) => [/독촉/.test(title), flagged])).toEqual(
    Array(4).fill([false, []]),
  );
  expect((await readNeedsYou(company.owner)).recommendations).toBe(4);
  await expect(
    decideRecommendation(company.owner, { ...first[1], status: "approved" }),
  ).rejects.toMatchObject({ code: "recommendation_gone" });
});

it("asks the finance agent with the figures, and flags the amount that it made up", async () => {
  const { company, run, events } = await start();
  new TestMemory(company).write("- We take no loans");
  company.model.reply = () => ({ fields: { recommendations: [ADVICE] } });
  expect(await run()).toMatchObject([{ ...ADVICE, agentId: "finance-lead", flagged: ["$900"] }]);
  expect(company.model.calls.map(speakerOf)).toEqual(["finance-lead"]);
  expect(company.model.calls[0].system).toContain("We take no loans");
  expect(company.model.calls[0].user).toMatch(/A joinery[^]*Studio 1500 \$12,345\.67[^]*In KRW/);
  expect((await events()).slice(-3).map(({ type }) => type)).toEqual([
    "advisor.asked",
    "model.called",
    "advisor.advised",
  ]);
});

it.each([
  [
    "wrong_key",
    ({ model }) => (model.reply = () => ({ error: { status: 401, message: "Invalid API Key" } })),
  ],
  ["malformed", ({ model }) => (model.reply = () => ({ text: "No." }))],
  ["cap_too_low", ({ owner }) => updateSettings(owner, { dailyCapUsd: 0 })],
])("falls back to the rules, and records that the reason was %s", async (reason, breakIt) => {
  const { company, run, events } = await start();
  await breakIt(company);
  expect((await run()).map(({ agentId }) => agentId)).toEqual(Array(5).fill(null));
  expect((await events()).at(-2)).toMatchObject({ type: "advisor.fell_back", payload: { reason } });
  expect(await readAdvisor(company.owner)).toMatchObject({
    advising: false,
    lastRun: { fallback: { reason } },
  });
});

it.each(["approved", "rejected"])(
  "marks one as %s and writes the event, with no call, job or request",
  async (status) => {
    const { company, run, events } = await start();
    const requests = [];
    const note = ({ request }) => requests.push(request.path);
    for (const channel of ["undici:request:create", "http.client.request.start"]) {
      subscribe(channel, note);
      onTestFinished(() => unsubscribe(channel, note));
    }
    company.model.reply = () => ({ fields: { recommendations: [ADVICE] } });
    const [{ seq }] = await run();
    expect(requests.splice(0)).toHaveLength(1);
    // The monitors look once after a model call.
    await company.pass(60_000);
    const { db } = company.system;
    const changes = async () => Number((await db.$queryRaw`SELECT total_changes() AS n`)[0].n);
    const before = await changes();

    await decideRecommendation(company.owner, { seq, status });
    await company.pass(60_000);
    expect((await changes()) - before).toBe(2);
    expect(await db.recommendation.findMany()).toMatchObject([{ status }]);
    expect((await events()).at(-1)).toMatchObject({
      type: `advisor.${status}`,
      actor: "owner",
      payload: { title: ADVICE.title },
    });
    expect([requests, company.model.calls.length]).toEqual([[], 1]);
  },
);

it("makes one run of two requests, and drops it if its figures are undone", async () => {
  const { company, pending } = await start();
  const [asked, held] = [gate(), gate()];
  company.model.reply = async () => (
    asked.open(),
    await held.opened,
    { fields: { recommendations: [ADVICE] } }
  );
  await advise(company.owner, {});
  await advise(company.owner, {});
  await asked.opened;
  await undoUpload(company.owner, { seq: 1 });
  await company.idle();
  held.open();
  expect([await pending(), company.model.calls.length]).toEqual([[], 1]);
});

it("runs by itself only while the schedule is on", async () => {
  const { books, company, events } = await start({ providers: [] });
  const runs = async () =>
    (await events()).filter(({ type }) => type === "advisor.asked").map(({ at }) => at);
  await company.pass(8 * DAY);
  await books.describe({ schedule: "weekly" });
  await company.pass(14 * DAY);
  await books.describe({ schedule: "off" });
  await company.pass(8 * DAY);
  expect(await runs()).toEqual(["2027-03-15T08:00:00.000Z", "2027-03-22T08:00:00.000Z"]);
});

it("follows a change of the time zone, and does not run for it", async () => {
  const { books, company, events } = await start({ providers: [] });
  await books.describe({ schedule: "weekly" });
  await updateSettings(company.owner, { timeZone: "Asia/Seoul" });
  await company.pass(7 * DAY);
  const runs = (await events()).filter(({ type }) => type === "advisor.asked");
  expect(runs).toMatchObject([{ at: "2027-03-07T23:00:00.000Z" }]);
});

it("tells an amount in the data from one that is not, however it is written", async () => {
  const figures = await readFigures((await start({ providers: [] })).company.owner);
  const unknownIn = (text) => findUnknownAmounts(text, figures, "Rent is $2,100.");
  for (const text of [
    "$12,345.67, 12.345,67 USD, about $12,346 or $12.3k, and -$650.00",
    "₩125,000,000, 1억 2,500만 원, 125 million won, the rent of $2,100",
    "Studio 1500 is 152 days late on INV-3041 and #4410, 96% of 3 invoices, since 2026-09-01. Try 2 calls in 2027.",
  ])
    expect(unknownIn(text)).toEqual([]);
  for (const amount of [
    "$12,345.68",
    "$12,000",
    "€12,345.67",
    "$5",
    "4,000",
    "750",
    "19.99",
    "$2m",
    "300만 원",
    "40 dollars",
    "GBP 950",
    "five thousand dollars",
    "$125,012,346",
  ])
    expect(unknownIn(`Set aside ${amount} now.`)).toEqual([amount]);
  expect(unknownIn("Keep $100-$200, or $950-1,200.")).toEqual(["$100", "$200", "1,200"]);
});
