import { describe, expect, it, onTestFinished } from "vitest";
import { DAY } from "../../clock.ts";
import { plainTextOf } from "../../text/outline.ts";
import { startReview } from "../start.ts";
import { Candidate } from "../testing/index.ts";
import { readInterviewProgress } from "./progress.ts";
import { tendenciesOf } from "./tendencies.ts";

it("reports by category, weakest first, and never mixes the owner's marks with a model's", async () => {
  const me = await Candidate.start(onTestFinished);
  const { owner, model } = me.company;
  const [kafka, again, product] = [
    await me.begin(),
    await me.begin(),
    await me.begin({ category: "product" }),
  ];
  await me.cover(kafka.id);
  await me.say(again.id, "");
  await me.cover(product.id);
  model.reply = () => ({ error: { status: 400, message: "No" } });
  await me.say(product.id, "I think so.");
  await me.markAll(product.id, 2, "partly");

  expect(await readInterviewProgress(owner, {})).toMatchObject({
    ...{ graders: ["model", "self"], by: "model", answers: 3, score: 67 },
    categories: [
      {
        category: "kafka",
        score: 50,
        interviews: [
          { id: kafka.id, score: 100 },
          { id: again.id, score: 0 },
        ],
      },
      { category: "product", score: 100 },
    ],
  });
  expect(await readInterviewProgress(owner, { by: "self" })).toMatchObject({
    categories: [{ category: "product", answers: 1, score: 50 }],
  });
});

it("names a key point for as long as it is missed, and counts how often", async () => {
  const me = await Candidate.start(onTestFinished);
  const { owner } = me.company;
  const again = async (count) => {
    await me.company.pass(DAY);
    await me.cover((await startReview(owner, { language: "en" })).id, count);
    return readInterviewProgress(owner, {});
  };
  const [{ keyPoints, grade }] = (await me.say((await me.begin()).id, "")).turns;
  const { weakPoints, missingTerms } = await again(1);
  expect(weakPoints).toMatchObject([{ text: plainTextOf(keyPoints[1]), times: 2, category: "kafka" }]);
  expect(missingTerms.map(({ term }) => term).sort()).toEqual(grade.missingTerms.sort());
  expect((await again()).weakPoints).toEqual([]);
});

describe("a tendency", () => {
  const plain = {
    kind: "question",
    number: 1,
    answer: "Some words",
    score: 80,
    points: [],
    contradictions: [],
  };
  /** Every other answer differs. */
  const mixed = (change, pairs = 4) =>
    Array.from({ length: 2 * pairs }, (_, i) => ({
      ...plain,
      timerSec: 60,
      seconds: 30,
      ...(i % 2 && change),
    }));

  it.each([
    [
      { kind: "press", score: 40 },
      { of: "followUps", score: 40, others: 80 },
    ],
    [
      { answer: "Few", score: 50 },
      { of: "short", score: 50, others: 80 },
    ],
    [
      { number: 5, score: 95 },
      { of: "late", score: 95, others: 80 },
    ],
    [
      { points: [{ mark: "partly" }, { mark: "covered" }, { mark: "missed" }] },
      { of: "partly", times: 4, outOf: 8 },
    ],
    [{ answer: "" }, { of: "skips", times: 4, outOf: 8 }],
    [{ seconds: 61 }, { of: "overtime", times: 4, outOf: 8 }],
    [{ contradictions: [{}] }, { of: "contradictions", times: 4, outOf: 8 }],
  ])("shows in %j, but not in two such answers", (change, found) => {
    expect(tendenciesOf(mixed(change))).toMatchObject([found]);
    expect(tendenciesOf(mixed(change, 2))).toEqual([]);
  });

  it("sets the latest answers against those before, if the gap is wide", () => {
    const rising = (to) => mixed({}).map((answer, i) => ({ ...answer, score: i < 4 ? 60 : to }));
    expect(tendenciesOf(rising(70))).toMatchObject([{ of: "lately", score: 70, others: 60 }]);
    expect(tendenciesOf(rising(69))).toEqual([]);
  });
});
