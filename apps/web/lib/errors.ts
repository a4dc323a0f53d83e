import type { AppRouter, RefusalCode } from "@jarvis/api";
import { isTRPCClientError } from "@trpc/client";
import type { Locale } from "./i18n";

const UNREACHABLE: Record<Locale, string> = {
  en: "The server did not answer. Check that Jarvis Bridge is running.",
  ko: "서버가 응답하지 않습니다. Jarvis Bridge가 실행 중인지 확인하세요.",
};

/** The server words its refusals in English. */
const KOREAN_REFUSALS: Record<RefusalCode, string> = {
  post_not_found: "게시글이 없습니다.",
  comment_not_found: "이 게시글에 그런 댓글이 없습니다.",
  task_not_found: "작업이 없습니다.",
  duplicate_post: "최근 7일 안에 같은 제목의 게시글이 있습니다.",
  unknown_author: "작성자는 에이전트 ID 또는 jarvis여야 합니다.",
  comment_length: "댓글은 5자 이상 1,000자 이하입니다.",
  not_debated: "이 게시글은 메모라서 토론하지 않습니다.",
  debate_not_running: "진행 중인 토론이 아닙니다.",
  debate_paused: "토론이 일시 정지되었습니다.",
  cannot_seat: "이 에이전트는 패널에 참여할 수 없습니다.",
  no_model: "연결된 모델이 없습니다. 설정에서 연결하세요.",
  task_changed: "읽은 뒤에 작업이 바뀌었습니다. 다시 읽어 주세요.",
  task_already_decided: "이미 결정된 작업입니다.",
  set_by_variable: "환경 변수로 설정되어 있어 여기서 바꿀 수 없습니다.",
  provider_needs_key: "API 키를 입력하세요.",
  provider_needs_address: "서버 주소를 입력하세요.",
  provider_needs_model: "모델을 선택하세요.",
  setup_link_invalid: "더 이상 유효하지 않은 설정 링크입니다.",
  wrong_password: "현재 비밀번호가 틀렸습니다.",
  sample_exists: "샘플 회사가 이미 있습니다.",
};

export function errorCode(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

export function errorText(error: unknown, locale: Locale): string {
  if (!isTRPCClientError<AppRouter>(error)) return UNREACHABLE[locale];
  if (!error.data) {
    // What the server turns down before it reaches tRPC is answered with { error: "…" }.
    const said = (error.meta?.responseJSON as { error?: unknown } | undefined)?.error;
    return typeof said === "string" ? said : UNREACHABLE[locale];
  }
  return locale === "ko" && error.data.refusal ? KOREAN_REFUSALS[error.data.refusal] : error.message;
}
