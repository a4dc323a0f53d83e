import { expect, it, onTestFinished } from "vitest";
import { fire } from "../../agents/employment.ts";
import { pauseAgent } from "../../governance/pause-agent.ts";
import { isSceptic, TestCompany } from "../../testing/index.ts";
import { askPanel } from "./ask-panel.ts";
import { answerPoll, closePoll, createPoll, createPollInput, deletePoll } from "./polls.ts";

async function polled(options) {
  const company = await TestCompany.start(onTestFinished, options);
  const postId = await company.post();
  await company.idle();
  company.model.calls.length = 0;
  const { id: pollId } = await createPoll(company.owner, {
    postId,
    question: "When?",
    options: ["May", "June"],
  });
  const voters = async () =>
    (await company.settled(postId)).polls[0].options.map(({ ballots }) => ballots.map(({ voter }) => voter));
  return { company, postId, pollId, voters };
}

it("keeps one answer for each voter, and none after it closes", async () => {
  const { company, postId, pollId, voters } = await polled();
  await answerPoll(company.owner, { pollId, option: 0 });
  await answerPoll(company.owner, { pollId, option: 1 });
  await answerPoll(company.key, { pollId, option: 0, voter: "infra-lead" });
  expect(await voters()).toEqual([["infra-lead"], ["owner"]]);
  await answerPoll(company.owner, { pollId, option: null });
  await expect(answerPoll(company.owner, { pollId, option: 2 })).rejects.toMatchObject({
    code: "no_such_option",
  });
  await expect(answerPoll(company.key, { pollId, option: 1, voter: "owner" })).rejects.toMatchObject({
    code: "unknown_author",
  });
  await closePoll(company.owner, { pollId, closed: true });
  await expect(answerPoll(company.owner, { pollId, option: 0 })).rejects.toMatchObject({
    code: "poll_closed",
  });
  expect(await voters()).toEqual([["infra-lead"], []]);
  await deletePoll(company.owner, { pollId });
  expect((await company.view(postId)).polls).toEqual([]);
});

it.each([[["Only"]], [["Same", "same"]], [["One", " "]]])("refuses the options %j", (options) => {
  expect(createPollInput.safeParse({ postId: "p", question: "Which?", options }).success).toBe(false);
});

it("asks each panelist once, and only when the owner says so", async () => {
  const { company, postId, pollId, voters } = await polled();
  company.model.reply = (call) => ({
    fields: { answer: isSceptic(call) ? "2" : "1", reason: "It is quieter." },
  });
  expect(await voters()).toEqual([[], []]);
  await askPanel(company.owner, { pollId });
  await askPanel(company.owner, { pollId });
  expect((await voters()).map(({ length }) => length)).toEqual([4, 1]);
  expect(company.model.calls).toHaveLength(5);
  await expect(answerPoll(company.key, { pollId, option: 1, voter: "finance-lead" })).rejects.toMatchObject({
    code: "panelist_speaks",
  });
  expect((await company.view(postId)).polls[0]).toMatchObject({
    awaited: [],
    options: [{}, { ballots: [{ reason: "It is quieter." }] }],
  });
});

it("stops waiting for a paused panelist once it is fired", async () => {
  const { company, postId, pollId } = await polled();
  await pauseAgent(company.owner, { id: "finance-lead" });
  await askPanel(company.owner, { pollId });
  expect((await company.settled(postId)).polls[0].awaited).toHaveLength(1);
  await fire(company.owner, { id: "finance-lead" });
  expect(await company.settled(postId)).toMatchObject({ troubledJobs: [], polls: [{ awaited: [] }] });
});

it("drops the failed calls of a poll that is closed, and asks nobody without a model", async () => {
  const { company, postId, pollId } = await polled();
  company.model.reply = () => ({ ending: "refused" });
  await askPanel(company.owner, { pollId });
  expect(await company.settled(postId)).toMatchObject({
    troubledJobs: { length: 5 },
    polls: [{ awaited: { length: 5 } }],
  });
  await closePoll(company.owner, { pollId, closed: true });
  expect(await company.view(postId)).toMatchObject({ troubledJobs: [], polls: [{ awaited: [] }] });

  const bare = await polled({ providers: [] });
  await expect(askPanel(bare.company.owner, { pollId: bare.pollId })).rejects.toMatchObject({
    code: "no_model",
  });
});
