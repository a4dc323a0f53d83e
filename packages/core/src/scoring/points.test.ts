import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { comment } from "../board/comment.ts";
import { restartDebate } from "../board/debate/controls.ts";
import { deleteComment } from "../board/edit-comment.ts";
import { deletePost } from "../board/edit-post.ts";
import { readFeed } from "../board/feed.ts";
import { vote } from "../board/vote.ts";
import { DAY } from "../clock.ts";
import { loadSample } from "../sample/sample.ts";
import { TestCompany } from "../testing/index.ts";
import { readLeaderboard } from "./leaderboard.ts";
import { rebuildScores } from "./points.ts";

const AUTHORS = ["infra-lead", "infra-team", "brand-lead"];

/** A post on which three outside agents have commented, and nobody has voted. */
async function discussed(company) {
  const postId = await company.post();
  const said = {};
  for (const author of AUTHORS)
    said[author] = (await comment(company.key, { postId, author, content: "A point." })).id;
  return { postId, said };
}

async function points(company, period = "all") {
  const { agents } = await readLeaderboard(company.owner, { period });
  return Object.fromEntries(
    agents.filter(({ rank }) => rank !== null).map(({ agentId, points }) => [agentId, points]),
  );
}

it("gives 4 for best, -3 for worst, three times that from the owner, and 1 for taking part once there is a vote", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { said } = await discussed(company);
  expect(await points(company)).toEqual({});
  await vote(company.key, { commentId: said["infra-lead"], kind: "best", voter: "brand-lead" });
  await vote(company.key, { commentId: said["infra-team"], kind: "worst", voter: "brand-lead" });
  expect(await points(company)).toEqual({ "infra-lead": 5, "infra-team": -2, "brand-lead": 1 });
  await vote(company.owner, { commentId: said["brand-lead"], kind: "best" });
  await vote(company.owner, { commentId: said["infra-team"], kind: "worst" });

  const { agents, teams, votes } = await readLeaderboard(company.owner, { period: "30d" });
  expect(agents.slice(0, 4)).toMatchObject([
    { agentId: "brand-lead", points: 13, rank: 1, best: 1, debates: 1 },
    { agentId: "infra-lead", points: 5, rank: 2 },
    { agentId: "infra-team", points: -11, rank: 3, worst: 2 },
    { points: 0, rank: null },
  ]);
  expect(teams.find(({ team }) => team === "infra")).toMatchObject({
    points: -6,
    members: 3,
    best: 1,
    worst: 2,
  });
  expect(votes).toContainEqual(
    expect.objectContaining({ voter: "owner", agentId: "infra-team", best: 0, worst: 1 }),
  );
});

it("replaces the points of a vote that is moved, turned round or taken back", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { said } = await discussed(company);
  await vote(company.owner, { commentId: said["infra-lead"], kind: "best" });
  await vote(company.owner, { commentId: said["brand-lead"], kind: "best" });
  expect(await points(company)).toEqual({ "infra-lead": 1, "infra-team": 1, "brand-lead": 13 });
  await vote(company.owner, { commentId: said["brand-lead"], kind: "worst" });
  expect(await points(company)).toEqual({ "infra-lead": 1, "infra-team": 1, "brand-lead": -8 });
  await vote(company.owner, { commentId: said["brand-lead"], kind: null });
  expect(await points(company)).toEqual({});
});

it("refuses a vote for oneself, for the owner, for a checklist, in an old round, or by a key as the owner", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { postId, said } = await discussed(company);
  const own = await comment(company.owner, { postId, content: "My own point." });
  const refusal = (ctx, commentId, voter) =>
    vote(ctx, { commentId, kind: "best", voter }).catch((error) => error.code);
  expect(await refusal(company.key, said["infra-lead"], "infra-lead")).toBe("cannot_vote_on");
  expect(await refusal(company.key, own.id, "infra-lead")).toBe("cannot_vote_on");
  expect(await refusal(company.owner, (await company.view(postId)).comments[0].id)).toBe("cannot_vote_on");
  expect(await refusal(company.key, said["infra-lead"], "owner")).toBe("not_the_owner");
  await restartDebate(company.owner, { postId });
  expect(await refusal(company.owner, said["infra-lead"])).toBe("cannot_vote_on");
});

it("scores a panel's own votes and prices its calls, and drops both points and rank after 30 days", async () => {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = () => ({ fields: { best: "A", worst: "B" } });
  await company.post();
  await company.pass(29 * DAY);
  const recent = await readLeaderboard(company.owner, { period: "30d" });
  const ledger = await company.system.db.modelCall.aggregate({ _sum: { costUsd: true } });
  expect(recent.company).toMatchObject({
    points: 5 * (1 + 4 - 3),
    debates: 5,
    calls: 11,
    costUsd: expect.closeTo(ledger._sum.costUsd, 9),
  });
  expect(recent.company.trend).toEqual(Array(30).fill(10));

  await company.pass(DAY);
  expect(await points(company, "30d")).toEqual({});
  const lifetime = await readLeaderboard(company.owner, { period: "all" });
  expect(lifetime).toMatchObject({
    steps: ["2027-02", "2027-03", "2027-04"],
    company: { trend: [0, 10, 10], calls: 11, costUsd: expect.closeTo(ledger._sum.costUsd, 9) },
  });
});

it("lets no key vote for a seated panelist, and drops the points of a round that is restarted halfway", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post();
  const { id: commentId, votes } = (await company.settled(postId)).comments.find(
    (said) => said.votes.length > 0,
  );
  await expect(vote(company.key, { commentId, kind: null, voter: votes[0].voter })).rejects.toMatchObject({
    code: "panelist_speaks",
  });
  expect(Object.keys(await points(company))).toHaveLength(5);
  await restartDebate(company.owner, { postId, mode: "checklist" });
  expect(await points(company)).toEqual({});
});

it("gives nothing for the sample company, even for the owner's vote in it", async () => {
  const company = await TestCompany.start(onTestFinished);
  await loadSample(company.owner);
  const { id } = (await readFeed(company.owner, { limit: 5 })).items.find(
    ({ debate }) => debate.mode === "model",
  );
  await vote(company.owner, { commentId: (await company.view(id)).comments[0].id, kind: "best" });
  expect(await points(company)).toEqual({});
});

it("keeps the scores that a rebuild from the votes gives, whatever happens, and a rebuild mends lost ones", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const { db } = company.system;
  const boards = () =>
    Promise.all(["30d", "all"].map((period) => readLeaderboard(company.owner, { period })));
  const author = fc.constantFrom(...AUTHORS);
  const step = fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .tuple(author, fc.constantFrom("best", "worst", null), fc.constantFrom("owner", ...AUTHORS))
        .map(
          ([of, kind, voter]) =>
            ({ said }) =>
              vote(voter === "owner" ? company.owner : company.key, { commentId: said[of], kind, voter }),
        ),
    },
    author.map(
      (of) =>
        ({ said }) =>
          deleteComment(company.owner, { commentId: said[of] }),
    ),
    fc.constant(({ postId }) => comment(company.key, { postId, author: "data-team", content: "Late." })),
    fc.constant(() => company.pass(11 * DAY)),
    fc.constantFrom(
      ({ postId }) => restartDebate(company.owner, { postId }),
      ({ postId }) => deletePost(company.owner, { postId }),
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 8 }), async (steps) => {
      const post = await discussed(company);
      for (const take of steps) await take(post).catch((error) => expect(error.kind).toBeDefined());
      const kept = await boards();
      await db.postScore.deleteMany({ where: { postId: post.postId } });
      await db.scoreTotal.updateMany({ data: { points: 999 } });
      await rebuildScores(company.owner);
      expect(await boards()).toEqual(kept);
    }),
    { seed: 3, numRuns: 20 },
  );
  expect(await points(company)).not.toEqual({});
});
