import type { Reader } from "../context.ts";
import { withoutCredentials } from "../crons/diagnosis/evidence.ts";
import { failingCrons } from "../crons/list.ts";
import { cronLink } from "../crons/load.ts";
import { describeRun } from "../crons/runs.ts";
import { LIMITS } from "../limits.ts";
import { type Language, languageOf } from "../text/language.ts";
import { escapeMarkdown } from "../text/outline.ts";
import type { TopicFields } from "./topics.ts";

const FAILURES = 3;

type Facts = Record<"name" | "link" | "date" | "last", string> & { count: number };

const TEXTS: Record<Language, (facts: Facts) => [string, string]> = {
  en: ({ name, link, date, count, last }) => [
    `Mend or retire the job: ${name}, failing since ${date}`,
    `${link} has failed ${count} times in a row.\n\n> ${last}\n\nProposal: mend it now, and check what its failures have left undone.`,
  ],
  ko: ({ name, link, date, count, last }) => [
    `예약 작업을 고치거나 없앤다: ${name}, ${date}부터 실패`,
    `${link} 작업이 ${count}번 연속 실패했습니다.\n\n> ${last}\n\n제안: 지금 고치고, 실패로 처리되지 못한 일이 있는지 확인합니다.`,
  ],
};

/** One signal for each streak of failures that the owner has not dismissed, or made a task or a post of. */
export async function failingJobs(r: Reader): Promise<(TopicFields & { key: string })[]> {
  const signals = [];
  for (const cron of await failingCrons(r, LIMITS.batch)) {
    const { id, name, failures, failingSince, lastFailure } = cron;
    if (failures < FAILURES || !failingSince || !lastFailure) continue;
    const acted = {
      run: { cronId: id, endedAt: { gte: failingSince } },
      NOT: { taskId: null, postId: null },
    };
    if (await r.db.diagnosis.findFirst({ where: acted, select: { runId: true } })) continue;
    const [title, content] = TEXTS[languageOf(name)]({
      ...{ name, link: cronLink(cron, lastFailure.id), date: failingSince.slice(0, 10), count: failures },
      last: escapeMarkdown(withoutCredentials(r, describeRun(lastFailure))),
    });
    signals.push({ key: `cron:${id}:${failingSince}`, title, content, type: "risk" as const });
  }
  return signals;
}
