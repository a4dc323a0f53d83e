import { answerCheckBack, exportPost, searchPosts } from "@jarvis/core";
import { expect, it, onTestFinished } from "vitest";
import { startRest } from "../testing/index.ts";

const MINUTE = 60_000;
const consensusOf = (...tasks) =>
  `### Summary\nBuy a terabyte.\n\n### HIGH\n${tasks.map(([title, detail = "From the usual shop."]) => `- [ ] **${title}**\n  ${detail}`).join("\n")}`;
const CONSENSUS = consensusOf(["Order the disk"], ["Fit the disk"]);

async function start(options = {}) {
  const rest = await startRest(onTestFinished, options);
  const id = await rest.post({ content: "- [ ] A box in the post" });
  return {
    ...rest,
    id,
    send: (consensus) => rest.call("key", `POST /posts/${id}/consensus`, { consensus }),
    read: async (path = "") => (await rest.call("key", `GET /posts/${id}${path}`)).body,
    tasks: async () =>
      (await rest.call("key", "GET /dev-tasks")).body
        .map(({ title, status }) => `${title}: ${status}`)
        .sort(),
  };
}
const AWAITING = ["Fit the disk: awaiting_approval", "Order the disk: awaiting_approval"];

it("takes the synthesizer's place: the panel speaks, nothing is drafted, and the tasks are made once", async () => {
  const { company, id, send, read, tasks } = await start();
  const reply = await send(CONSENSUS);
  expect(reply).toEqual({
    status: 200,
    body: { consensus: CONSENSUS, consensus_at: "2027-03-02T09:00:00.000Z" },
  });
  await company.pass(MINUTE);
  expect(await send(CONSENSUS)).toEqual(reply);
  expect(await tasks()).toEqual(AWAITING);
  expect((await read()).status).toBe("in-progress");

  await company.pass(30 * MINUTE);
  const post = await read();
  expect(post).toMatchObject({ status: "resolved", consensus_summary: CONSENSUS });
  expect(post.comments.filter((comment) => comment.is_resolution)).toMatchObject([{ content: CONSENSUS }]);
  expect(company.model.calls).toHaveLength(10);
  expect(await tasks()).toEqual(AWAITING);

  expect((await searchPosts(company.owner, { query: "terabyte", limit: 5 })).items).toMatchObject([{ id }]);
  expect((await exportPost(company.owner, { postId: id })).markdown).toContain("> Buy a terabyte.");
  const next = await company.view(await company.post({ title: "The second disk is full" }));
  expect(next.debate.evidence).toMatchObject([{ postId: id, text: "2027-03-02, resolved: Buy a terabyte." }]);
});

it.each([["groq"], []].map((providers) => [providers]))(
  "replaces a draft, which a later comment does not bring back (%j)",
  async (providers) => {
    const { company, call, id, send, read, tasks } = await start({ providers });
    await company.idle();
    await send(CONSENSUS);
    await call("owner", `POST /posts/${id}/comments`, { content: "One more thing." });
    const calls = company.model.calls.length;
    await company.pass(30 * MINUTE);
    expect(await read()).toMatchObject({ status: "resolved", consensus_summary: CONSENSUS });
    expect(await tasks()).toEqual(AWAITING);
    expect(company.model.calls).toHaveLength(calls);
  },
);

it("withdraws what a final resolution left undecided, and keeps its record in the thread", async () => {
  const { company, send, read, tasks } = await start();
  await company.pass(30 * MINUTE);
  await send(CONSENSUS);
  expect(await tasks()).toEqual(["Example title: rejected", ...AWAITING]);
  await send("Buy two.");
  expect((await read()).comments.slice(-3)).toMatchObject([
    { content: expect.stringMatching(/^## Adopt/), is_resolution: 0 },
    { content: CONSENSUS, is_resolution: 0 },
    { content: "Buy two.", is_resolution: 1 },
  ]);
});

it("makes no second set of tasks from a reworded consensus, and leaves the owner's decisions alone", async () => {
  const { call, send, tasks } = await start({ providers: [] });
  await send(consensusOf(["Approved"], ["Rejected"], ["Reworded"], ["Dropped"]));
  const byTitle = async (title) =>
    (await call("key", "GET /dev-tasks")).body.find((task) => task.title === title);
  for (const title of ["Approved", "Rejected"])
    await call("owner", `PATCH /dev-tasks/${(await byTitle(title)).id}`, { status: title.toLowerCase() });

  await send(
    consensusOf(["Approved", "Other words."], ["Rejected"], ["Reworded", "Other words."], ["Added"]),
  );
  expect(await tasks()).toEqual([
    "Added: awaiting_approval",
    "Approved: approved",
    "Dropped: rejected",
    "Rejected: rejected",
    "Reworded: awaiting_approval",
  ]);
  expect([(await byTitle("Approved")).detail, (await byTitle("Reworded")).detail]).toEqual([
    "From the usual shop.",
    "Other words.",
  ]);
});

it("does not replace a resolution whose outcome is known, or have a script write one in vain", async () => {
  const { company, call, id, send } = await start();
  await company.pass(30 * MINUTE);
  expect((await send(undefined)).status).toBe(202);
  await answerCheckBack(company.owner, { debateId: (await company.view(id)).debate.id, outcome: "worked" });
  expect([(await send(CONSENSUS)).status, (await send(undefined)).status]).toEqual([409, 409]);
  expect((await call("key", "GET /posts/pending-consensus")).body).toEqual([]);
});

it("keeps a consensus that a comment has closed: found, exported, and in the thread once it is replaced", async () => {
  const { company, call, id, send, read } = await start({ providers: [] });
  await send(CONSENSUS);
  await call("key", `POST /posts/${id}/comments`, {
    author: "jarvis",
    content: "Closed.",
    is_resolution: true,
  });
  expect((await read()).consensus_summary).toBe(CONSENSUS);
  expect((await searchPosts(company.owner, { query: "terabyte", limit: 5 })).items).toMatchObject([{ id }]);
  expect((await exportPost(company.owner, { postId: id })).markdown).toContain("> Buy a terabyte.");
  await send("Buy two.");
  expect((await read()).comments).toContainEqual(
    expect.objectContaining({ content: CONSENSUS, is_resolution: 0 }),
  );
});

it("lets a resolution comment correct an earlier one", async () => {
  const { call, id, read } = await start({ providers: [] });
  for (const content of ["Sell it.", "Buy it."])
    await call("key", `POST /posts/${id}/comments`, { author: "jarvis", content, is_resolution: true });
  const { consensus_summary, comments } = await read();
  expect([consensus_summary, ...comments.slice(-2).map((comment) => comment.is_resolution)]).toEqual([
    "Buy it.",
    0,
    1,
  ]);
});

it("closes a held discussion at its deadline once it has a consensus, and keeps that through a restart", async () => {
  const { company, call, post } = await start();
  await company.system.db.setting.create({ data: { key: "keyDailyDebates", value: 0 } });
  const id = await post({ title: "Held" });
  expect((await call("key", `POST /posts/${id}/consensus`)).body.error).toMatch(/no comments/);
  await call("key", `POST /posts/${id}/consensus`, { consensus: CONSENSUS });
  await company.pass(30 * MINUTE);
  expect((await company.view(id)).status).toBe("resolved");
  await call("owner", `POST /posts/${id}/restart`);
  expect((await company.view(id)).debates).toMatchObject([
    { resolution: { consensus: CONSENSUS } },
    { round: 2 },
  ]);
});

it("hands a request to the script that polls for them, with no secret in its prompt", async () => {
  const { call, id, send, read } = await start({
    providers: [],
    env: { AGENT_API_KEY: "our-own-agent-key" },
  });
  await call("key", `POST /posts/${id}/comments`, {
    author: "jarvis",
    content: "Mind the cost. Use our-own-agent-key.",
  });
  expect(await call("key", `POST /posts/${id}/consensus`)).toEqual({
    status: 202,
    body: { pending: true, consensus: null, consensus_at: null },
  });
  const pending = await read("/consensus");
  expect(pending).toMatchObject({
    pending: true,
    system_prompt: expect.any(String),
    pending_prompt: expect.stringContaining("Mind the cost. Use [secret]."),
  });
  const waiting = async () => (await call("key", "GET /posts/pending-consensus")).body;
  expect(await waiting()).toEqual([
    { id, title: "Disk is 90% full", consensus_pending_prompt: pending.pending_prompt },
  ]);

  await send(CONSENSUS);
  expect(await read("/consensus")).toEqual({
    consensus: CONSENSUS,
    consensus_at: expect.any(String),
    pending: false,
  });
  expect(await waiting()).toEqual([]);
});

it("lists what has run for half an hour, and closes what is overdue", async () => {
  const { company, call, id, post } = await start({ providers: [] });
  const long = await post({ title: "A long one", type: "strategy" });
  const listed = async () => (await call("key", "GET /posts/pending-conclude")).body;
  const close = async () => (await call("key", "POST /posts/auto-close")).body;
  expect([await listed(), await close()]).toEqual([[], { closed: 0, ids: [] }]);

  await company.system.db.job.deleteMany({ where: { kind: "debate.deadline" } });
  await company.pass(31 * MINUTE);
  expect(await close()).toEqual({ closed: 1, ids: [id] });
  expect(await listed()).toMatchObject([{ id: long, comments: { length: 5 } }]);
});
