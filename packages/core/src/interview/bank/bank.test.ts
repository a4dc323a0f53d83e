// What must hold of the files in `questions/`.
import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { shippedFile } from "../../shipped.ts";
import { contentWordsOf } from "../../text/keywords.ts";
import { language, languageOf } from "../../text/language.ts";
import { weighClaims } from "../grading/evidence.ts";
import { scoreOf } from "../grading/marks.ts";
import { saveQuestionInput } from "./own.ts";
import { category, level } from "./question.ts";
import { shippedQuestions } from "./read.ts";

const bankIn = (name) =>
  category.options.flatMap((category) =>
    shippedQuestions(name, category).map((one) => ({ ...one, category })),
  );
const idsWhere = (questions, isWrong) => questions.filter(isWrong).map(({ id }) => id);
const isBetween = ({ length }, least, most) => length >= least && length <= most;

describe.each(language.options)("the bank in %s", (name) => {
  it("has at least 150 questions, and four or more in every category at every level", () => {
    expect(readdirSync(shippedFile(`questions/${name}`)).sort()).toEqual(
      category.options.map((one) => `${one}.yaml`).sort(),
    );
    expect(bankIn(name).length).toBeGreaterThanOrEqual(150);
    const thin = category.options.flatMap((one) =>
      level.options.flatMap((at) =>
        shippedQuestions(name, one).filter(({ level }) => level === at).length < 4 ? `${one} ${at}` : [],
      ),
    );
    expect(thin).toEqual([]);
  });

  it("has a complete rubric for each, with no blank or repeated item", () => {
    const isComplete = (one) => {
      const { keyPoints = [], terms = [], followUpPoints = [] } = saveQuestionInput.safeParse(one).data ?? {};
      return (
        isBetween(keyPoints, 4, 6) &&
        // A story about oneself has no vocabulary.
        isBetween(terms, one.category === "behavioral" ? 0 : 2, 6) &&
        isBetween(followUpPoints, 2, 4) &&
        [...keyPoints, ...terms, ...followUpPoints].length ===
          [...one.keyPoints, ...one.terms, ...one.followUpPoints].length &&
        Buffer.byteLength(one.question) >= 60 &&
        languageOf(one.keyPoints.join() + one.followUp) === name
      );
    };
    expect(idsWhere(bankIn(name), (one) => !isComplete(one))).toEqual([]);
  });

  it("has no id twice, and no two questions that share half of their words", () => {
    const bank = bankIn(name).map(({ id, question, keyPoints }) => ({
      id,
      words: [question, keyPoints.join("\n")].map(
        (text) => new Set(contentWordsOf(text).map(({ stem }) => stem)),
      ),
    }));
    const share = (a, b) => [...a].filter((word) => b.has(word)).length / new Set([...a, ...b]).size;
    const twins = bank.flatMap((a, i) =>
      bank
        .slice(i + 1)
        .filter((b) => a.id === b.id || a.words.some((words, n) => share(words, b.words[n]) >= 0.5))
        .map((b) => `${a.id} ${b.id}`),
    );
    expect(twins).toEqual([]);
  });

  it("scores each question's key points 100, and the question itself 0", () => {
    const score = ({ question: asked, terms, keyPoints }, answer, quotes) =>
      scoreOf(
        weighClaims(
          { asked, terms, answer },
          keyPoints.map((text, i) => ({ text, mark: "covered", quote: quotes[i] ?? "" })),
        ),
      );
    const bank = bankIn(name);
    expect(idsWhere(bank, (one) => score(one, one.keyPoints.join("\n"), one.keyPoints) < 100)).toEqual([]);
    expect(idsWhere(bank, (one) => score(one, one.question, one.question.split(/[,.] |\n+/)) > 0)).toEqual(
      [],
    );
  });
});

it("has the same questions in both languages", () => {
  const [english, korean] = language.options.map((name) =>
    bankIn(name).map(({ id, category, level, keyPoints, followUpPoints }) =>
      [id, category, level, keyPoints.length, followUpPoints.length].join(),
    ),
  );
  expect(korean).toEqual(english);
});
