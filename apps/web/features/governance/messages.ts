import { catalogue, count } from "@/lib/i18n";
import type { Condition, Monitor } from "@/lib/types";

/** For each: its name, and what it looks for. */
const monitors: Record<Monitor["monitor"], [string, string]> = {
  spend_spike: ["Spend spikes", "A day far above your recent ones. It names an agent that used over half."],
  over_budget: ["Budgets", "An agent has reached the daily budget on its page. The budget holds either way."],
  looping: [
    "Loops",
    "An agent calls a model again and again for one thing, or keeps using all its tool steps.",
  ],
  stuck: ["Stuck work", "An outside agent's task has fallen silent, or a debate cannot end."],
  repeated_failures: [
    "Repeated failures",
    "An agent keeps failing for a cause of its own. An outage is not one.",
  ],
  unusable_replies: [
    "Unusable replies",
    "A model keeps needing a second try. It names an agent whose own model it is.",
  ],
  late_approvals: ["Approvals left waiting", "A task, a build or a tool's call has waited for you for days."],
};

const conditions: Record<Condition, string> = {
  paused: "Paused",
  over_budget: "Over budget",
  failing: "Failing",
  busy: "Busy",
  fine: "Fine",
};

const settings: Record<Monitor["setting"], string> = {
  off: "Off",
  tell: "Tell me",
  pause: "Tell me and pause the agent",
};

export const messages = catalogue(
  {
    ...{ monitors, conditions, settings },
    monitorsTitle: "Monitors",
    monitorsNote: "Plain code, which costs no tokens.",
    pauseAll: "Pause all agents",
    resumeAll: "Resume all agents",
    switchHint:
      "Stops every model call, build and prompt job at once. Nothing is lost, and other jobs go on.",
    allPaused: "All agents are paused",
    allPausedText: "Model calls, builds, prompt jobs and debates' clocks wait.",
    pause: "Pause",
    resume: "Resume",
    open: "Open",
    pausedNames: (names: string) => `Paused: ${names}`,
    waiting: (parts: string) => `Waiting: ${parts}.`,
    nothingWaits: "Nothing is waiting yet.",
    held: {
      calls: (n: number) => count(n, "model call"),
      builds: (n: number) => count(n, "build"),
      runs: (n: number) => count(n, "prompt job run"),
    },
    hasPaused: "It has been paused.",
    condition: "Condition",
    now: "Now",
    pausedSince: "Since",
    pausedBy: "By the monitor",
    calls: "Calls in the last hour",
    failures: "Failures in the last hour",
    spentToday: "Spent today",
    dailyUsd: "Budget, in dollars a day",
    dailyTokens: "Budget, in unpriced tokens a day",
    tokensToday: "Unpriced tokens today",
    noLimit: "No limit",
  },
  {
    monitors: {
      spend_spike: ["지출 급증", "최근보다 지출이 훨씬 많은 날. 절반 넘게 쓴 에이전트를 지목합니다."],
      over_budget: [
        "예산",
        "에이전트가 자신의 일일 예산에 도달한 경우. 예산은 이 설정과 상관없이 지켜집니다.",
      ],
      looping: ["반복", "에이전트가 한 가지 일에 모델을 거듭 호출하거나 도구 단계를 계속 소진하는 경우."],
      stuck: ["멈춘 일", "외부 에이전트의 작업에 소식이 없거나 토론이 끝나지 못하는 경우."],
      repeated_failures: [
        "연속 실패",
        "에이전트가 자신만의 원인으로 계속 실패하는 경우. 제공자 장애는 제외합니다.",
      ],
      unusable_replies: [
        "쓸 수 없는 응답",
        "모델에 계속 다시 물어야 하는 경우. 전용 모델이면 그 에이전트를 지목합니다.",
      ],
      late_approvals: ["밀린 승인", "작업, 빌드, 도구 호출이 며칠째 승인을 기다리는 경우."],
    },
    conditions: {
      paused: "일시 정지",
      over_budget: "예산 도달",
      failing: "실패 잦음",
      busy: "바쁨",
      fine: "정상",
    },
    settings: { off: "끔", tell: "알림", pause: "알리고 에이전트 일시 정지" },
    monitorsTitle: "모니터",
    monitorsNote: "모델을 호출하지 않아 비용이 들지 않습니다.",
    pauseAll: "모두 일시 정지",
    resumeAll: "모두 재개",
    switchHint:
      "모델 호출, 빌드, 프롬프트 예약 작업을 한 번에 멈춥니다. 잃는 것은 없고 다른 예약 작업은 계속됩니다.",
    allPaused: "모든 에이전트가 일시 정지되었습니다",
    allPausedText: "모델 호출, 빌드, 프롬프트 예약 작업, 토론 시간이 멈춰 있습니다.",
    pause: "일시 정지",
    resume: "재개",
    open: "열기",
    pausedNames: (names) => `일시 정지: ${names}`,
    waiting: (parts) => `대기 중: ${parts}.`,
    nothingWaits: "아직 기다리는 일은 없습니다.",
    held: {
      calls: (n) => `모델 호출 ${n}건`,
      builds: (n) => `빌드 ${n}건`,
      runs: (n) => `프롬프트 예약 작업 실행 ${n}건`,
    },
    hasPaused: "일시 정지했습니다.",
    condition: "상태",
    now: "현재",
    pausedSince: "정지 시각",
    pausedBy: "정지한 모니터",
    calls: "최근 1시간 호출",
    failures: "최근 1시간 실패",
    spentToday: "오늘 지출",
    dailyUsd: "하루 예산(달러)",
    dailyTokens: "하루 예산(가격 미상 토큰)",
    tokensToday: "오늘 가격 미상 토큰",
    noLimit: "제한 없음",
  },
);
