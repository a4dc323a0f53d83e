// An interview's messages become its turns, and both tables have grades for them.
import type { InterviewTurn, Prisma } from "@jarvis/db";
import { feedback } from "../../interview/grading/marks.ts";
import { flag, names, oneOf, records, text, trimmed, type Values } from "../columns.ts";
import type { Run } from "../run.ts";
import { defineTable, readRows, type Table } from "../table.ts";
import { score } from "./interview-sessions.ts";

const gradeColumns = {
  score,
  strengths: names,
  weaknesses: names,
  missing_keywords: names,
  better_answer: trimmed,
};
type Grade = Values<typeof gradeColumns>;

const messageColumns = {
  session_id: text,
  role: oneOf({ question: "question", answer: "answer", feedback: "feedback" } as const),
  content: trimmed,
  ...gradeColumns,
};

interface Place {
  interviewId: string;
  number: number;
}

/** Each message's turn. A question begins one, and so does a second answer. */
function placesOf(run: Run): Map<string | null, Place> {
  const places = new Map<string | null, Place>();
  const latest = new Map<string, { number: number; answered: boolean }>();
  for (const { id, role, session_id: interviewId } of readRows(run, interviewMessages)) {
    if (!interviewId || !role) continue;
    const last = latest.get(interviewId);
    const goesOn = last && (role === "feedback" || (role === "answer" && !last.answered));
    const number = goesOn ? last.number : (last?.number ?? 0) + 1;
    latest.set(interviewId, { number, answered: role !== "question" });
    places.set(id, { interviewId, number });
  }
  return places;
}

/** Made if it is new. Null unless its interview is here, and came from Jarvis Board. */
async function turnAt({ w }: Run, place: Place | undefined): Promise<InterviewTurn | null> {
  const interview =
    place && (await w.db.interview.findFirst({ where: { id: place.interviewId, imported: true } }));
  if (!interview) return null;
  const blank = { kind: "question", question: "", keyPoints: [], terms: [] } as const;
  return w.db.interviewTurn.upsert({
    where: { interviewId_number: place },
    create: { ...place, ...blank, category: interview.category ?? "", level: interview.difficulty },
    update: {},
  });
}

/** What the row has takes the place of what the turn has. */
function gradeOf(
  turn: InterviewTurn,
  row: Grade,
  at: string,
  comment?: string | null,
): Prisma.InterviewTurnUpdateInput {
  const had = feedback.parse(turn.feedback ?? {});
  const given = row.score ?? turn.score;
  return {
    ...{ answer: turn.answer ?? "", answeredAt: turn.answeredAt ?? at },
    ...{ score: given, gradedBy: given === null ? null : "imported" },
    feedback: {
      ...had,
      strengths: row.strengths ?? had.strengths,
      weaknesses: row.weaknesses ?? had.weaknesses,
      missingTerms: row.missing_keywords ?? had.missingTerms,
      betterAnswer: row.better_answer ?? had.betterAnswer,
      comment: comment ?? had.comment,
    },
  };
}

const NO_INTERVIEW = "Its interview is not here.";

export const interviewMessages: Table<typeof messageColumns> = defineTable({
  name: "interview_messages",
  columns: messageColumns,
  async add(run, rows) {
    const places = placesOf(run);
    for (const batch of run.batches("interview_messages", rows)) {
      for (const row of batch) {
        const { role, content, at } = row;
        const turn = await turnAt(run, places.get(row.id));
        if (!turn) {
          run.skip(row, role ? NO_INTERVIEW : "It is no question, answer or feedback.");
          continue;
        }
        const change = (data: Prisma.InterviewTurnUpdateInput): Promise<InterviewTurn> =>
          run.w.db.interviewTurn.update({ where: { seq: turn.seq }, data });
        if (role === "question") await change({ question: content ?? "" });
        else if (role === "answer") await change({ ...gradeOf(turn, row, at), answer: content ?? "" });
        else {
          // Its text may be the model's whole reply, as JSON.
          const [reply] = (content?.startsWith("{") && records(gradeColumns, "score")(`[${content}]`)) || [];
          await change(
            gradeOf(reply ? await change(gradeOf(turn, reply, at)) : turn, row, at, reply ? null : content),
          );
        }
      }
    }
  },
});

export const interviewFeedback = defineTable({
  name: "interview_feedback",
  columns: { message_id: text, parse_error: flag, ...gradeColumns },
  ignored: ["session_id"],
  async add(run, rows) {
    const places = placesOf(run);
    for (const batch of run.batches("interview_feedback", rows)) {
      for (const row of batch) {
        const turn = await turnAt(run, places.get(row.message_id));
        if (!turn) {
          run.skip(row, "Its message is not here.");
          continue;
        }
        // Its score, which its message has too, is then no judgement of the answer.
        if (row.parse_error)
          run.note("Grades that Jarvis Board could not read, left out of the scores", row.id);
        const data = row.parse_error ? { score: null, gradedBy: null } : gradeOf(turn, row, row.at);
        await run.w.db.interviewTurn.update({ where: { seq: turn.seq }, data });
      }
    }
  },
});
