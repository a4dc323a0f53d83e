import { expect, it, onTestFinished } from "vitest";
import { answerCheckBack } from "../../decisions/check-back.ts";
import { updateSettings } from "../../settings/settings.ts";
import { TestCompany } from "../../testing/index.ts";
import { concludeDebate, restartDebate } from "./controls.ts";

async function resolved(...titles) {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = () => ({ fields: { summary: "Customers will pay each month [1]." } });
  await updateSettings(company.owner, { company: "So that [1] is a real citation." });
  const ids = [];
  for (const title of titles) {
    const postId = await company.post({ title, content: "" });
    await concludeDebate(company.owner, { postId });
    await company.idle();
    ids.push(postId);
  }
  const evidenceFor = async (title, content = "") =>
    (await company.view(await company.post({ title, content }))).debate.evidence.slice(1);
  return { company, ids, evidenceFor };
}

it("passes over resolutions that share only everyday words", async () => {
  const { evidenceFor } = await resolved("Add a dark mode", "Hire a bookkeeper");
  expect(await evidenceFor("Add an annual plan", "Customers pay each month.")).toEqual([]);
});

it("matches Korean words under their endings, and quotes a summary without its old citations", async () => {
  const { ids, evidenceFor } = await resolved("데이터베이스를 옮길까요", "로고 추가");
  expect(await evidenceFor("데이터베이스 백업 추가")).toMatchObject([
    { postId: ids[0], text: "2027-03-02, adopt: Customers will pay each month." },
  ]);
});

it("stops using a resolution that the owner has reopened", async () => {
  const { company, ids, evidenceFor } = await resolved("Hire a bookkeeper");
  expect(await evidenceFor("Pay the bookkeeper more")).toHaveLength(1);
  await restartDebate(company.owner, { postId: ids[0] });
  expect(await evidenceFor("Fire the bookkeeper")).toEqual([]);
});

it("keeps a place for what was really tried, however many decisions have come since", async () => {
  const { company, ids, evidenceFor } = await resolved(
    "Podcast ads",
    "Podcast ads in spring",
    "Podcast ads in summer",
    "Podcast ads in autumn",
  );
  await answerCheckBack(company.owner, {
    debateId: (await company.view(ids[0])).debate.id,
    outcome: "failed",
  });
  expect((await evidenceFor("Podcast ads in spring, summer and autumn")).map(({ postId }) => postId)).toEqual(
    [ids[0], ids[3], ids[2]],
  );
});
