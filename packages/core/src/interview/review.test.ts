import { describe, expect, it, onTestFinished } from "vitest";
import { DAY, iso } from "../clock.ts";
import { deleteInterview } from "./control.ts";
import { gradeAgain } from "./grading/verbs.ts";
import { dueAfter, readReviewQueue } from "./review.ts";
import { startReview } from "./start.ts";
import { Candidate } from "./testing/index.ts";

const EN = { language: "en" };

/** The days until each next review, if every answer is given when it is due. */
function intervals(scores) {
  const answers = [];
  let at = "2027-01-01T09:00:00.000Z";
  return scores.map((score) => {
    answers.push({ score, at });
    const due = dueAfter(answers);
    const days = due && (Date.parse(due) - Date.parse(at)) / DAY;
    at = due ?? at;
    return days;
  });
}

describe("the schedule", () => {
  it("begins at the first miss, widens with each good answer, and ends", () => {
    expect(intervals([70, 69, 90, 90, 90, 90, 90])).toEqual([null, 1, 3, 8, 22, 54, null]);
  });

  it("widens faster for a better answer, and narrows after another miss", () => {
    const [hard, good, easy] = [70, 80, 95].map((score) => intervals([0, score, score]).at(-1));
    expect(hard).toBeLessThan(good);
    expect(good).toBeLessThan(easy);
    expect(intervals([0, 90, 90, 90, 0]).at(-1)).toBeLessThanOrEqual(2);
  });
});

it("brings a missed question back when it is due, with no follow-up", async () => {
  const me = await Candidate.start(onTestFinished);
  const { owner, clock } = me.company;
  const { id, question } = await me.begin({ length: 1 });
  await me.cover(id, 1);
  await me.say(id, "");
  expect(await readReviewQueue(owner, EN)).toMatchObject([{ dueAt: iso(clock.now() + DAY), isDue: false }]);
  await expect(startReview(owner, EN)).rejects.toMatchObject({ code: "nothing_due" });

  await me.company.pass(DAY);
  const review = await startReview(owner, EN);
  expect(review).toMatchObject({ question, category: null, length: 1 });
  expect(await me.cover(review.id)).toMatchObject({ status: "completed", answered: 1, passed: null });
  const [next] = await readReviewQueue(owner, EN);
  expect(next).toMatchObject({ isDue: false, score: 100, gradedBy: "model" });
  expect(next.dueAt > iso(clock.now() + 2 * DAY)).toBe(true);
});

it("counts an answer once however often it is graded, and not at all once it is deleted", async () => {
  const me = await Candidate.start(onTestFinished);
  const { owner, model } = me.company;
  const { id } = await me.begin();
  const [fair, harsh] = [model.reply, () => undefined];
  const queueAfter = async (grader) => {
    model.reply = grader;
    await me.company.pass(2 * DAY);
    await gradeAgain(owner, { id, turn: 1 });
    await me.read(id);
    return (await readReviewQueue(owner, EN)).map(({ dueAt }) => dueAt);
  };
  const due = iso(me.company.clock.now() + DAY);
  await me.cover(id);

  expect(await queueAfter(harsh)).toEqual([due]);
  expect(await queueAfter(harsh)).toEqual([due]);
  expect(await queueAfter(fair)).toEqual([]);
  expect(await queueAfter(harsh)).toEqual([due]);
  await deleteInterview(owner, { id });
  expect(await readReviewQueue(owner, EN)).toEqual([]);
});
