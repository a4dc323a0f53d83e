import { expect, it, onTestFinished } from "vitest";
import { readReviewQueue } from "../review.ts";
import { Candidate } from "../testing/index.ts";
import { deleteQuestion, listOwnQuestions, saveQuestion, saveQuestionInput } from "./own.ts";
import { shippedQuestions } from "./read.ts";

const start = () => Candidate.start(onTestFinished, { providers: [] });
const OWN = {
  category: "kafka",
  level: "mid",
  question: "Why leave Zookeeper for Quorumite?",
  keyPoints: ["One", "Two"],
};
const save = (me, change) => saveQuestion(me.company.owner, saveQuestionInput.parse({ ...OWN, ...change }));
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

it("repeats nothing until the category is used up, going to the nearest level first", async () => {
  const me = await start();
  const { length } = shippedQuestions("en", "kafka");
  const asked = [];
  for (let i = 0; i < 2 * length; i++) asked.push((await me.begin({ difficulty: "senior" })).turns[0]);
  for (const round of [asked.slice(0, length), asked.slice(length)]) {
    expect(new Set(round.map(({ question }) => question)).size).toBe(length);
    expect(round.map(({ level }) => level).join("")).toMatch(/^(senior)+(mid)+(junior)+$/);
  }
});

it("asks in the interview's language", async () => {
  const { question } = await (await start()).begin({ language: "ko" });
  expect(shippedQuestions("ko", "kafka").map((one) => one.question)).toContain(question);
});

it.each(["cv", "jobDescription"])("starts with what the %s is about", async (paper) => {
  const me = await start();
  const wanted = shippedQuestions("en", "kafka").filter(({ level }) => level === "mid");
  for (const { terms, question } of wanted)
    expect((await me.begin({ [paper]: `Five years of ${terms.join(", ")}` })).question).toBe(question);
});

it("asks the owner's own, and keeps what was asked when they are edited or deleted", async () => {
  const me = await start();
  const { owner } = me.company;
  const own = await save(me, { keyPoints: ["- One", "", "2. Two", "One"] });
  const { id, question } = await me.begin({ cv: "Quorumite and Zookeeper", length: 1 });
  expect(question).toBe(OWN.question);
  await refused(save(me, { question: "why leave ZooKeeper for quorumite" }), "question_exists");

  await save(me, { ...own, question: "Why stay?", keyPoints: ["Three", "Four"] });
  expect(await listOwnQuestions(owner)).toMatchObject([{ question: "Why stay?" }]);
  await me.say(id, "");
  expect(await readReviewQueue(owner, { language: "en" })).toMatchObject([{ question: "Why stay?" }]);
  await deleteQuestion(owner, own);
  expect((await me.read(id)).turns).toMatchObject([{ question, keyPoints: ["One", "Two"] }]);
  expect(await readReviewQueue(owner, { language: "en" })).toEqual([]);
  await refused(save(me, own), "own_question_not_found");
});

it.each([{ keyPoints: ["One", " ", "One"] }, { followUp: "And then?" }, { followUpPoints: ["One"] }])(
  "refuses a question with %j",
  (change) => expect(saveQuestionInput.safeParse({ ...OWN, ...change }).success).toBe(false),
);
