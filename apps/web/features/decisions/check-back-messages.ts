// Apart from the outcomes' words, which the board loads.
import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    expected: "Expected",
    proposal: "The board did not adopt this. Did you go ahead anyway?",
    whichOption: "Which option did you try?",
    scoring: "The agents' forecasts are scored only if it was tried.",
    unscored: "Nobody made a forecast that can be scored.",
    tasks: "Its tasks",
    impact: (task: string) => `Actual impact of “${task}”`,
    impactHint: "Actual impact, if you know it",
    note: "What happened",
    noteHint: "Later debates on the subject read this.",
    later: "Ask later",
    laterIn: { 7: "In a week", 30: "In a month", 90: "In three months" },
    saved: "Outcome recorded",
  },
  {
    expected: "예상",
    proposal: "이사회는 이 안을 채택하지 않았습니다. 그래도 실행했나요?",
    whichOption: "어느 선택지를 실행했나요?",
    scoring: "실제로 실행한 경우에만 에이전트의 예측을 채점합니다.",
    unscored: "채점할 수 있는 예측이 없습니다.",
    tasks: "관련 작업",
    impact: (task) => `“${task}”의 실제 효과`,
    impactHint: "실제 효과 (아는 경우)",
    note: "무슨 일이 있었나요",
    noteHint: "같은 주제의 이후 토론이 이 내용을 읽습니다.",
    later: "나중에 묻기",
    laterIn: { 7: "일주일 뒤", 30: "한 달 뒤", 90: "석 달 뒤" },
    saved: "결과를 기록했습니다",
  },
);
