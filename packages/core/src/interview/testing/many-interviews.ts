// For tests only: years of practice.
import { HOUR, iso } from "../../clock.ts";
import type { Context } from "../../context.ts";

const TURNS = 8;

export async function fillInterviews({ db, clock }: Context, count: number): Promise<void> {
  const all = Array.from({ length: count }, (_, i) => ({
    id: `i${i}`,
    at: iso(clock.now() - (i + 1) * HOUR),
  }));
  await db.interview.createMany({
    data: all.map(({ id, at }) => ({
      ...{ id, company: "Acme", category: "kafka", difficulty: "mid", language: "en", length: TURNS },
      ...{ createdAt: at, activeAt: at, finishedAt: at },
    })),
  });
  await db.interviewTurn.createMany({
    data: all.flatMap(({ id, at }, i) =>
      Array.from({ length: TURNS }, (_, n) => ({
        ...{ interviewId: id, number: n + 1, kind: "question", questionId: `q${(i + n) % 150}` },
        ...{ category: "kafka", level: "mid", question: "Why?", keyPoints: [], terms: [] },
        ...{ answer: "Because.", answeredAt: at, gradedBy: "model", score: 80, feedback: {} },
      })),
    ),
  });
}
