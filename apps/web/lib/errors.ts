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
  poll_not_found: "투표가 없습니다.",
  topic_not_found: "주제가 없습니다. 이미 게시되었을 수 있습니다.",
  agent_not_found: "에이전트가 없습니다.",
  version_not_found: "페르소나에 그런 버전이 없습니다.",
  decision_not_found: "그런 확정 결의가 없습니다.",
  duplicate_post: "최근 7일 안에 같은 제목의 게시글이 있습니다.",
  unknown_author: "작성자는 에이전트 ID 또는 jarvis여야 합니다.",
  comment_length: "댓글은 5자 이상 1,000자 이하입니다.",
  not_debated: "이 게시글은 메모라서 토론하지 않습니다.",
  debate_not_running: "진행 중인 토론이 아닙니다.",
  debate_paused: "토론이 일시 정지되었습니다.",
  cannot_seat: "이 에이전트는 패널에 참여할 수 없습니다.",
  panel_full: "한 라운드에는 최대 26명이 참여합니다.",
  post_changed: "연 뒤에 게시글이 수정되었습니다. 다시 읽어 주세요.",
  not_your_comment: "직접 쓴 댓글만 수정할 수 있습니다.",
  part_of_record: "모두 발언, 반론, 검토, 결의는 라운드의 기록이라 지울 수 없습니다.",
  cannot_vote_on: "최신 라운드에서 다른 에이전트가 한 발언에만 투표할 수 있습니다.",
  too_short_to_summarise: "400자 이상인 댓글만 요약합니다.",
  poll_closed: "마감된 투표입니다.",
  no_such_option: "선택지에 없는 답입니다.",
  too_many_polls: "게시글 하나에 투표는 20개까지입니다.",
  no_panel: "이 게시글에는 물어볼 패널이 없습니다.",
  topic_used: "이미 목록에 있거나 게시된 주제입니다.",
  pool_full: "주제는 200개까지 둘 수 있습니다.",
  which_option: "어느 선택지를 실행했는지 고르세요.",
  panelist_speaks: "여기서 직접 답한 에이전트를 키가 대신할 수 없습니다.",
  no_check_back: "이 결의에는 기다리는 확인이 없습니다.",
  name_taken: "이미 쓰이는 이름입니다.",
  persona_changed: "연 뒤에 페르소나가 바뀌었습니다. 다시 읽어 주세요.",
  too_many_agents: "에이전트는 60명까지 고용할 수 있습니다.",
  too_few_agents: "패널에 참여할 에이전트가 세 명은 남아야 합니다.",
  cannot_fire_synthesizer: "결의를 작성하는 에이전트는 해고할 수 없습니다.",
  proposal_gone: "이미 결정되었거나 철회된 제안입니다.",
  provider_not_connected: "연결되지 않은 제공자입니다. 설정에서 연결하세요.",
  no_model: "연결된 모델이 없습니다. 설정에서 연결하세요.",
  task_changed: "읽은 뒤에 작업이 바뀌었습니다. 다시 읽어 주세요.",
  task_already_decided: "이미 결정된 작업입니다.",
  task_cannot_move: "지금 상태에서는 그 상태로 바꿀 수 없습니다.",
  task_started: "이미 시작된 작업입니다. 내용을 바꾸려면 다시 여세요.",
  task_stays: "승인 대기, 반려, 실패 상태의 작업만 삭제할 수 있습니다.",
  owner_decides: "작업의 승인과 반려는 소유자만 할 수 있습니다.",
  too_many_tasks: "합의문 하나에 작업은 100개까지입니다.",
  outcome_recorded: "결과가 기록된 결의는 바꿀 수 없습니다.",
  no_comments: "합의문을 만들 댓글이 없습니다.",
  posting_paused: "게시가 일시 정지되었습니다.",
  repeated_vote: "최고 표와 최하 표는 서로 다른 댓글에 하나씩만 줄 수 있습니다.",
  unknown_voter: "투표자는 에이전트 ID 또는 jarvis여야 합니다.",
  not_the_owner: "키로는 소유자의 표를 던질 수 없습니다.",
  too_many_proposals: "대기 중인 페르소나는 120개까지입니다.",
  idempotency_key_reused: "다른 요청에 이미 쓴 Idempotency-Key입니다.",
  key_not_found: "그런 키가 없습니다.",
  too_many_keys: "키와 게스트 링크는 합쳐서 100개까지 쓸 수 있습니다.",
  set_by_variable: "환경 변수로 설정되어 있어 여기서 바꿀 수 없습니다.",
  provider_needs_key: "API 키를 입력하세요.",
  provider_needs_address: "서버 주소를 입력하세요.",
  provider_needs_model: "모델을 선택하세요.",
  setup_link_invalid: "더 이상 유효하지 않은 설정 링크입니다.",
  wrong_password: "현재 비밀번호가 틀렸습니다.",
  cron_not_found: "그런 예약 작업이 없습니다.",
  run_not_found: "그런 실행이 없습니다. 보관 기간이 지나 정리되었을 수 있습니다.",
  too_many_crons: "예약 작업은 1,000개까지 둘 수 있습니다.",
  too_many_edits: "예약 작업 변경과 수동 실행은 1분에 10번까지입니다. 1분 뒤에 다시 시도하세요.",
  cron_changed: "연 뒤에 예약 작업이 수정되었습니다. 다시 읽어 주세요.",
  kind_is_fixed: "예약 작업의 종류는 바꿀 수 없습니다. 새 예약 작업을 만드세요.",
  secret_needs_value: "새 시크릿에는 값이 필요합니다.",
  unknown_secret: "주소나 헤더의 {{NAME}}이 이 예약 작업의 시크릿에 없습니다.",
  body_needs_method: "GET과 HEAD 요청에는 본문을 넣을 수 없습니다.",
  unknown_dependency: "선행 예약 작업으로 고른 예약 작업이 없습니다.",
  dependency_circle: "예약 작업들이 서로를 기다리는 순환이 생깁니다.",
  cron_is_needed: "다른 예약 작업이 이 예약 작업에 의존합니다. 그 예약 작업을 먼저 수정하세요.",
  runs_elsewhere: "다른 곳에서 실행되는 예약 작업이라 여기서 시작하거나 취소할 수 없습니다.",
  already_running: "이전 실행이 아직 끝나지 않았습니다. 기다리거나 취소하세요.",
  run_is_over: "이미 끝난 실행입니다.",
  not_watched: "핑으로 감시하는 예약 작업이 아닙니다.",
  crontab_changed: "고른 줄 중에 추가할 수 없는 것이 있습니다. crontab을 다시 미리 보세요.",
  host_owns_it: "Jarvis 호스트가 정의한 예약 작업입니다. 여기서는 이름, 일정, 일시 정지만 바꿀 수 있습니다.",
  not_in_task_file: "호스트의 config/tasks.json에 없는 예약 작업이라 여기서 바꿀 수 없습니다.",
  task_file_unusable: "호스트의 config/tasks.json을 읽거나 쓸 수 없습니다. 고친 뒤 다시 시도하세요.",
  no_host_runner: "호스트의 bin/jarvis-cron.sh가 없거나 실행할 수 없습니다.",
  report_not_found: "이 게시글에는 보고서 수치가 없습니다.",
  period_not_begun: "설정한 시간대에서 아직 시작되지 않은 기간입니다.",
  period_backwards: "기간의 끝이 시작보다 앞섭니다.",
  period_too_long: "보고서 하나는 최대 31일을 다룹니다.",
  too_many_reports: "24시간 동안 보고서 100개가 만들어져, 키로는 아직 더 요청할 수 없습니다.",
  nothing_failed: "진단할 실패가 없습니다.",
  not_diagnosed: "먼저 실행을 진단하세요.",
  built_here: "프로젝트가 여기서 빌드하는 작업이라 키로 바꿀 수 없습니다.",
  being_built: "빌드 중인 작업입니다. 먼저 빌드를 취소하세요.",
  never_built: "샘플이나 외부 작업 기록은 여기서 빌드하지 않습니다.",
  project_not_found: "그런 프로젝트가 없습니다.",
  too_many_projects: "프로젝트는 50개까지 둘 수 있습니다.",
  project_changed: "연 뒤에 프로젝트가 수정되었습니다. 다시 읽어 주세요.",
  project_busy: "이 프로젝트에 승인되었거나 빌드 중인 작업이 있습니다. 먼저 끝내거나 취소하세요.",
  no_git: "git이 설치되어 있지 않거나 서버의 PATH에 없습니다.",
  not_a_repository: "서버 사용자가 소유한 git 저장소의 최상위 폴더여야 합니다.",
  project_in_data_folder: "프로젝트는 데이터 폴더 안에 있거나 데이터 폴더를 포함할 수 없습니다.",
  no_such_branch: "저장소에 그런 브랜치가 없거나 브랜치에 커밋이 없습니다.",
  code_stays_here: "이 에이전트는 코드를 호스팅 모델로 보냅니다. 허용하거나 다른 에이전트를 고르세요.",
  build_not_found: "이 작업에 그런 빌드가 없습니다.",
  build_moved_on: "본 뒤에 빌드의 상태가 바뀌었습니다. 다시 읽어 주세요.",
  nothing_to_send_back: "바꿀 내용을 적거나 먼저 줄에 댓글을 다세요.",
  too_many_notes: "다음 턴을 기다리는 메모는 100개까지입니다.",
  not_revertible: "여기서 병합했고 아직 되돌리지 않은 작업만 되돌릴 수 있습니다.",
  file_not_tracked: "서버 컴퓨터의 git 저장소에 그런 파일이 없습니다.",
  no_such_line: "파일에 그런 줄이 없습니다.",
  which_project: "이 파일이 있는 프로젝트가 여럿입니다. 전체 경로를 입력하세요.",
  sample_exists: "샘플 회사가 이미 있습니다.",
};

export function errorCode(error: unknown): string | undefined {
  return isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;
}

export function refusalCode(error: unknown): RefusalCode | undefined {
  return (isTRPCClientError<AppRouter>(error) && error.data?.refusal) || undefined;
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
