// Turns a diagnosis into a task that awaits approval, or into a risk for the board to debate.
import type { Cron, CronRun } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { insertPrivateProposal } from "../../board/create-post.ts";
import type { Context } from "../../context.ts";
import { LIMITS } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { insertTask } from "../../tasks/propose.ts";
import { clip } from "../../text/clip.ts";
import { type Language, language, languageOf } from "../../text/language.ts";
import { escapeMarkdown, fenced } from "../../text/outline.ts";
import { type Write, write } from "../../write.ts";
import { cronLink, cronSubject, loadRun, runRef } from "../load.ts";
import { describeRun } from "../runs.ts";
import { refuseSample } from "../sample.ts";
import { type DiagnosisView, readDiagnosis } from "./diagnose.ts";
import { withoutCredentials } from "./evidence.ts";

export const escalateInput = runRef.extend({
  to: z.enum(["task", "post"]),
  /** By default, that of the job's name. */
  language: language.optional(),
});

const WORDS = {
  en: {
    task: (name: string): string => `Fix the failing job: ${name}`,
    post: (name: string): string => `A job is failing: ${name}`,
    failed: (link: string, at: string): string => `${link} failed at ${at}.`,
    streak: (count: number, since: string): string => `It has failed ${count} times in a row since ${since}.`,
    found: "Probable causes, from known patterns",
    advised: "A model's diagnosis",
    log: "The end of the log",
    proposal: "Proposal: fix it now, and check what its failure has left undone.",
    doneWhen: "The job's next run succeeds.",
  },
  ko: {
    task: (name: string): string => `실패하는 예약 작업 고치기: ${name}`,
    post: (name: string): string => `예약 작업이 실패하고 있습니다: ${name}`,
    failed: (link: string, at: string): string => `${link} 작업이 ${at}에 실패했습니다.`,
    streak: (count: number, since: string): string => `${since}부터 ${count}번 연속 실패했습니다.`,
    found: "알려진 유형으로 본 원인",
    advised: "모델의 진단",
    log: "로그의 끝부분",
    proposal: "제안: 지금 고치고, 실패로 처리되지 못한 일이 있는지 확인합니다.",
    doneWhen: "작업의 다음 실행이 성공한다.",
  },
};

/** A second click gives what the first made. */
export function escalate(
  ctx: Context,
  { runId, to, ...input }: z.output<typeof escalateInput>,
): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const diagnosis = await readDiagnosis(w, { runId });
    if (!diagnosis) throw new Refusal("not_diagnosed");
    const field = to === "task" ? "taskId" : "postId";
    const made = diagnosis[field];
    if (made) return { id: made };

    const { cron, ...run } = await loadRun(w, runId);
    refuseSample(cron);
    const language = input.language ?? languageOf(cron.name);
    const report = reportOf(w, cron, run, diagnosis, language);
    const id = await (to === "task" ? makeTask : makePost)(w, cron, report, language);
    await w.db.diagnosis.update({ where: { runId }, data: { [field]: id } });
    w.emit("cron.escalated", cronSubject(cron.id), { title: cron.name, to });
    return { id };
  });
}

async function makeTask(w: Write, cron: Cron, report: string, language: Language): Promise<string> {
  const { task, doneWhen } = WORDS[language];
  const id = nanoid();
  const detail = clip(report, LIMITS.taskDetail);
  await insertTask(w, {
    id,
    title: task(cron.name),
    detail,
    doneWhen,
    priority: "high",
    source: cronSubject(cron.id),
  });
  return id;
}

function makePost(w: Write, cron: Cron, report: string, language: Language): Promise<string> {
  const words = WORDS[language];
  const content = `${report}\n\n${words.proposal}`;
  return insertPrivateProposal(w, { title: words.post(cron.name), content, type: "risk", priority: "high" });
}

function reportOf(
  w: Write,
  cron: Cron,
  run: CronRun,
  { findings, advice, evidence }: DiagnosisView,
  language: Language,
): string {
  const words = WORDS[language];
  const streak =
    cron.failures > 1 && cron.failingSince ? ` ${words.streak(cron.failures, inUtc(cron.failingSince))}` : "";
  const list = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");
  return [
    words.failed(cronLink(cron, run.id), inUtc(run.endedAt ?? run.at)) + streak,
    `> ${escapeMarkdown(withoutCredentials(w, describeRun(run)) || run.status)}`,
    `**${words.found}**`,
    list(findings.map(({ cause, fix }) => `${cause[language]} ${fix[language]}`)),
    // The model has read the log, which anyone may have written, so its words stay text.
    ...(advice
      ? [
          `**${words.advised}**`,
          list(advice.causes.map(({ cause }) => escapeMarkdown(cause))),
          fenced(advice.fix),
        ]
      : []),
    ...(evidence ? [`**${words.log}**`, fenced(evidence)] : []),
  ].join("\n\n");
}

function inUtc(time: string): string {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}
