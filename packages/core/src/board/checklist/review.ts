// The loop with no model: code looks for the answers to each lens's questions, and passes no judgement.
import { sql } from "@jarvis/db";
import { type CheckId, CHECKS } from "../../agents/checks.ts";
import type { Agent } from "../../agents/roster.ts";
import { LIMITS } from "../../limits.ts";
import { readRows } from "../../sql.ts";
import type { Language, Wording } from "../../text/language.ts";
import { type Line, outline } from "../../text/outline.ts";
import type { Write } from "../../write.ts";
import { addComment } from "../add-comment.ts";
import { agentIn, type Round } from "../debate/load.ts";
import { findingsRecord } from "../debate/records.ts";
import type { Finding } from "../debate/shapes.ts";
import { storeDraft } from "../debate/store-draft.ts";
import { checkboxTasks } from "./checkbox-tasks.ts";
import { findAnswer } from "./find-answer.ts";

const SUMMARY: Record<Language, (answered: number, asked: number) => string> = {
  en: (answered, asked) => `The post answers ${answered} of ${asked} review questions.`,
  ko: (answered, asked) => `검토 질문 ${asked}개 중 ${answered}개에 답하고 있습니다.`,
};

const TOO_MANY_BOXES: Wording = {
  en: `Only the first ${LIMITS.checkboxes} checkboxes become tasks.`,
  ko: `체크박스는 처음 ${LIMITS.checkboxes}개만 작업이 됩니다.`,
};

/** Posts the findings of the lenses that have just been seated, and drafts the resolution. */
export async function reviewByChecklist(w: Write, round: Round, agents: Agent[]): Promise<void> {
  const lines = outline(round.post.content);
  const earlier = round.seats.filter((seat) => !agents.some(({ id }) => id === seat.agentId));
  const asked = new Set(earlier.flatMap((seat) => agentIn(round, seat.agentId).checks));
  for (const { id, name, checks } of agents) {
    // Lenses share some questions. Each is asked once, unless that would leave a lens with none.
    const fresh = checks.filter((check) => !asked.has(check));
    for (const check of fresh) asked.add(check);
    const findings = findingsFor(fresh.length > 0 ? fresh : checks, round, lines);
    await addComment(w, round.post, {
      debateId: round.id,
      kind: "checklist",
      author: id,
      authorName: name,
      content: findingsRecord(round, findings),
      turn: findings,
    });
  }
  await draftChecklistResolution(w, round, lines);
}

/** Comments count as answers too. Only the post's own checkboxes become tasks. */
export async function draftChecklistResolution(
  w: Write,
  round: Round,
  postLines: Line[] = outline(round.post.content),
): Promise<void> {
  if (round.resolution?.consensus) return;
  const comments = await readRows(
    w,
    "Comment",
    sql`WHERE postId = ${round.postId} AND kind = 'comment' ORDER BY seq`,
  );
  const checks = new Set(round.seats.flatMap((seat) => agentIn(round, seat.agentId).checks));
  const findings = findingsFor([...checks], round, [
    ...postLines,
    ...comments.flatMap(({ content }) => outline(content)),
  ]);
  const openPoints = findings.filter(({ quote }) => quote === null).map(({ question }) => question);
  const tasks = checkboxTasks(postLines, round.post.priority);
  const summary = SUMMARY[round.language](findings.length - openPoints.length, findings.length);
  await storeDraft(w, round, {
    summary: tasks.length > LIMITS.checkboxes ? `${summary} ${TOO_MANY_BOXES[round.language]}` : summary,
    reasons: [],
    openPoints,
    tasks: tasks.slice(0, LIMITS.checkboxes),
    readUpTo: round.revision,
  });
}

function findingsFor(checks: CheckId[], { post, language }: Round, lines: Line[]): Finding[] {
  const title: Line = { text: post.title, kind: "text", depth: 0, block: 0 };
  return checks.map((id) => ({
    question: CHECKS[id].question[language],
    quote: findAnswer(CHECKS[id], lines) ?? findAnswer(CHECKS[id], [title]),
  }));
}
