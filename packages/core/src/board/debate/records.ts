// Turns and resolutions as markdown: the form in which scripts read them.
import type { Resolution } from "@jarvis/db";
import type { Language } from "../../text/language.ts";
import { escapeMarkdown } from "../../text/outline.ts";
import { agentIn, type Round } from "./load.ts";
import { type Finding, type Position, type Statement, taskDraftList, textList } from "./shapes.ts";
import { dissenters, tally } from "./tally.ts";

const EN = {
  support: "Support",
  oppose: "Oppose",
  conditional: "Conditional",
  adopt: "Adopt",
  reject: "Reject",
  defer: "Defer",
  option: "Option",
  risk: "Main risk",
  chance: "Chance that it works",
  changed: "Changed from",
  checklist: "Checklist review, no model",
  open: "open",
  tally: "Tally",
  reasons: "Reasons",
  dissent: "Dissent",
  absent: "Absent",
  openPoints: "Open points",
  outcome: "Expected outcome",
  checkOn: "Check on",
  tasks: "Tasks",
  doneWhen: "Done when",
};

const WORDS: Record<Language, typeof EN> = {
  en: EN,
  ko: {
    support: "찬성",
    oppose: "반대",
    conditional: "조건부",
    adopt: "채택",
    reject: "기각",
    defer: "보류",
    option: "선택지",
    risk: "주요 위험",
    chance: "성공 확률",
    changed: "이전 입장",
    checklist: "체크리스트 검토, 모델 없음",
    open: "미답변",
    tally: "집계",
    reasons: "근거",
    dissent: "반대 의견",
    absent: "불참",
    openPoints: "남은 질문",
    outcome: "예상 결과",
    checkOn: "확인일",
    tasks: "작업",
    doneWhen: "완료 기준",
  },
};

type Setting = Pick<Round, "language" | "options">;

function positionLabel({ language, options }: Setting, { stance, choice }: Position): string {
  const words = WORDS[language];
  const option = options.find(({ id }) => id === choice);
  if (!option) return words[stance];
  const label = `${words.option} ${option.id}: ${escapeMarkdown(option.text)}`;
  return stance === "conditional" ? `${label} (${words.conditional})` : label;
}

export function statementRecord(round: Setting, said: Statement): string {
  const words = WORDS[round.language];
  return paragraphs(
    `**${positionLabel(round, said)}** (${said.confidence}%): ${said.position}`,
    said.change && `**${words.changed}** ${positionLabel(round, said.change.from)}: ${said.change.why}`,
    said.argument,
    said.risk && `**${words.risk}:** ${said.risk}`,
    said.probability === null ? null : `**${words.chance}:** ${said.probability}%`,
  );
}

export function findingsRecord({ language }: Setting, findings: Finding[]): string {
  const words = WORDS[language];
  const lines = findings.map(({ question, quote }) =>
    quote === null ? `- [ ] ${question} (${words.open})` : `- [x] ${question} “${escapeMarkdown(quote)}”`,
  );
  return paragraphs(`**${words.checklist}**`, lines.join("\n"));
}

export function tallyLines(round: Round): string[] {
  return tally(round.seats, round.options).map(
    (column) => `${positionLabel(round, column)}: ${column.agentIds.length}`,
  );
}

export function resolutionRecord(round: Round, resolution: Resolution): string {
  const words = WORDS[round.language];
  const nameOf = (id: string): string => escapeMarkdown(agentIn(round, id).name);
  const { verdict, choice, summary, expectedOutcome, checkOn } = resolution;
  const heading =
    verdict === "option"
      ? positionLabel(round, { stance: "support", choice })
      : words[verdict ?? "checklist"];
  const dissent = dissenters(round.seats, resolution).map(
    ({ agentId, stance, choice: backed, position }) =>
      `**${nameOf(agentId)}** (${agentId}), ${stance ? positionLabel(round, { stance, choice: backed }) : ""}: ${position ?? ""}`,
  );
  const absent = round.seats.filter((seat) => seat.opening === "absent").map((seat) => nameOf(seat.agentId));
  const tasks = taskDraftList
    .parse(resolution.tasks)
    .map(
      (task) =>
        `[ ] ${escapeMarkdown(task.title)} (${task.priority})${task.doneWhen && `. ${words.doneWhen}: ${task.doneWhen}`}`,
    );
  return paragraphs(
    `## ${heading}`,
    summary,
    section(words.tally, verdict ? tallyLines(round) : []),
    section(words.reasons, textList.parse(resolution.reasons)),
    section(words.dissent, dissent),
    section(words.absent, absent),
    section(words.openPoints, textList.parse(resolution.openPoints)),
    section(words.outcome, expectedOutcome ? [expectedOutcome, `${words.checkOn}: ${checkOn ?? ""}`] : []),
    section(words.tasks, tasks),
  );
}

function section(heading: string, items: string[]): string | null {
  return items.length > 0 ? `### ${heading}\n\n${items.map((item) => `- ${item}`).join("\n")}` : null;
}

function paragraphs(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
