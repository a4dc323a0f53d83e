import { expect, it, onTestFinished } from "vitest";
import { TestCompany } from "../testing/index.ts";
import { comment } from "./comment.ts";
import { summarise } from "./summary.ts";

it("writes a summary once, keeps it across a restart, and writes another only after a change", async () => {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = () => ({ text: "- Short." });
  const postId = await company.post({ type: "note" });
  await Promise.all([summarise(company.owner, { postId }), summarise(company.owner, { postId })]);
  await company.idle();
  await company.restart();
  await summarise(company.owner, { postId });
  expect((await company.settled(postId)).summary).toMatchObject({
    text: "- Short.",
    byModel: true,
    stale: false,
    pending: false,
  });
  expect(company.model.calls).toHaveLength(1);

  await comment(company.owner, { postId, content: "One more fact." });
  expect((await company.view(postId)).summary.stale).toBe(true);
  await summarise(company.owner, { postId });
  expect((await company.settled(postId)).summary.stale).toBe(false);
  expect(company.model.calls[1].user).toMatch(/three years[\s\S]*One more fact/);
});

it("summarises a long comment by itself, refuses a short one, and shows why a call failed", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post({ type: "note" });
  const short = await comment(company.owner, { postId, content: "Short one." });
  const long = await comment(company.owner, { postId, content: "Many words. ".repeat(40) });
  await expect(summarise(company.owner, { postId, commentId: short.id })).rejects.toMatchObject({
    code: "too_short_to_summarise",
  });

  company.model.reply = () => ({ ending: "refused" });
  await summarise(company.owner, { postId, commentId: long.id });
  expect((await company.settled(postId)).troubledJobs).toMatchObject([
    { reason: "refused", payload: { target: long.id } },
  ]);
  company.model.reply = () => ({ text: "Words." });
  await summarise(company.owner, { postId, commentId: long.id });
  expect(await company.settled(postId)).toMatchObject({
    troubledJobs: [],
    summary: null,
    comments: [{ summary: null }, { summary: { text: "Words." } }],
  });
  expect(company.model.calls.at(-1).user).not.toContain("three years");
});

it("quotes the key sentences when there is no model, and says so", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const content =
    "Hello all. The backup disk is full. Nice weather. A backup to cloud storage needs no disk. Thanks. Cloud storage for a backup is cheap. Bye. The disk was cheap.";
  const postId = await company.post({ content });
  await summarise(company.owner, { postId });
  expect((await company.view(postId)).summary).toMatchObject({
    byModel: false,
    text: "- The backup disk is full.\n- A backup to cloud storage needs no disk.\n- Cloud storage for a backup is cheap.\n- The disk was cheap.",
  });
});
