import { expect, it, onTestFinished } from "vitest";
import { loadSampleBusiness } from "../../advisor/sample.ts";
import { TestBooks } from "../../advisor/testing/index.ts";
import { updateSettings } from "../../settings/settings.ts";
import { speakerOf } from "../../testing/index.ts";
import { getPost } from "../get-post.ts";
import { sharePost } from "../sharing.ts";
import { restartDebate } from "./controls.ts";

const LEDGER = "Invoice,Customer,Date,Total,Status\n1,Ash,2027-01-04,4321.09,Unpaid";
const sawFigures = ({ model }) =>
  new Set(
    model.calls
      .filter(({ user }) => user.includes("Largest debtors"))
      .map((call) => speakerOf(call) ?? call.step),
  );

it("shows the figures to the finance lens and the synthesizer, and keeps the evidence from guests and keys", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  await updateSettings(company.owner, { shareNew: true });
  await books.import(LEDGER);
  const postId = await company.post();
  expect(await company.settled(postId)).toMatchObject({
    sharing: "none",
    debate: { evidence: [{ kind: "figures", text: expect.stringContaining("Ash $4,321.09") }] },
  });
  expect(sawFigures(company)).toEqual(new Set(["finance-lead", "resolution"]));
  expect(JSON.stringify(await getPost(company.key, { id: postId }))).not.toContain("4,321");
  await expect(sharePost(company.owner, { postId, shared: true })).rejects.toMatchObject({
    code: "has_figures",
  });
});

it("gives no debate the sample's figures, and none to a post that guests can see", async () => {
  const books = await TestBooks.start(onTestFinished);
  const { company } = books;
  await loadSampleBusiness(company.owner);
  await company.idle();
  const postId = await company.post();
  await company.idle();
  await sharePost(company.owner, { postId, shared: true });
  await books.import(LEDGER);
  await restartDebate(company.owner, { postId });
  expect((await company.settled(postId)).debate.round).toBe(2);
  expect(company.model.calls.map(speakerOf)).toContain("finance-lead");
  expect(sawFigures(company)).toEqual(new Set());
});
