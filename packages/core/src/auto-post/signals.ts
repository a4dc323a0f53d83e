// Things that have really happened and deserve a discussion. A domain adds its own source to SOURCES.
import { Citations } from "../board/debate/citations.ts";
import { POST_LINK } from "../board/views.ts";
import { DAY, iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { type Decision, dueCheckBacks, readDecisions } from "../decisions/log.ts";
import { LIMITS } from "../limits.ts";
import { clipLine } from "../text/clip.ts";
import { type Language, languageOf } from "../text/language.ts";
import { escapeMarkdown } from "../text/outline.ts";
import { failingJobs } from "./failing-jobs.ts";
import { taggedPages } from "./tagged-pages.ts";
import type { TopicFields } from "./topics.ts";

/** Its key names the cause, so that one cause is opened once. */
export type Signal = TopicFields & { key: string };
export type Source = (r: Reader) => Promise<Signal[]>;

const LOOKED_AT = 50;
const STALE_DAYS = 7;
/** An older failure is history, and no longer news. */
const FRESH_DAYS = 30;

interface Facts {
  title: string;
  link: string;
  date: string;
  summary: string;
  detail: string;
}

const TEXTS: Record<Language, Record<"failed" | "due" | "stale", (facts: Facts) => [string, string]>> = {
  en: {
    failed: ({ title, link, date, summary, detail }) => [
      `Change course on: ${title}`,
      `On ${date} the board resolved ${link}: ${summary}\n\nIt was tried and did not work. ${detail}\n\nProposal: undo what is left of it, and find another way to the same goal.`,
    ],
    due: ({ title, link, date, summary, detail }) => [
      `Keep to the decision on: ${title}`,
      `On ${date} the board resolved ${link}: ${summary}\n\nIts check-back is due, and no outcome has been recorded. What was expected: ${detail}\n\nProposal: keep to it, and name the one figure that would show whether it is working.`,
    ],
    stale: ({ title, link, date, detail }) => [
      `Drop the undecided work on: ${title}`,
      `Work from ${link} has awaited approval since ${date}:\n\n${detail}\n\nProposal: reject it, since it has not been missed.`,
    ],
  },
  ko: {
    failed: ({ title, link, date, summary, detail }) => [
      `방향을 바꾼다: ${title}`,
      `${date}에 이사회가 ${link} 안건을 결의했습니다: ${summary}\n\n실행했으나 효과가 없었습니다. ${detail}\n\n제안: 남은 것을 되돌리고, 같은 목표에 이르는 다른 방법을 찾습니다.`,
    ],
    due: ({ title, link, date, summary, detail }) => [
      `결정을 유지한다: ${title}`,
      `${date}에 이사회가 ${link} 안건을 결의했습니다: ${summary}\n\n확인일이 되었지만 결과가 기록되지 않았습니다. 예상했던 결과: ${detail}\n\n제안: 결정을 유지하고, 효과를 보여 줄 지표 하나를 정합니다.`,
    ],
    stale: ({ title, link, date, detail }) => [
      `미결 작업을 접는다: ${title}`,
      `${link}에서 나온 작업이 ${date}부터 승인을 기다리고 있습니다:\n\n${detail}\n\n제안: 없어도 아쉽지 않았으므로 반려합니다.`,
    ],
  },
};

function toSignal(
  kind: "failed" | "due" | "stale",
  id: string,
  about: { id: string; title: string },
  facts: Pick<Facts, "date" | "summary" | "detail">,
): Signal {
  const link = `[${escapeMarkdown(clipLine(about.title, LIMITS.title))}](/posts/${about.id})`;
  const [title, content] = TEXTS[languageOf(about.title)][kind]({ ...facts, title: about.title, link });
  return { key: `${kind}:${id}`, title: clipLine(title, LIMITS.title), content, type: "discussion" };
}

function fromDecisions(kind: "failed" | "due", decisions: Decision[]): Signal[] {
  return decisions
    .filter(({ post, superseded }) => raisesSignals(post) && !superseded)
    .map(({ debateId, post, finalAt, summary, outcomeNote, expectedOutcome }) =>
      toSignal(kind, debateId, post, {
        date: finalAt?.slice(0, 10) ?? "",
        summary: escapeMarkdown(new Citations([]).clean(summary)),
        detail: escapeMarkdown((kind === "failed" ? outcomeNote : expectedOutcome) ?? ""),
      }),
    );
}

/** The auto-poster's own posts raise no signal, or an absent owner would pay for discussions about discussions. */
function raisesSignals({ sample, automatic }: { sample: boolean; automatic: boolean }): boolean {
  return !sample && !automatic;
}

async function failedDecisions(r: Reader): Promise<Signal[]> {
  const latest = await readDecisions(r, {
    where: { outcome: "failed" },
    orderBy: { number: "desc" },
    take: LOOKED_AT,
  });
  const since = iso(r.clock.now() - FRESH_DAYS * DAY);
  return fromDecisions(
    "failed",
    latest.filter(({ outcomeAt }) => (outcomeAt ?? "") > since),
  );
}

async function dueDecisions(r: Reader): Promise<Signal[]> {
  return fromDecisions("due", await dueCheckBacks(r, LIMITS.batch));
}

/** One signal for all of a post's stale tasks. */
async function staleTasks(r: Reader): Promise<Signal[]> {
  const stale = await r.db.devTask.findMany({
    where: { status: "awaiting_approval", createdAt: { lte: iso(r.clock.now() - STALE_DAYS * DAY) } },
    orderBy: { seq: "desc" },
    take: LIMITS.batch,
    include: { post: POST_LINK },
  });
  // A task with no post is what was left when the owner deleted one, and that was their answer.
  const posts = new Map(
    stale.toReversed().flatMap(({ post }) => (post && raisesSignals(post) ? [[post.id, post]] : [])),
  );
  return [...posts.values()].map((post) => {
    const tasks = stale.filter(({ postId }) => postId === post.id).reverse();
    return toSignal("stale", post.id, post, {
      date: tasks[0]?.createdAt.slice(0, 10) ?? "",
      summary: "",
      detail: tasks.map((task) => `- ${escapeMarkdown(task.title)}`).join("\n"),
    });
  });
}

/** The most pressing first. */
export const SOURCES: Source[] = [failingJobs, failedDecisions, dueDecisions, staleTasks, taggedPages];
