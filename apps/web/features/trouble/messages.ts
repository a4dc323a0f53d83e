import type { TroubleReason } from "@jarvis/api";
import { catalogue } from "@/lib/i18n";

/** For each reason: what happened, and what to do. */
const reasons: Record<TroubleReason, [string, string]> = {
  no_model: ["No model is ready", "Finish connecting one."],
  wrong_key: ["The API key was refused", "Enter a valid key."],
  model_gone: ["The model does not exist or has been retired", "Choose one from the provider's list."],
  own_model: ["This agent's own model is not available", "Choose another on the agent's page."],
  not_private: ["This holds private text, and no provider may read it", "Mark one as private."],
  billing: ["The provider's account is out of credit", "Add credit or raise its spending limit."],
  too_large: ["The prompt is too large for the model", "Check the provider's context size."],
  rejected: [
    "The provider refused the request",
    "The model may not support structured replies. Try another.",
  ],
  unavailable: ["The provider is not answering", "Check its address, and that it is running."],
  cut_off: [
    "The reply was cut off",
    "Give the provider a larger context, or choose a model that thinks less.",
  ],
  refused: ["The model declined to answer", "Retry, or choose another model."],
  malformed: ["The reply was unusable", "Retry, or choose a stronger model."],
  rate_limited: ["The provider asked us to slow down", ""],
  pacing: ["Keeping within the provider's tokens a minute", ""],
  cost_cap: ["The daily spending cap is reached", "Raise it in Settings to go on now."],
  token_cap: ["The daily token cap is reached", "Raise it in Settings to go on now."],
  cap_too_low: ["The daily cap is too low for even one call", "Raise it in Settings to go on."],
  chat_cap: ["The chat's daily cap has no room for this answer", "Raise it in Settings, or ask tomorrow."],
  chat_model: ["No provider has the model that GAME_CHAT_MODEL names", "Correct the variable, or remove it."],
  company_paused: ["All agents are paused", "Resume them to go on."],
  agent_paused: ["The agent is paused", "Resume it on its page."],
  agent_budget: ["The agent has reached its own daily budget", "Raise it on the agent's page to go on now."],
  backup: ["The daily backup failed", "Run jarvis doctor to check the disk and the database."],
  memory_file: ["An agent's memory file cannot be written", "Mend it and retry. The notes wait until then."],
  internal: ["Something went wrong on the server", "Its log has the cause."],
};

export const messages = catalogue(
  { reasons, resumes: "Goes on by itself:", settings: "Settings", dismiss: "Dismiss" },
  {
    reasons: {
      no_model: ["준비된 모델이 없습니다", "설정에서 연결을 마치세요."],
      wrong_key: ["API 키가 거부되었습니다", "올바른 키를 입력하세요."],
      model_gone: ["모델이 없거나 종료되었습니다", "제공자의 목록에서 다른 모델을 고르세요."],
      own_model: ["이 에이전트의 전용 모델을 쓸 수 없습니다", "에이전트 페이지에서 다른 모델을 고르세요."],
      not_private: ["비공개 내용을 읽을 수 있는 제공자가 없습니다", "제공자 하나를 비공개용으로 표시하세요."],
      billing: ["제공자 계정의 크레딧이 부족합니다", "크레딧을 충전하거나 지출 한도를 올리세요."],
      too_large: ["프롬프트가 모델에 비해 너무 큽니다", "제공자의 컨텍스트 크기를 확인하세요."],
      rejected: ["제공자가 요청을 거부했습니다", "구조화된 응답을 지원하지 않는 모델일 수 있습니다."],
      unavailable: ["제공자가 응답하지 않습니다", "주소와 실행 여부를 확인하세요."],
      cut_off: ["응답이 중간에 잘렸습니다", "컨텍스트를 늘리거나 추론이 짧은 모델을 고르세요."],
      refused: ["모델이 답변을 거절했습니다", "다시 시도하거나 다른 모델을 고르세요."],
      malformed: ["응답을 사용할 수 없습니다", "다시 시도하거나 더 강한 모델을 고르세요."],
      rate_limited: ["제공자가 속도를 제한했습니다", ""],
      pacing: ["분당 토큰 한도에 맞춰 조절하는 중입니다", ""],
      cost_cap: ["일일 지출 한도에 도달했습니다", "지금 계속하려면 설정에서 한도를 올리세요."],
      token_cap: ["일일 토큰 한도에 도달했습니다", "지금 계속하려면 설정에서 한도를 올리세요."],
      cap_too_low: ["일일 한도가 호출 한 번에도 부족합니다", "계속하려면 설정에서 한도를 올리세요."],
      chat_cap: ["대화의 일일 한도가 이 답변에 부족합니다", "설정에서 한도를 올리거나 내일 다시 물어보세요."],
      chat_model: ["GAME_CHAT_MODEL의 모델을 가진 제공자가 없습니다", "환경 변수를 고치거나 지우세요."],
      company_paused: ["모든 에이전트가 일시 정지되었습니다", "계속하려면 재개하세요."],
      agent_paused: ["에이전트가 일시 정지되었습니다", "에이전트 페이지에서 재개하세요."],
      agent_budget: [
        "에이전트가 자신의 일일 예산에 도달했습니다",
        "지금 계속하려면 에이전트 페이지에서 예산을 올리세요.",
      ],
      backup: ["일일 백업에 실패했습니다", "jarvis doctor로 디스크와 데이터베이스를 점검하세요."],
      memory_file: [
        "에이전트의 기억 파일을 쓸 수 없습니다",
        "파일을 고친 뒤 다시 시도하세요. 메모는 그때까지 보관됩니다.",
      ],
      internal: ["서버에서 문제가 생겼습니다", "원인은 서버 로그에 있습니다."],
    },
    resumes: "자동 재개:",
    settings: "설정",
    dismiss: "숨기기",
  },
);
