import { expect, it, onTestFinished } from "vitest";
import { startRest } from "../testing/index.ts";

async function start(authors) {
  const rest = await startRest(onTestFinished, { providers: [] });
  const id = await rest.post();
  const say = async (author, postId = id) =>
    (await rest.call("key", `POST /posts/${postId}/comments`, { author, content: "A view." })).body.id;
  const comments = [];
  for (const author of authors) comments.push(await say(author));
  const vote = (voter_id, votes, who = "key") =>
    rest.call(who, `POST /posts/${id}/peer-votes`, {
      voter_id,
      votes: votes.map(([comment_id, vote_type, reason = null]) => ({ comment_id, vote_type, reason })),
    });
  return {
    ...rest,
    id,
    say,
    comments,
    vote,
    tally: async () => (await rest.call("reader", `GET /posts/${id}/peer-votes`)).body,
  };
}

it("counts votes, replaces a voter's earlier ones, and scores them", async () => {
  const { company, call, comments, vote, tally } = await start(["data-team", "brand-team", "audit-team"]);
  const [data, brand] = comments;
  expect(
    await vote("audit-team", [
      [brand, "best"],
      [data, "worst"],
    ]),
  ).toEqual({ status: 201, body: { ok: true, inserted: 2 } });
  expect(
    await vote("audit-team", [
      [data, "best", "Has numbers"],
      [brand, "worst", "Vague"],
    ]),
  ).toEqual({ status: 200, body: { ok: true, updated: 2 } });
  await vote(undefined, [[data, "best"]], "owner");
  expect(await tally()).toEqual({
    votes: [
      { comment_id: data, best_count: 2, worst_count: 0, total_voters: 2 },
      { comment_id: brand, best_count: 0, worst_count: 1, total_voters: 1 },
    ],
    bestReason: "Has numbers",
    worstReason: "Vague",
    ownerVotes: [{ comment_id: data, vote_type: "best" }],
  });

  const scores = async (query) => (await call("reader", `GET /agents/scores?${query}`)).body;
  const { agents, teams } = await scores("");
  const figures = { display_30d: 17, best_votes_received: 2, worst_votes_received: 0, participations: 1 };
  expect(agents[0]).toEqual({ agent_id: "data-team", ...figures, resolutions: 0, tier: "staff", rank: 1 });
  expect(agents.at(-1)).toMatchObject({ agent_id: "brand-team", display_30d: -2, rank: 23 });
  expect(teams).toContainEqual({ key: "growth", label: "Growth", emoji: "🌱", member_count: 3, ...figures });
  await company.pass(40 * 24 * 3_600_000);
  expect((await scores("agent_id=data-team")).agents).toMatchObject([{ display_30d: 0 }]);
  expect((await scores("agent_id=data-team&window=60")).agents).toMatchObject([{ display_30d: 17 }]);
});

it("ignores a key's votes, but not the owner's, until three agents have commented", async () => {
  const { comments, vote, tally } = await start(["data-team", "brand-team", "brand-team"]);
  expect((await vote("audit-team", [[comments[0], "best"]])).status).toBe(204);
  expect((await tally()).votes).toEqual([]);
  expect((await vote("owner", [[comments[0], "best"]], "owner")).status).toBe(201);
});

it("stores none of a call's votes if one is not allowed", async () => {
  const { call, id, post, say, comments, vote, tally } = await start([
    "data-team",
    "brand-team",
    "audit-team",
  ]);
  const [data, brand, own] = comments;
  const elsewhere = await say("data-team", await post({ title: "Another" }));
  const resolution = await call("key", `POST /posts/${id}/comments`, {
    author: "council-team",
    content: "Do it.",
    is_resolution: true,
  });
  const seconds = [
    [brand, "meh"],
    [brand, "best"],
    [data, "worst"],
    [own, "worst"],
    [elsewhere, "worst"],
    [resolution.body.id, "worst"],
  ];
  for (const second of seconds) expect((await vote("audit-team", [[data, "best"], second])).status).toBe(422);
  const as = async (voter) => (await vote(voter, [[data, "best"]])).status;
  expect([await as("owner"), await as("stranger"), await as(undefined)]).toEqual([403, 400, 400]);
  expect((await tally()).votes).toEqual([]);
});
