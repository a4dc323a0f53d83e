import { describe, expect, it, onTestFinished } from "vitest";
import { concludeDebate, restartDebate } from "../board/debate/controls.ts";
import { deletePost } from "../board/edit-post.ts";
import { DAY, HOUR } from "../clock.ts";
import { listEvents } from "../events/list.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { loadSample } from "../sample/sample.ts";
import { readLeaderboard } from "../scoring/leaderboard.ts";
import { updateSettings } from "../settings/settings.ts";
import { approveTasks } from "../tasks/decide.ts";
import { listTasks } from "../tasks/list.ts";
import { isSceptic, speakerOf, TestCompany } from "../testing/index.ts";
import { answerCheckBack, postponeCheckBack } from "./check-back.ts";
import { judge } from "./judge.ts";
import { readDecisionLog } from "./log.ts";

/** By default four agents give it 90%, and the sceptic opposes it at 20%. */
async function decided({
  post = {},
  say = (call) => (isSceptic(call) ? { stance: "oppose", probability: 20 } : { probability: 90 }),
  settings = {},
} = {}) {
  const company = await TestCompany.start(onTestFinished);
  await updateSettings(company.owner, { timeZone: "UTC", ...settings });
  company.model.reply = (call) => ({ fields: { checkInDays: 14, ...say(call) } });
  const postId = await company.post(post);
  await concludeDebate(company.owner, { postId });
  const { debate } = await company.settled(postId);
  return {
    company,
    postId,
    debateId: debate.id,
    panel: debate.seats.map(({ agentId }) => agentId),
    due: async () => (await readNeedsYou(company.owner)).checkBacks.map((checkBack) => checkBack.debateId),
    records: async (period = "all") => {
      const { agents } = await readLeaderboard(company.owner, { period });
      return Object.fromEntries(agents.filter(({ meritRank }) => meritRank).map((row) => [row.agentId, row]));
    },
  };
}

it("runs from a decision, through its check-back and the scores, to another seating and better evidence", async () => {
  const { company, postId, debateId, panel, due, records } = await decided();
  const [believer, sceptic] = [panel[0], panel[4]];
  const nextDebate = async () => (await company.settled(await company.post())).debate;
  const control = await company.settled(await company.post());
  expect(control.debate.seats.map(({ agentId }) => agentId)).toEqual(panel);
  await deletePost(company.owner, { postId: control.id });

  await company.pass(13 * DAY + 14 * HOUR);
  expect(await due()).toEqual([]);
  await company.pass(HOUR);
  expect(await due()).toEqual([debateId]);
  expect((await listEvents(company.owner, { area: "decision", limit: 5 })).items).toMatchObject([
    { type: "decision.due", at: "2027-03-16T00:00:00.000Z" },
  ]);
  expect(await records()).toEqual({});

  const [task] = (await listTasks(company.owner, { postId, limit: 5 })).items;
  await answerCheckBack(company.owner, {
    debateId,
    outcome: "failed",
    note: "Sign-ups halved.",
    impacts: [{ taskId: task.id, actualImpact: "Revenue fell 8%." }],
  });
  expect(await due()).toEqual([]);
  expect((await listTasks(company.owner, { id: task.id, limit: 1 })).items).toMatchObject([
    { actualImpact: "Revenue fell 8%." },
  ]);
  for (const period of ["30d", "all"]) {
    expect(await records(period)).toMatchObject({
      [believer]: { forecasts: 1, brier: expect.closeTo(0.81), dissents: 0, meritRank: 2 },
      [sceptic]: { forecasts: 1, brier: expect.closeTo(0.04), dissents: 1, rightDissents: 1, meritRank: 1 },
    });
    expect((await readLeaderboard(company.owner, { period })).calibration).toEqual([
      { forecasts: 1, meanProbability: 0.2, workedShare: 0 },
      { forecasts: 4, meanProbability: 0.9, workedShare: 0 },
    ]);
  }
  expect(await readDecisionLog(company.owner, { outcome: "failed", limit: 5 })).toMatchObject({
    items: [{ number: 1, outcomeNote: "Sign-ups halved.", rightDissent: [sceptic] }],
    counts: { decided: 1, failed: 1, worked: 0 },
  });

  const seated = (await nextDebate()).seats.map(({ agentId }) => agentId);
  expect(panel).toEqual(["finance-lead", "lee-jihwan", "brand-lead", "career-lead", "council-team"]);
  // The finance lead keeps its seat on the word "price". Untried lenses now come before the others who were wrong.
  expect(seated).toEqual(["finance-lead", "growth-team", "trend-team", "lee-jihwan", "council-team"]);
  expect(company.model.callsFor("opening").at(-1).user).toContain(
    "Outcome, 2027-03-16: the proposal was tried and did not work. The owner's note: Sign-ups halved.",
  );
});

it("asks on the date in the owner's time zone, again later if told to, and across a restart", async () => {
  const { company, debateId, due } = await decided({ settings: { timeZone: "Asia/Seoul" } });
  await company.pass(13 * DAY + 6 * HOUR - 1);
  expect(await due()).toEqual([]);
  await company.pass(1);
  expect(await due()).toEqual([debateId]);
  await postponeCheckBack(company.owner, { debateId, days: 7 });
  await company.restart();
  await company.pass(7 * DAY - 1);
  expect(await due()).toEqual([]);
  await company.pass(1);
  expect(await due()).toEqual([debateId]);
  expect(company.model.calls).toHaveLength(11);
});

it("scores nothing that was not tried, and lets a correction or a deletion replace the scores", async () => {
  const { company, postId, debateId, panel, records } = await decided();
  await answerCheckBack(company.owner, { debateId, outcome: "not_tried" });
  expect(await records()).toEqual({});
  await answerCheckBack(company.owner, { debateId, outcome: "failed" });
  await answerCheckBack(company.owner, { debateId, outcome: "worked" });
  expect((await records())[panel[4]]).toMatchObject({
    forecasts: 1,
    brier: expect.closeTo(0.64),
    dissents: 1,
    rightDissents: 0,
  });
  expect((await readDecisionLog(company.owner, { limit: 5 })).counts).toEqual({
    decided: 1,
    worked: 1,
    failed: 0,
    not_tried: 0,
  });
  await deletePost(company.owner, { postId });
  expect(await records()).toEqual({});
  expect((await readDecisionLog(company.owner, { limit: 5 })).counts).toMatchObject({
    decided: 0,
    worked: 0,
  });
});

it("scores only the forecasts about the option that was really tried", async () => {
  const say = (call) => {
    if (call.step === "resolution") return { verdict: "defer" };
    return isSceptic(call)
      ? { choice: "none" }
      : { choice: speakerOf(call) === "lee-jihwan" ? "2" : "1", probability: 0.7 };
  };
  const { company, debateId, records } = await decided({ post: { content: "Options: $16, $20" }, say });
  const refusal = (choice) =>
    answerCheckBack(company.owner, { debateId, outcome: "worked", choice }).catch((error) => error.code);
  expect([await refusal(undefined), await refusal("9")]).toEqual(["which_option", "no_such_option"]);
  await answerCheckBack(company.owner, { debateId, outcome: "worked", choice: "2" });
  expect(Object.values(await records()).filter(({ forecasts }) => forecasts > 0)).toMatchObject([
    { agentId: "lee-jihwan", brier: expect.closeTo(0.09), rightDissents: 1 },
  ]);
});

it("does not ask about a resolution that was replaced untried, and hands a tried one to the next round", async () => {
  const untried = await decided();
  await restartDebate(untried.company.owner, { postId: untried.postId, mode: "checklist" });
  await untried.company.pass(20 * DAY);
  expect(await untried.due()).toEqual([]);
  expect((await readDecisionLog(untried.company.owner, { limit: 5 })).items).toMatchObject([
    { verdict: null, superseded: false },
    { verdict: "adopt", superseded: true },
  ]);

  const { company, postId, debateId, records } = await decided();
  await answerCheckBack(company.owner, { debateId, outcome: "failed" });
  await restartDebate(company.owner, { postId });
  expect((await company.view(postId)).debate.evidence).toMatchObject([
    { text: expect.stringContaining("did not work") },
  ]);
  expect(Object.keys(await records())).toHaveLength(5);
});

it.each(["its date has come", "its work was approved"])(
  "still asks about a restarted resolution if %s, and keeps its points",
  async (reason) => {
    const { company, postId, debateId, due, records } = await decided();
    if (reason === "its date has come") await company.pass(14 * DAY);
    else await approveTasks(company.owner, { tasks: (await listTasks(company.owner, { limit: 5 })).items });
    await restartDebate(company.owner, { postId, mode: "checklist" });
    await company.pass(14 * DAY);
    expect(await due()).toEqual([debateId]);
    await answerCheckBack(company.owner, { debateId, outcome: "failed" });
    expect(Object.values(await records()).map(({ forecasts, debates }) => [forecasts, debates])).toEqual(
      Array(5).fill([1, 1]),
    );
  },
);

it("never asks about the sample company, or scores it", async () => {
  const company = await TestCompany.start(onTestFinished);
  await loadSample(company.owner);
  await company.pass(400 * DAY);
  expect((await readNeedsYou(company.owner)).checkBacks).toEqual([]);
  const { items } = await readDecisionLog(company.owner, { limit: 5 });
  await answerCheckBack(company.owner, { debateId: items.at(-1).debateId, outcome: "worked" });
  expect((await readLeaderboard(company.owner, { period: "all" })).company.forecasts).toBe(0);
  expect((await readDecisionLog(company.owner, { limit: 5 })).counts).toMatchObject({
    decided: 0,
    worked: 0,
  });
});

describe("a dissent", () => {
  it.each([
    ["adopt", "oppose", null, false, true],
    ["adopt", "conditional", null, false, true],
    ["adopt", "oppose", null, true, false],
    ["adopt", "support", null, false, undefined],
    ["reject", "support", null, true, true],
    ["reject", "conditional", null, false, false],
    ["reject", "oppose", null, false, undefined],
    ["defer", "support", null, true, true],
    ["defer", "oppose", null, false, true],
    ["option A", "support B", "A", false, true],
    ["option A", "support B", "A", true, false],
    ["option A", "support B", "B", true, true],
    ["option A", "support B", "B", false, false],
    ["option A", "support B", "C", true, undefined],
    ["option A", "oppose", "A", false, true],
    ["option A", "oppose", "B", false, undefined],
  ])(
    "from %s, holding %s, when %s was tried and worked is %s, was right: %s",
    (decision, held, choice, worked, right) => {
      const [verdict, chosen = null] = decision.split(" ");
      const [stance, backed = null] = held.split(" ");
      const [call] = judge(
        { choice, worked },
        { verdict, choice: chosen },
        [{ agentId: "a", stance, choice: backed }],
        new Map(),
      );
      expect(call?.rightDissent).toBe(right);
    },
  );
});
