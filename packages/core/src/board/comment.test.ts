import { expect, it, onTestFinished } from "vitest";
import { loadAgent } from "../agents/roster.ts";
import { TestCompany } from "../testing/index.ts";
import { comment } from "./comment.ts";
import { concludeDebate, pauseDebate } from "./debate/controls.ts";

async function debated(options = {}) {
  const company = await TestCompany.start(onTestFinished, options);
  const postId = await company.post();
  const [opening] = (await company.settled(postId)).comments;
  company.model.calls.length = 0;
  return { company, postId, opening };
}

it("has the agent answer the owner's reply once, in character, streaming without its thinking", async () => {
  const { company, postId, opening } = await debated();
  const shown = [];
  company.system.live.type = (typing) => shown.push(typing.text);
  company.model.reply = () => ({
    text: "<think>Hm.</think>Because the margin is thin [4], and it will not grow.",
  });

  const { id } = await comment(company.owner, {
    postId,
    parentId: opening.id,
    content: "Why do you say so?",
  });

  expect((await company.settled(postId)).comments.at(-1)).toMatchObject({
    kind: "reply",
    author: opening.author,
    parentId: id,
    content: "Because the margin is thin, and it will not grow.",
  });
  expect(company.model.calls).toHaveLength(1);
  expect(company.model.calls[0].system).toContain((await loadAgent(company.owner, opening.author)).brief);
  expect(company.model.calls[0].user).toMatch(/from you">\n.*Support[\s\S]*Why do you say so\?/);
  expect(shown[1]).toMatch(/^Because the/);
  expect(shown.join()).not.toContain("Hm.");
});

it("wakes nobody for an agent's reply, or for the owner's comment to the room", async () => {
  const { company, postId, opening } = await debated();
  await comment(company.key, { postId, parentId: opening.id, author: "infra-lead", content: "Answer me!" });
  await comment(company.owner, { postId, content: "A note for all." });
  await company.idle();
  expect(company.model.calls).toEqual([]);
});

it("makes up no answer when there is no model", async () => {
  const { company, postId, opening } = await debated({ providers: [] });
  await comment(company.owner, { postId, parentId: opening.id, content: "Why do you ask?" });
  expect(await company.settled(postId)).toMatchObject({ troubledJobs: [], comments: { length: 6 } });
});

it("refuses a key's comment while paused or closed, a key that writes as the owner, and a foreign parent", async () => {
  const { company, postId, opening } = await debated();
  const refusal = (ctx, input) =>
    comment(ctx, { postId, content: "Hello there", ...input }).catch((error) => error.code);
  expect(await refusal(company.key, { author: "owner" })).toBe("unknown_author");
  expect(await refusal(company.owner, { content: "Hi" })).toBe("comment_length");
  expect(await refusal(company.owner, { postId: await company.post(), parentId: opening.id })).toBe(
    "comment_not_found",
  );
  await pauseDebate(company.owner, { postId });
  expect(await refusal(company.key, {})).toBe("debate_paused");
  await concludeDebate(company.owner, { postId });
  expect(await refusal(company.key, {})).toBe("debate_not_running");
});
