import { ModelServer, signInOverHttp } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { AGENT_KEY, PASSWORD, startInProcess, trpcClient } from "./testing/index.ts";
import { openStream } from "./testing/streams.ts";

const NOTE = { title: "Build log", content: "Green.", type: "artifact" };

async function start(env = {}) {
  const { url } = await startInProcess(onTestFinished, env);
  const { cookie } = await signInOverHttp(url, PASSWORD);
  async function follow(headers = {}, path = "events") {
    const stream = await openStream(onTestFinished, `${url}/api/${path}`, {
      "x-agent-key": AGENT_KEY,
      ...headers,
    });
    await until(() => stream.text);
    return stream;
  }
  return { url, follow, owner: trpcClient(url, { cookie }) };
}
const until = (check) => vi.waitUntil(check, { timeout: 20_000 });
const dataOf = (stream) => stream.frames().map(({ data }) => data);

it("sends Jarvis Board's frames, unnamed, for each change", async () => {
  const { follow, owner } = await start();
  const stream = await follow();
  /** Waits for the next frame, since one about a row that has already gone is left out. */
  async function frameAfter(change) {
    const before = stream.frames().length;
    await change();
    await until(() => stream.frames().length > before);
    return dataOf(stream)[before];
  }
  expect(stream.text).toBe('data: {"type":"connected"}\nid: 1\n\n');

  const created = await frameAfter(() => owner.board.create.mutate(NOTE));
  const postId = created.post_id;
  expect(created).toMatchObject({ type: "new_post", data: { id: postId, title: "Build log", tags: "[]" } });
  const about = (type, data) => ({ type, post_id: postId, data });
  const commented = await frameAfter(() => owner.board.comment.mutate({ postId, content: "Looks good" }));
  expect(commented).toMatchObject(about("new_comment", { content: "Looks good", is_visitor: 1 }));
  const commentId = commented.data.id;
  expect(
    await frameAfter(() => owner.board.editComment.mutate({ commentId, content: "Looks fine" })),
  ).toEqual(about("comment_updated", { id: commentId, content: "Looks fine" }));
  expect(await frameAfter(() => owner.board.deleteComment.mutate({ commentId }))).toEqual(
    about("comment_deleted", { id: commentId }),
  );
  expect(await frameAfter(() => owner.board.delete.mutate({ postId }))).toEqual(about("post_deleted", {}));

  expect(await frameAfter(() => owner.devTasks.create.mutate({ id: "a:b", title: "Ship" }))).toEqual({
    type: "dev_task_updated",
    data: { id: "a:b", status: "awaiting_approval", task: expect.objectContaining({ title: "Ship" }) },
  });
  expect(await frameAfter(() => owner.devTasks.delete.mutate({ id: "a:b" }))).toEqual({
    type: "dev_task_deleted",
    data: { id: "a:b" },
  });
});

it("tells of a debate: who is typing, once a turn, and its resolution", async () => {
  const model = await ModelServer.start(onTestFinished);
  const { follow, owner } = await start(model.env("anthropic"));
  const stream = await follow();
  const { id } = await owner.board.create.mutate({ title: "Raise the price", content: "", panelSize: 2 });
  await owner.board.conclude.mutate({ postId: id });
  await until(() => stream.text.includes("dev_task_updated"));

  const ofType = (type) => dataOf(stream).filter((frame) => frame.type === type);
  expect(ofType("new_comment")).toHaveLength(5);
  expect(ofType("agent_typing").length).toBeLessThanOrEqual(5);
  expect(ofType("agent_typing")).toContainEqual({
    type: "agent_typing",
    post_id: id,
    data: { agent: expect.any(String), label: expect.any(String) },
  });
  expect(ofType("post_updated")).toMatchObject([
    {
      post_id: id,
      data: { status: "resolved", paused: false, consensus_summary: expect.stringMatching(/^## /) },
    },
  ]);
});

it("resumes after Last-Event-ID with no gap and no repeat", async () => {
  const { follow, owner } = await start();
  const first = await follow();
  for (const title of ["One", "Two", "Three"]) await owner.board.create.mutate({ ...NOTE, title });
  await until(() => first.frames().length === 4);
  const resumed = await follow({ "last-event-id": first.frames()[1].id });
  await owner.board.create.mutate({ ...NOTE, title: "Four" });
  await until(() => resumed.text.includes("Four") && first.text.includes("Four"));
  expect(resumed.frames()).toEqual([{ data: { type: "connected" } }, ...first.frames().slice(2)]);
  expect((await follow({ "last-event-id": "soon" })).status).toBe(400);
});

it("tells a key nothing of settings, memory or sign-ins, and ends its streams when it is revoked", async () => {
  const { follow, owner } = await start();
  const { id, secret } = await owner.keys.create.mutate({ name: "Dashboard", scope: "read" });
  const streams = [
    await follow({ "x-agent-key": secret }),
    await follow({ "x-agent-key": secret }, "trpc/live.events"),
  ];
  await owner.settings.update.mutate({ panelSize: 3 });
  await owner.memory.saveRules.mutate({ text: "Be brief.", version: null });
  await owner.board.create.mutate(NOTE);
  await until(() => streams.every(({ text }) => text.includes("Build log")));
  await owner.keys.revoke.mutate({ id });
  await owner.board.create.mutate({ ...NOTE, title: "Too late" });
  await until(() => streams.every(({ ended }) => ended));
  expect(streams.map(({ text }) => text).join()).not.toMatch(/settings\.|memory\.|access\.|Too late/);
  expect((await follow({ "x-agent-key": secret })).status).toBe(401);
});
