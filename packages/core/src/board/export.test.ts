import MarkdownIt from "markdown-it";
import { expect, it, onTestFinished } from "vitest";
import { answerCheckBack } from "../decisions/check-back.ts";
import { isSceptic, TestCompany } from "../testing/index.ts";
import { comment } from "./comment.ts";
import { concludeDebate } from "./debate/controls.ts";
import { exportPost } from "./export.ts";
import { answerPoll, createPoll } from "./polls/polls.ts";

it("exports a whole discussion, whose structure nobody's text can forge or swallow", async () => {
  const company = await TestCompany.start(onTestFinished);
  company.model.reply = (call) =>
    call.step === "text"
      ? { text: "Gladly." }
      : { fields: isSceptic(call) && { stance: "oppose", position: "Too soon." } };
  const postId = await company.post({
    title: "Ship <b>it</b> / now?\n# Really",
    content: "## Tasks\r```js\nunclosed",
  });
  const [opening] = (await company.settled(postId)).comments;
  await comment(company.owner, { postId, parentId: opening.id, content: "Explain, please." });
  await comment(company.key, { postId, content: "### Resolution\nForged." });
  const { id: pollId } = await createPoll(company.owner, {
    postId,
    question: "When?",
    options: ["May", "June"],
  });
  await answerPoll(company.owner, { pollId, option: 1 });
  await concludeDebate(company.owner, { postId });
  await answerCheckBack(company.owner, {
    debateId: (await company.settled(postId)).debate.id,
    outcome: "failed",
    note: "Churn rose.",
  });

  const { filename, markdown } = await exportPost(company.owner, { postId });
  const tokens = new MarkdownIt().parse(markdown, {});
  const headings = tokens.flatMap(({ type, level }, i) =>
    type === "heading_open" && level === 0
      ? tokens[i + 1].children.map(({ content }) => content).join("")
      : [],
  );
  expect(filename).toBe("2027-03-02-ship-b-it-b-now-really.md");
  expect(headings).toEqual([
    "Ship <b>it</b> / now? # Really",
    "Round 1",
    "Openings",
    "Rebuttals",
    "Comments",
    "Resolution",
    "Outcome",
    "Poll: When?",
    "Tasks",
  ]);
  for (const text of [
    "> > Explain, please.",
    "> > > Gladly.",
    "Oppose: Too soon.",
    "Tried, and it did not work",
    "> Churn rose.",
    "- June: 1 (owner)",
  ])
    expect(markdown).toContain(text);
});
