// The bank: the questions that ship in `questions/`, and the owner's own.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Reader } from "../../context.ts";
import { remembering } from "../../remembering.ts";
import { shippedFile } from "../../shipped.ts";
import type { Language } from "../../text/language.ts";
import { type Category, type Question, question } from "./question.ts";

/** A file is read when it is first wanted. */
export const shippedQuestions = remembering((language: Language, category: Category): Question[] =>
  question.array().parse(parse(readFileSync(shippedFile(`questions/${language}/${category}.yaml`), "utf8"))),
);

/** The owner's own are asked as they were written, whatever the language. */
export async function questionsIn(r: Reader, language: Language, category: Category): Promise<Question[]> {
  const own = await r.db.interviewQuestion.findMany({ where: { category } });
  return [...shippedQuestions(language, category), ...question.array().parse(own)];
}
