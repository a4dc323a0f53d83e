import { gate } from "@jarvis/test-kit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { HOUR, MINUTE } from "../clock.ts";
import { readNeedsYou } from "../inbox/needs-you.ts";
import { deleteInterview, finishInterview, resumeInterview } from "./control.ts";
import { gradeAgain, markMyself } from "./grading/verbs.ts";
import { deleteInterviewNote, listInterviewNotes, saveInterviewNote } from "./notes.ts";
import { Candidate, lineByLine, quoted } from "./testing/index.ts";
import { listInterviews } from "./view.ts";

const start = (options) => Candidate.start(onTestFinished, options);
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const kinds = ({ turns }) => turns.map(({ kind }) => kind);

describe("with a model", () => {
  it("has a question at once, streams the interviewer's words, and keeps the rubric back", async () => {
    const me = await start();
    const rest = gate();
    me.company.model.reply = () => ({ text: "First half.Other half.", midway: rest.opened });
    const listener = me.company.system.live.join();
    const { id, question, turns } = await me.begin({
      cv: "Ran Kafka at Initech",
      jobDescription: "Ledger team",
    });
    expect(turns).toMatchObject([{ question, wording: null, keyPoints: [], asking: { state: "pending" } }]);
    await vi.waitFor(
      () =>
        expect([...listener.typing.values()]).toMatchObject([
          { subject: `interview:${id}`, text: "First half." },
        ]),
      { timeout: 30_000 },
    );
    rest.open();

    expect(await me.read(id)).toMatchObject({
      question,
      turns: [{ wording: "First half.Other half.", asking: null }],
    });
    const [call] = me.company.model.calls;
    expect(quoted(call, "the candidate's CV")).toBe("Ran Kafka at Initech");
    expect(quoted(call, "the job description")).toBe("Ledger team");
    expect(call.system).toContain("correctness with money");
    expect(call.user).not.toContain((await me.say(id, "")).turns[0].keyPoints[0]);
  });

  it("follows up a good answer, presses on a poor one's weakest point, and ends with a verdict", async () => {
    const me = await start();
    const { id } = await me.begin({ company: "Big Tech", length: 2 });
    await me.cover(id);
    await me.cover(id);
    const { turns, question } = await me.cover(id, 1);
    expect(kinds({ turns })).toEqual(["question", "follow_up", "question", "press"]);
    expect(question).toContain(turns[2].keyPoints[1]);
    const poor = Math.round(100 / turns[2].keyPoints.length);

    const ended = await me.say(id, "");
    expect(ended.turns.map(({ grade }) => grade.score)).toEqual([100, 100, poor, 0]);
    const score = Math.round((200 + poor) / 4);
    expect(ended).toMatchObject({ status: "completed", question: null, score, passMark: 80, passed: false });
    await refused(me.send(id, "One more thing"), "interview_over");
  });

  it("gives no verdict on an interview that was ended early, and leaves out its open question", async () => {
    const me = await start();
    const [whole, early] = [await me.begin({ length: 1 }), await me.begin({ length: 1 })];
    for (const { id } of [whole, whole, early]) await me.cover(id);
    await finishInterview(me.company.owner, early);
    expect(await me.read(whole.id)).toMatchObject({ score: 100, passed: true });
    expect(await me.read(early.id)).toMatchObject({ score: 100, passed: null, turns: [{ number: 1 }] });
  });

  it("gives none either if it was ended while the answer before a follow-up was being graded", async () => {
    const me = await start();
    const { id } = await me.begin({ length: 1 });
    const { opened, open } = gate();
    me.company.model.reply = async (call) => (await opened, lineByLine(call));
    await me.send(id, "An answer");
    await finishInterview(me.company.owner, { id });
    open();
    expect(await me.read(id)).toMatchObject({ passed: null, turns: [{ grade: { by: "model" } }] });
  });

  it("scores an empty answer 0 without asking the model", async () => {
    const me = await start();
    const { id } = await me.begin();
    const { turns } = await me.send(id, " \n");
    expect(turns).toMatchObject([{ answer: "", grade: { score: 0 } }, { kind: "question" }]);
    await refused(gradeAgain(me.company.owner, { id, turn: 1 }), "nothing_to_grade");
    await me.read(id);
    expect(me.gradings).toEqual([]);
  });

  it("asks once for an invented quote to be mended, and gives nothing for one that is not", async () => {
    const me = await start();
    const invent = (call) =>
      lineByLine({ ...call, user: '<data name="the answer">\nNever said this\n</data>' });
    me.company.model.reply = invent;
    const { id } = await me.begin();
    const { grade } = (await me.cover(id, 1)).turns[0];
    expect(grade).toMatchObject({ score: 0, strengths: [] });
    expect(grade.points[0]).toMatchObject({ mark: "missed", quote: null, objection: "not_found" });
    expect(me.gradings).toHaveLength(2);

    me.company.model.reply = (call) =>
      (call.user.includes("point1 is not in the answer") ? lineByLine : invent)(call);
    await gradeAgain(me.company.owner, { id, turn: 1 });
    expect((await me.read(id)).turns[0].grade.points[0].mark).toBe("covered");
  });

  it("keeps a contradiction only with both of its quotes, and has the interviewer raise it", async () => {
    const me = await start();
    const { id } = await me.begin();
    await me.say(id, "We always commit offsets first.");
    const real = { earlier: "always commit offsets first", quote: "never commit offsets first" };
    const contradictions = [
      { ...real, earlier: "we use no offsets" },
      { ...real, quote: "it is automatic" },
      real,
    ];
    me.company.model.reply = (call) =>
      lineByLine(call, { contradictions, missingTerms: ["offset", "outbox"] });
    const { grade } = (await me.say(id, "We never commit offsets first.")).turns[1];
    expect(grade).toMatchObject({ contradictions: [{ turn: 1, ...real }], missingTerms: ["outbox"] });
    expect(quoted(me.company.model.calls.at(-1), "a contradiction")).toContain(real.earlier);
  });
});

describe("an answer", () => {
  it("counts once, whether it is sent again at once or after the next question has come", async () => {
    const me = await start();
    const { id } = await me.begin();
    const slow = gate();
    me.company.model.reply = (call) => slow.opened.then(() => lineByLine(call));
    const both = await Promise.all([me.send(id, "Because."), me.send(id, "Because.")]);
    expect(both.map(({ repeated }) => repeated).sort()).toEqual([false, true]);
    await refused(me.send(id, "Something else"), "still_grading");
    slow.open();
    await me.read(id);

    expect(await me.send(id, "Because. ")).toMatchObject({ turn: 1, repeated: true, answered: 1 });
    await refused(me.send(id, "Something else", { turn: 1 }), "already_answered");
    await refused(me.send(id, "Something else", { turn: 3 }), "turn_not_found");
    expect(await me.send(id, "Because.", { turn: 2 })).toMatchObject({ repeated: false, answered: 2 });
  });

  it("that is empty skips the open question, also straight after another skip", async () => {
    const me = await start({ providers: [] });
    const { id } = await me.begin({ length: 2 });
    await me.send(id, "");
    expect(await me.send(id, "", { turn: 1 })).toMatchObject({ repeated: true, answered: 1 });
    expect(await me.send(id, "")).toMatchObject({ turn: 2, repeated: false, status: "completed" });
    expect(await me.send(id, "")).toMatchObject({ turn: 2, repeated: true });
  });

  it("is graded after a restart that cut its call short", async () => {
    const me = await start();
    const { id } = await me.begin();
    me.company.model.reply = () => gate().opened;
    await me.send(id, "Because.");
    await vi.waitFor(() => expect(me.gradings).toHaveLength(1));
    await me.company.restart({}, () => (me.company.model.reply = (call) => lineByLine(call)));
    expect((await me.read(id)).turns).toMatchObject([{ answer: "Because.", grade: { by: "model" } }, {}]);
  });

  it("outlives a failed call, which holds nothing up and can be tried again", async () => {
    const me = await start();
    me.company.model.reply = () => ({ error: { status: 400, message: "No" } });
    const { id } = await me.begin();
    expect((await me.cover(id)).turns).toMatchObject([
      {
        answer: expect.any(String),
        grade: null,
        grading: { state: "failed", problem: { reason: "rejected" } },
      },
      { kind: "follow_up", asking: { state: "failed" } },
    ]);
    expect((await readNeedsYou(me.company.owner)).troubles).toEqual([]);

    me.company.model.reply = (call) => lineByLine(call);
    await Promise.all([1, 2].map(() => gradeAgain(me.company.owner, { id, turn: 1 })));
    expect((await me.read(id)).turns).toMatchObject([{ grade: { score: 100 }, grading: null }, {}]);
    expect(me.gradings).toHaveLength(2);
    await refused(me.markAll(id, 1, "covered"), "already_graded");
  });

  it("can be marked by the owner when the cap stops the model", async () => {
    const me = await start({ env: { DAILY_CAP_USD: "0.0000001" } });
    const { id } = await me.begin();
    expect((await me.cover(id)).turns[0].grading).toMatchObject({
      state: "failed",
      problem: { reason: "cap_too_low" },
    });
    expect(await me.markAll(id, 1, "covered")).toMatchObject({
      score: null,
      scores: { model: null, self: 100 },
    });
    expect(me.company.model.calls).toEqual([]);
  });
});

it("is practice with no model: the key points are shown, and the owner's marks choose the follow-up", async () => {
  const me = await start({ providers: [] });
  const { id } = await me.begin({ length: 1 });
  const answered = await me.send(id, "Because.");
  expect(kinds(answered)).toEqual(["question", "follow_up"]);
  expect(answered.turns[0].keyPoints.length).toBeGreaterThan(3);
  await refused(markMyself(me.company.owner, { id, turn: 1, marks: ["covered"] }), "wrong_marks");
  await refused(gradeAgain(me.company.owner, { id, turn: 1 }), "no_model");

  const marked = await me.markAll(id, 1, "partly");
  expect(marked.turns).toMatchObject([{ grade: { by: "self", score: 50 } }, { kind: "press" }]);
  await me.send(id, "As I said.");
  expect(await me.markAll(id, 2, "covered")).toMatchObject({
    ...{ status: "completed", score: null, passed: null },
    scores: { model: null, self: 75 },
  });
});

it("is abandoned after an idle hour, and resumed by the owner or by an answer", async () => {
  const me = await start({ providers: [] });
  const { id, question } = await me.begin();
  const after = async (ms) => (await me.company.pass(ms), (await me.read(id)).status);
  expect(await after(HOUR - 1)).toBe("active");
  expect(await after(1)).toBe("abandoned");
  expect((await listInterviews(me.company.owner, { limit: 5 })).items).toMatchObject([
    { status: "abandoned" },
  ]);

  await resumeInterview(me.company.owner, { id });
  expect(await me.read(id)).toMatchObject({ status: "active", question });
  expect(await after(HOUR)).toBe("abandoned");
  await me.send(id, "I am back.");
  expect(await after(59 * MINUTE)).toBe("active");
  await finishInterview(me.company.owner, { id });
  expect(await after(HOUR)).toBe("completed");
  await refused(resumeInterview(me.company.owner, { id }), "interview_over");
});

it("keeps notes, also those of an interview that is deleted", async () => {
  const me = await start({ providers: [] });
  const { owner } = me.company;
  const { id: interviewId } = await me.begin();
  const texts = async (filter) =>
    (await listInterviewNotes(owner, { limit: 9, ...filter })).items.map(({ text }) => text);
  const note = await saveInterviewNote(owner, { interviewId, text: "Raed" });
  const other = await saveInterviewNote(owner, { text: "Sleep" });
  await saveInterviewNote(owner, { ...note, text: "Read" });
  expect(await texts({ interviewId })).toEqual(["Read"]);

  await deleteInterview(owner, { id: interviewId });
  await deleteInterviewNote(owner, other);
  expect(await texts()).toEqual(["Read"]);
  await refused(me.read(interviewId), "interview_not_found");
  await refused(saveInterviewNote(owner, { ...other, text: "Gone" }), "note_not_found");
});
