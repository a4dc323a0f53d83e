import { expect, it, onTestFinished } from "vitest";
import { actorForGuestToken, actorForKey, createKey, listKeys } from "../access/keys.ts";
import { exportData } from "../data/export.ts";
import { updateSettings } from "../settings/settings.ts";
import { sha256 } from "../text/digest.ts";
import { saveQuestion, saveQuestionInput } from "./bank/own.ts";
import { deleteInterview } from "./control.ts";
import { saveInterviewNote } from "./notes.ts";
import { shareInterview, unshareInterview } from "./share.ts";
import { readSharedReport } from "./shared-report.ts";
import { Candidate, lineByLine } from "./testing/index.ts";

const dead = (promise) => expect(promise).rejects.toMatchObject({ code: "link_not_found" });

it("shows one report until the link is replaced or revoked, or the interview deleted", async () => {
  const me = await Candidate.start(onTestFinished, { env: { PUBLIC_URL: "https://jarvis.example" } });
  const { owner, system } = me.company;
  const { id, question } = await me.begin();
  await me.cover(id);
  const first = await shareInterview(owner, { id });
  expect(first.url).toMatch(/^https:\/\/jarvis\.example\/share\/jb_[\w-]{43}$/);
  expect(await readSharedReport(system, first)).toMatchObject({
    scores: { model: 100 },
    turns: [{ question, grade: { score: 100 } }],
  });
  expect((await me.read(id)).link).toMatchObject({ lastUsedAt: expect.any(String) });

  const second = await shareInterview(owner, { id });
  await dead(readSharedReport(system, first));
  await unshareInterview(owner, { id });
  await dead(readSharedReport(system, second));
  expect((await me.read(id)).link).toBeNull();

  const third = await shareInterview(owner, { id });
  await deleteInterview(owner, { id });
  await dead(readSharedReport(system, third));
});

it("has a token that is no key, is not listed as one, and is not in an export", async () => {
  const me = await Candidate.start(onTestFinished, { providers: [] });
  const { owner, system } = me.company;
  const { token } = await shareInterview(owner, await me.begin());
  expect(await actorForKey(system, token)).toEqual({ kind: "anonymous" });
  expect(await actorForGuestToken(system, token)).toEqual({ kind: "anonymous" });
  expect((await listKeys(owner)).keys).toEqual([]);
  await dead(
    readSharedReport(system, { token: (await createKey(owner, { name: "Mine", scope: "owner" })).secret }),
  );

  const exported = [...exportData(system.env.DATA_DIR, 0).text].join("");
  expect(exported).toContain('"InterviewTurn"');
  for (const secret of [token, sha256(token)]) expect(exported).not.toContain(secret);
});

it("hides what guests may not read, and all that comes from the CV and the job description", async () => {
  const me = await Candidate.start(onTestFinished);
  const { owner, system, model } = me.company;
  await updateSettings(owner, { ownerName: "Ada Lovelace", maskedWords: ["Globex"] });
  // A model that repeats all that it is told.
  model.reply = (call) =>
    call.schema
      ? lineByLine(call, {
          betterAnswer: `\`\`\`\n${call.user}\n\`\`\``,
          weaknesses: ["Love&#108;ace is vague"],
        })
      : { text: call.user };
  const { id } = await me.begin({
    company: "Globex",
    cv: "Salary at Initech: 91000. Led the Zanzibar settlement rewrite for six years. 잔지바르 정산 시스템을 다시 만들었습니다.",
    jobDescription: "Reports to Lumbergh.",
  });
  await saveInterviewNote(owner, { interviewId: id, text: "I was nervous" });
  await me.read(id);
  const answer = [
    "Write to ada@lovelace.dev or call +44 20 7946 0958 about Kafka consumers.",
    "I led the zanzibar settlement rewrite, for six years!",
    "저는 잔지바르 정산 시스템을 다시 만들었습니다.",
    "Partitions keep their order.",
  ];
  const mine = await me.say(id, answer.join("\n"));
  expect(mine.turns[0].wording).toContain("Initech");

  const report = await readSharedReport(system, await shareInterview(owner, { id }));
  expect(JSON.stringify(report)).not.toMatch(
    /Initech|91000|Zanzibar|잔지바르|Lumbergh|nervous|Globex|Love|7946/i,
  );
  expect(report.turns[0].answer).toMatch(
    /^Write to \[hidden\] or call \[hidden\] about[^]*keep their order\.$/,
  );
  expect(report.turns[0].grade.betterAnswer).toContain("Partitions keep their order.");
});

it("shows the bank's own words as they are written, and masks the owner's questions", async () => {
  const me = await Candidate.start(onTestFinished, { providers: [] });
  const { owner, system } = me.company;
  await updateSettings(owner, { ownerName: "Ada Lovelace", maskedWords: ["Kafka", "the", "partition"] });
  const shared = async (id) => readSharedReport(system, await shareInterview(owner, { id }));
  const { id } = await me.begin({ length: 2 });
  for (const [i, mark] of ["missed", "missed", "covered", "covered"].entries()) {
    await me.send(id, "Because.", { turn: i + 1 });
    await me.markAll(id, i + 1, mark);
  }
  const { turns } = await me.read(id);
  expect(turns.map(({ kind }) => kind)).toEqual(["question", "press", "question", "follow_up"]);
  expect(await shared(id)).toMatchObject({
    category: "kafka",
    turns: turns.map(({ category, question, grade }) => ({ category, question, grade })),
  });

  const own = {
    question: "Why Lovelace?",
    keyPoints: ["Names Love&#108;ace", "Is brief"],
    terms: ["Lovelace"],
  };
  await saveQuestion(owner, saveQuestionInput.parse({ ...own, category: "kafka", level: "mid" }));
  const next = await me.begin({ cv: "Lovelace" });
  expect(next.question).toBe(own.question);
  await me.send(next.id, "Because.");
  await me.markAll(next.id, 1, "missed");
  await me.send(next.id, "");
  expect(JSON.stringify(await shared(next.id))).not.toContain("Love");
});

it("keeps the formatting of a better answer whose code only looks like a link", async () => {
  const me = await Candidate.start(onTestFinished);
  const code = "Sort **first**.\n\n```python\ndef top(n) -> list[int]:\n    return steps[0](n)\n```";
  const { id } = await me.begin();
  for (const betterAnswer of [code, "See [the docs](https://example.com/%41da)."]) {
    me.company.model.reply = (call) => lineByLine(call, { betterAnswer });
    await me.cover(id);
  }
  const { turns } = await readSharedReport(me.company.system, await shareInterview(me.company.owner, { id }));
  expect(turns.map(({ grade }) => grade.betterAnswer)).toEqual([code, "See the docs."]);
});

it("does not show a quote that holds a piece of something hidden", async () => {
  const me = await Candidate.start(onTestFinished);
  const quotes = '<data name="the answer">\n0958 about tuning fetch sizes\n</data>';
  me.company.model.reply = (call) => lineByLine({ ...call, user: quotes });
  const { id } = await me.begin();
  const { turns } = await me.say(id, "Call +44 20 7946 0958 about tuning fetch sizes, with acks=all.");
  expect(turns[0].grade.points[0].quote).toContain("0958");
  const report = await readSharedReport(me.company.system, await shareInterview(me.company.owner, { id }));
  expect(report.turns[0].grade.points[0]).toMatchObject({ mark: turns[0].grade.points[0].mark, quote: null });
});
