// What is asked after the answer to a question.
import type { InterviewTurn, TurnKind } from "@jarvis/db";
import { z } from "zod";
import { textList } from "../board/debate/shapes.ts";
import type { Language } from "../text/language.ts";
import { feedback, POOR_BELOW } from "./grading/marks.ts";

const storedFollowUp = z.object({ question: z.string(), keyPoints: textList });
type FollowUp = z.output<typeof storedFollowUp>;

/** The owner has just read the point, so the rubric asks for more than saying it back. */
export const PRESS: Record<Language, (point: string) => FollowUp> = {
  en: (point) => ({
    question: `Your answer was weakest on this key point:\n\n> ${point}\n\nTake it further. What exactly does it involve, why does it matter, and what is a concrete example?`,
    keyPoints: [
      "Explains the point correctly, in more detail than the question gives",
      "Says why it matters, or what goes wrong without it",
      "Gives a concrete example, a number or a piece of code",
    ],
  }),
  ko: (point) => ({
    question: `답변이 가장 약했던 핵심 요점은 다음과 같습니다.\n\n> ${point}\n\n더 깊이 설명해 주세요. 정확히 어떤 내용이고, 왜 중요하며, 구체적인 예로는 무엇이 있습니까?`,
    keyPoints: [
      "질문에 적힌 것보다 자세하고 정확하게 설명한다",
      "왜 중요한지, 또는 빠뜨리면 무엇이 잘못되는지 말한다",
      "구체적인 예, 수치 또는 코드를 든다",
    ],
  }),
};

/** A poor answer is pressed on its weakest point, and any other gets the question's own follow-up. A skip gets none. */
export function followUpTo(turn: InterviewTurn, language: Language): (FollowUp & { kind: TurnKind }) | null {
  if (turn.kind !== "question" || !turn.answer) return null;
  const weakest = turn.score !== null && turn.score < POOR_BELOW ? weakestPoint(turn) : undefined;
  if (weakest) return { kind: "press", ...PRESS[language](weakest) };
  return turn.followUp ? { kind: "follow_up", ...storedFollowUp.parse(turn.followUp) } : null;
}

function weakestPoint(turn: InterviewTurn): string | undefined {
  const { points } = feedback.parse(turn.feedback);
  return (points.find(({ mark }) => mark === "missed") ?? points.find(({ mark }) => mark === "partly"))?.text;
}
