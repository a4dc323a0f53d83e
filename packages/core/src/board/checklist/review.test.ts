import { ModelServer } from "@jarvis/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { saveProvider } from "../../models/providers.ts";
import { TestCompany } from "../../testing/index.ts";
import { comment } from "../comment.ts";
import { concludeDebate, restartDebate } from "../debate/controls.ts";

const LABEL = "Checklist review, no model";
const content = `It costs $40 a month.

- [ ] Order the **server**
  - in Frankfurt
- [x] Compare prices
* [ ] Move the data

\`\`\`
- [ ] Not a task
\`\`\``;

async function reviewed(input = {}) {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const postId = await company.post({
    title: "Move to a bigger server",
    type: "ops",
    priority: "high",
    content,
    ...input,
  });
  return { company, postId };
}

it("quotes what the post answers, lists what it leaves open, and makes tasks of its open checkboxes", async () => {
  const { company, postId } = await reviewed();
  await concludeDebate(company.owner, { postId });
  const { comments, debate } = await company.settled(postId);

  expect(comments.flatMap((c) => c.findings ?? [])).toEqual(
    expect.arrayContaining([
      { question: "Is a cost named?", quote: "It costs $40 a month." },
      { question: "Is there a way to undo it?", quote: null },
    ]),
  );
  expect(debate.resolution.openPoints).toContain("Is there a way to undo it?");
  expect(debate.resolution.openPoints).not.toContain("Is a cost named?");
  expect(await company.owner.db.devTask.findMany({ orderBy: { seq: "asc" } })).toMatchObject([
    {
      title: "Order the server",
      detail: "in Frankfurt",
      priority: "high",
      status: "awaiting_approval",
      source: "checklist",
    },
    { title: "Move the data", detail: "" },
  ]);
});

it("is labelled throughout, and has no stance, verdict, vote or model call", async () => {
  const { company, postId } = await reviewed();
  await concludeDebate(company.owner, { postId });
  const { comments, debate } = await company.settled(postId);
  expect(comments.filter((c) => c.content.includes(LABEL))).toHaveLength(6);
  expect(debate).toMatchObject({ mode: "checklist", resolution: { verdict: null, dissent: [] } });
  expect(debate.seats.map((seat) => seat.stance)).toEqual(Array(5).fill(null));
  expect(await company.owner.db.vote.count()).toBe(0);
  expect(company.model.calls).toEqual([]);
});

it("closes an open point that the owner has answered in a comment", async () => {
  const { company, postId } = await reviewed();
  await comment(company.owner, { postId, content: "We can roll back by changing DNS." });
  await concludeDebate(company.owner, { postId });
  expect((await company.view(postId)).debate.resolution.openPoints).not.toContain(
    "Is there a way to undo it?",
  );
});

it("asks a Korean post its questions in Korean", async () => {
  const { company, postId } = await reviewed({ title: "서버 이전", content: "비용은 월 5만 원입니다." });
  expect((await company.view(postId)).debate.resolution.openPoints).toContain("되돌릴 방법이 있는가?");
});

it("can be debated with a model once one is connected, and not before", async () => {
  const { company, postId } = await reviewed();
  await expect(restartDebate(company.owner, { postId, mode: "model" })).rejects.toMatchObject({
    code: "no_model",
  });
  await saveProvider(company.owner, { id: "groq", apiKey: ModelServer.KEY });
  await company.idle();
  expect(company.model.calls).toEqual([]);

  await restartDebate(company.owner, { postId, mode: "model" });
  expect((await company.settled(postId)).debates).toMatchObject([
    { mode: "checklist" },
    { mode: "model", stage: "drafted" },
  ]);
});
