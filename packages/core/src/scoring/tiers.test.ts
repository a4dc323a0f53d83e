import { expect, it, onTestFinished } from "vitest";
import { fire } from "../agents/employment.ts";
import { loadAgent } from "../agents/roster.ts";
import { comment } from "../board/comment.ts";
import { deleteComment } from "../board/edit-comment.ts";
import { vote } from "../board/vote.ts";
import { MINUTE } from "../clock.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { TestCompany } from "../testing/index.ts";
import { readAgentRecord } from "./agent-record.ts";
import { tierFor } from "./tier-rules.ts";
import { decideTier, setTier } from "./tiers.ts";

it.each([
  ["probation", 4, 40, 0, null, null],
  ["probation", 5, 5, 0, null, "staff"],
  ["probation", 5, 4, 0, null, null],
  ["probation", 5, 5, 5, 0.31, null],
  ["staff", 10, 10, 5, 0.2, "team_lead"],
  ["staff", 10, 99, 4, 0, null],
  ["staff", 9, 99, 5, 0, null],
  ["staff", 10, 10, 5, 0.21, null],
  ["team_lead", 20, 40, 10, 0.15, "executives"],
  ["team_lead", 20, 39, 10, 0.15, null],
  ["executives", 30, 99, 20, 0, null],
  ["executives", 0, 0, 5, 0.31, "team_lead"],
  ["executives", 0, 0, 4, 1, null],
  ["staff", 10, -1, 0, null, "probation"],
  ["staff", 9, -50, 0, null, null],
  ["staff", 10, -50, 5, 0.2, null],
  ["probation", 30, -50, 20, 1, null],
])(
  "from %s, with %i debates, %i points and %i forecasts at %d, proposes %s",
  (tier, debates, points, forecasts, brier, wanted) => {
    expect(tierFor(tier, { debates, points, forecasts, brier, rightDissents: 0 })).toBe(wanted);
  },
);

async function onProbation() {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const id = "data-team";
  await setTier(company.owner, { id, tier: "probation", reason: "A fresh start." });
  const praise = async (times) => {
    let commentId;
    for (let i = 0; i < times; i++) {
      await company.pass(MINUTE);
      ({ id: commentId } = await comment(company.key, {
        postId: await company.post(),
        author: id,
        content: "A point.",
      }));
      await vote(company.owner, { commentId, kind: "best" });
    }
    return commentId;
  };
  const proposals = async () => (await readNeedsYou(company.owner)).tierProposals;
  return { company, id, praise, proposals, tier: async () => (await loadAgent(company.owner, id)).tier };
}

it("proposes a promotion with its evidence, changes nothing until the owner confirms, and keeps the history", async () => {
  const { company, id, praise, proposals, tier } = await onProbation();
  await praise(4);
  expect(await proposals()).toEqual([]);
  await praise(2);
  const [proposal, ...others] = await proposals();
  expect([proposal, others]).toMatchObject([
    { agentId: id, toTier: "staff", evidence: { debates: 6, points: 78 } },
    [],
  ]);
  expect(await tier()).toBe("probation");

  await decideTier(company.owner, { id: proposal.id, confirm: true });
  await expect(decideTier(company.owner, { id: proposal.id, confirm: false })).rejects.toMatchObject({
    code: "proposal_gone",
  });
  expect(await tier()).toBe("staff");
  expect(await readAgentRecord(company.owner, { id })).toMatchObject({
    evidence: { debates: 0 },
    tierChanges: [
      { fromTier: "probation", toTier: "staff", state: "confirmed", evidence: { debates: 6 } },
      { fromTier: "staff", toTier: "probation", reason: "A fresh start.", evidence: null },
    ],
  });
});

it("asks again after a refusal only on a whole new sample", async () => {
  const { company, praise, proposals, tier } = await onProbation();
  await praise(5);
  await decideTier(company.owner, { id: (await proposals())[0].id, confirm: false });
  await praise(4);
  expect([await proposals(), await tier()]).toEqual([[], "probation"]);
  await praise(1);
  expect(await proposals()).toHaveLength(1);
});

it("withdraws a proposal whose evidence has gone, or whose agent has", async () => {
  const { company, id, praise, proposals } = await onProbation();
  await vote(company.owner, { commentId: await praise(5), kind: null });
  expect(await proposals()).toEqual([]);
  await praise(1);
  expect(await proposals()).toHaveLength(1);
  await fire(company.owner, { id });
  expect(await proposals()).toEqual([]);
});

it("follows the point for taking part, which comes and goes with a vote on someone else", async () => {
  const { company, id, praise, proposals } = await onProbation();
  await praise(4);
  const postId = await company.post();
  const say = (author) => comment(company.key, { postId, author, content: "A point." });
  const { id: commentId } = await say("infra-team");
  const first = await say(id);
  expect(await proposals()).toEqual([]);

  await vote(company.owner, { commentId, kind: "best" });
  expect(await proposals()).toMatchObject([{ agentId: id, evidence: { debates: 5, points: 53 } }]);
  await deleteComment(company.owner, { commentId: first.id });
  expect(await proposals()).toEqual([]);
  await say(id);
  expect(await proposals()).toHaveLength(1);
  await deleteComment(company.owner, { commentId });
  expect(await proposals()).toEqual([]);
});
