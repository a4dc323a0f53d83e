import { gate } from "@jarvis/test-kit";
import { expect, it, onTestFinished, vi } from "vitest";
import { DAY } from "../clock.ts";
import { listTasks } from "../tasks/list.ts";
import { TestCompany } from "../testing/index.ts";
import { comment } from "./comment.ts";
import { concludeDebate, restartDebate } from "./debate/controls.ts";
import { deleteComment, editComment } from "./edit-comment.ts";
import { deletePost, editPost, editPostInput } from "./edit-post.ts";
import { react } from "./react.ts";

const codeOf = (promise) =>
  promise.then(
    () => "accepted",
    (error) => error.code,
  );

it("changes only the fields that are given, and marks a post as edited only for its words", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post({ priority: "high", tags: ["price"] });
  await editPost(company.owner, editPostInput.parse({ postId, tags: ["money"] }));
  expect(await company.view(postId)).toMatchObject({ priority: "high", tags: ["money"], editedAt: null });
  await editPost(company.owner, editPostInput.parse({ postId, content: "New text." }));
  expect(await company.view(postId)).toMatchObject({
    tags: ["money"],
    content: "New text.",
    editedAt: expect.any(String),
  });
  expect(await codeOf(editPost(company.owner, { postId, content: "From an old tab.", editedAt: null }))).toBe(
    "post_changed",
  );
});

it.each([
  [
    "an edited post",
    (company, { postId }) => editPost(company.owner, { postId, content: "Now $20." }),
    "Now $20.",
  ],
  [
    "an edited comment",
    (company, { commentId }) => editComment(company.owner, { commentId, content: "Budget: 300." }),
    "Budget: 300.",
  ],
  ["a deleted comment", (company, { commentId }) => deleteComment(company.owner, { commentId }), "$12"],
])("rewrites a draft once for %s that it had already read", async (name, change, quoted) => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post();
  const { id: commentId } = await comment(company.owner, { postId, content: "Budget: 200." });
  await company.idle();
  await change(company, { postId, commentId });
  await company.pass(DAY);
  const [first, second, ...more] = company.model.callsFor("resolution");
  expect(first.user).toContain("Budget: 200.");
  expect(second.user).toContain(quoted);
  expect(second.user.includes("Budget: 200.")).toBe(name === "an edited post");
  expect(more).toEqual([]);
  expect((await company.view(postId)).status).toBe("resolved");
});

it("takes a checklist's tasks from the edited post, and a new round's options too", async () => {
  const company = await TestCompany.start(onTestFinished, { providers: [] });
  const postId = await company.post({ content: "- [ ] Old task" });
  await editPost(company.owner, { postId, content: "Options: red, blue\n\n- [ ] New task" });
  expect((await company.view(postId)).debate).toMatchObject({
    options: [],
    resolution: { tasks: [{ title: "New task" }] },
  });
  await restartDebate(company.owner, { postId });
  expect((await company.view(postId)).debate.options).toMatchObject([{ text: "red" }, { text: "blue" }]);
});

it("keeps the record of a round, and other people's words, from being changed", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post();
  const [opening] = (await company.settled(postId)).comments;
  const outside = await comment(company.key, { postId, content: "From a script." });
  const own = await comment(company.owner, { postId, content: "My own words." });
  expect(await codeOf(deleteComment(company.owner, { commentId: opening.id }))).toBe("part_of_record");
  expect(await codeOf(editComment(company.owner, { commentId: opening.id, content: "Forged." }))).toBe(
    "not_your_comment",
  );
  expect(await codeOf(editComment(company.owner, { commentId: outside.id, content: "Forged." }))).toBe(
    "not_your_comment",
  );
  for (const content of ["Four", "x".repeat(1001)])
    expect(await codeOf(editComment(company.owner, { commentId: own.id, content }))).toBe("comment_length");
  expect(await codeOf(editComment(company.owner, { commentId: own.id, content: "🙂".repeat(1000) }))).toBe(
    "accepted",
  );
});

it("keeps a deleted comment's place until its last reply has gone", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post({ type: "note" });
  const root = await comment(company.owner, { postId, content: "A secret." });
  const reply = await comment(company.key, { postId, parentId: root.id, content: "An answer." });
  await react(company.owner, { postId, commentId: root.id, emoji: "👍", on: true });
  await deleteComment(company.owner, { commentId: root.id });
  expect((await company.view(postId)).comments).toMatchObject([
    { content: "", deletedAt: expect.any(String), reactions: [] },
    { content: "An answer.", parentId: root.id },
  ]);
  expect(await codeOf(comment(company.owner, { postId, parentId: root.id, content: "Hello there" }))).toBe(
    "comment_not_found",
  );
  await deleteComment(company.owner, { commentId: reply.id });
  expect((await company.view(postId)).comments).toEqual([]);
});

it("stops a deleted post's calls, and keeps its tasks", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post();
  await concludeDebate(company.owner, { postId });
  await company.idle();
  const held = gate();
  company.model.reply = () => held.opened;
  await restartDebate(company.owner, { postId });
  await vi.waitFor(() => expect(company.model.calls).toHaveLength(16));

  await deletePost(company.owner, { postId });
  held.open();
  await company.pass(100 * DAY);
  expect(await codeOf(company.view(postId))).toBe("post_not_found");
  expect(company.model.calls).toHaveLength(16);
  expect(company.logs).toEqual([]);
  expect((await listTasks(company.owner, { limit: 5 })).items).toMatchObject([{ post: null }]);
});

it("counts a reaction once for each author, and takes it back", async () => {
  const company = await TestCompany.start(onTestFinished);
  const postId = await company.post({ type: "note" });
  const thumb = { postId, emoji: "👍", on: true };
  await Promise.all([
    react(company.owner, thumb),
    react(company.owner, thumb),
    react(company.key, { ...thumb, author: "infra-lead" }),
  ]);
  expect((await company.view(postId)).reactions).toEqual([{ emoji: "👍", authors: ["owner", "infra-lead"] }]);
  await react(company.owner, { ...thumb, on: false });
  expect((await company.view(postId)).reactions).toEqual([{ emoji: "👍", authors: ["infra-lead"] }]);
  expect(await codeOf(react(company.key, { ...thumb, author: "owner" }))).toBe("unknown_author");
});
