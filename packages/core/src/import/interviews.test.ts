import { expect, it, onTestFinished } from "vitest";
import { finishInterview, resumeInterview } from "../interview/control.ts";
import { readInterviewProgress } from "../interview/progress/progress.ts";
import { shareInterview } from "../interview/share.ts";
import { readSharedReport } from "../interview/shared-report.ts";
import { listInterviews, readInterview } from "../interview/view.ts";
import { TestCompany } from "../testing/index.ts";
import { importInto, reasons } from "./testing/importing.ts";

const created_at = "2026-03-02 04:05:06";
const message = (id, role, content, more) => ({ id, session_id: "s1", role, content, created_at, ...more });

function board() {
  const session = { company: "toss", category: "kafka", difficulty: "Senior", created_at };
  return {
    interview_sessions: [
      { ...session, id: "s1", status: "completed", total_score: 71.5, share_token: "old-token" },
      { ...session, id: "s2", status: "active", created_at: "2026-03-01 00:00:00" },
    ],
    interview_messages: [
      message("m1", "question", "리밸런싱은 왜 일어납니까?"),
      message("m2", "answer", "컨슈머가 빠질 때입니다."),
      message("m3", "feedback", "Too brief.", {
        score: 60,
        strengths: '["Clear"]',
        missing_keywords: '["heartbeat"]',
      }),
      message("m4", "question", "And then?"),
      message("m5", "answer", "Sticky assignment."),
      message("m6", "feedback", '{"score":83,"weaknesses":["No figures"],"better_answer":"Measure it."}'),
      message("m7", "question", "And last?"),
      message("m8", "answer", "No idea."),
      message("m9", "feedback", "{broken", { score: 50 }),
      message("m10", "question", "Never answered", { session_id: "s2" }),
      message("m11", "answer", "Orphan", { session_id: "gone" }),
    ],
    interview_feedback: [
      {
        id: "f1",
        session_id: "s1",
        message_id: "m3",
        score: 55,
        better_answer: "More.",
        parse_error: 0,
        created_at,
      },
      { id: "f2", session_id: "s1", message_id: "m9", score: 50, parse_error: 1, created_at },
      { id: "f3", session_id: "s1", message_id: "m11", score: 50, created_at },
    ],
  };
}

it("brings interviews over as a record, with their scores kept apart and their links dead", async () => {
  const company = await TestCompany.start(onTestFinished);
  const { owner } = company;
  const report = await importInto(onTestFinished, company, board());
  expect(reasons(report)).toEqual({
    "interview_messages/m11": "Its interview is not here.",
    "interview_feedback/f3": "Its message is not here.",
  });
  expect(report.notes).toEqual([
    "Share links of interviews, which do not work here: 1 (s1)",
    "Grades that Jarvis Board could not read, left out of the scores: 1 (f2)",
  ]);
  expect(await readInterview(owner, { id: "s1" })).toMatchObject({
    ...{
      company: "toss",
      difficulty: "senior",
      language: "ko",
      status: "completed",
      link: null,
      passed: null,
    },
    scores: { model: null, self: null, imported: 72 },
    turns: [
      {
        answer: "컨슈머가 빠질 때입니다.",
        grade: {
          by: "imported",
          score: 55,
          strengths: ["Clear"],
          betterAnswer: "More.",
          comment: "Too brief.",
        },
      },
      { question: "And then?", grade: { score: 83, weaknesses: ["No figures"], comment: "" } },
      { answer: "No idea.", grade: null },
    ],
  });
  expect(await readInterview(owner, { id: "s2" })).toMatchObject({
    status: "abandoned",
    turns: [{ answer: null }],
  });
  expect(await readInterviewProgress(owner, {})).toMatchObject({
    graders: ["imported"],
    answers: 2,
    score: 69,
  });
  for (const change of [resumeInterview, finishInterview])
    await expect(change(owner, { id: "s2" })).rejects.toMatchObject({ code: "interview_over" });
  await expect(readSharedReport(owner, { token: "old-token" })).rejects.toMatchObject({
    code: "link_not_found",
  });
  expect(company.model.calls).toEqual([]);
});

it("shows feedback that came without a score, also masked behind a link, and counts it as no grade", async () => {
  const company = await TestCompany.start(onTestFinished);
  const { owner } = company;
  const old = board();
  old.interview_messages.push(
    message("m12", "answer", "At last", { session_id: "s2" }),
    message("m13", "feedback", "Ask ada@example.com.", { session_id: "s2", strengths: '["Brief"]' }),
    message("m14", "answer", "Nobody read this", { session_id: "s2" }),
  );
  old.interview_sessions[1].status = "completed";
  await importInto(onTestFinished, company, old);
  expect(await readInterview(owner, { id: "s2" })).toMatchObject({
    scores: { imported: null },
    turns: [
      { grade: null, unscored: { comment: "Ask ada@example.com.", strengths: ["Brief"] } },
      { grade: null, unscored: null },
    ],
  });
  const { token } = await shareInterview(owner, { id: "s2" });
  expect((await readSharedReport(owner, { token })).turns[0].unscored.comment).toBe("Ask [hidden].");
});

it("adds only what is new the second time", async () => {
  const company = await TestCompany.start(onTestFinished);
  await importInto(onTestFinished, company, board());
  const grown = board();
  grown.interview_messages.push(message("m12", "answer", "At last", { session_id: "s2" }));
  const { tables } = await importInto(onTestFinished, company, grown);
  expect(tables.map(({ added }) => added)).toEqual([0, 1, 0]);
  expect((await listInterviews(company.owner, { limit: 9 })).items).toMatchObject([
    { id: "s1", answered: 3 },
    { id: "s2", answered: 1 },
  ]);
});
