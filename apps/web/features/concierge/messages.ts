import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    ask: "Ask the concierge",
    intro:
      "Ask about your jobs, tasks, decisions, wiki or spend, or about the page that you are on. It looks things up and gives you the links. What it would change waits for you to confirm it, unless you have allowed that.",
    suggestions: [
      "What broke last night?",
      "What did we decide about…",
      "Which tasks are waiting for me?",
      "What have models cost this week?",
    ],
    needsModel: "The concierge needs a model. Search and “Needs you” work without one.",
    connect: "Connect a model",
    needsYou: "See what needs you",
  },
  {
    ask: "컨시어지에게 질문",
    intro:
      "작업, 결정, 예약 작업, 위키, 지출이나 지금 보고 있는 페이지에 대해 물어보세요. 직접 찾아보고 링크를 알려 드립니다. 무언가를 바꾸는 일은 따로 허용하지 않았다면 확인을 받은 뒤에 합니다.",
    suggestions: [
      "어젯밤에 무엇이 실패했나요?",
      "다음 주제로 내린 결정을 찾아 주세요…",
      "승인을 기다리는 작업이 있나요?",
      "이번 주 모델 비용은 얼마인가요?",
    ],
    needsModel: "컨시어지에는 모델이 필요합니다. 검색과 “확인 필요”는 모델 없이도 쓸 수 있습니다.",
    connect: "모델 연결",
    needsYou: "확인할 일 보기",
  },
);
