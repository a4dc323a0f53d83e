// What a build's steps, states and reasons are called, wherever they show.
import { catalogue } from "@/lib/i18n";
import type { Build, BuildStep } from "@/lib/types";

type Reasons = Record<NonNullable<Build["reason"]>, [what: string, remedy: string]>;

const reasons: Reasons = {
  question: ["The agent has a question", "The build waits for your answer, however long that takes."],
  spec: ["A spec is ready", "No code changes until you approve it."],
  review: ["Ready for your review", "Merge it, or comment on lines and send it back."],
  quota: ["The agent's provider has reached its limit", "Waiting costs nothing."],
  budget: ["Today's build budget is spent", "Raise it in Settings to go on today."],
  uncommitted: [
    "The merge would touch files that you have not committed",
    "Commit or stash them, and it goes ahead by itself.",
  ],
  under_way: [
    "A git operation is under way in your checkout",
    "Finish or abort it, and the merge goes ahead by itself.",
  ],
  no_sandbox: [
    "The sandbox does not work on this machine",
    "Mend it as described below, or turn it off for this project.",
  ],
  code_stays_here: [
    "The agent would send the code to a hosted model",
    "Allow that in the project, or give it a local model.",
  ],
  lost_secret: ["A secret of the project cannot be read", "Enter it again in the project."],
  no_base: [
    "The repository or its base branch is gone",
    "Put it back, or choose another base branch in the project.",
  ],
  setup_failed: [
    "The project's set-up failed",
    "It failed before anything was changed. Correct the set-up command or the base branch.",
  ],
  agent_failed: [
    "The coding agent failed",
    "Test agent, on the project's page, checks its program and credentials.",
  ],
  silent: [
    "The coding agent fell silent",
    "It may be waiting for a sign-in. If it is only slow, allow it more silence in the project.",
  ],
  no_changes: ["Nothing was changed", "Retry with a note that says more exactly what should change."],
  checks_failed: [
    "The checks failed three times in a row",
    "Retry with a hint, or correct the project's checks if they also fail on the base branch.",
  ],
  too_many_rounds: [
    "The reviewer asked for changes three times",
    "Read the last review, and retry with a note that settles it.",
  ],
  unreadable_verdict: [
    "The reviewer gave no readable verdict",
    "That never counts as approval. Retry, or give the project a stronger model.",
  ],
  unresolved: [
    "A conflict with the base branch was not resolved",
    "Start afresh, so that the change is made on the branch as it is now.",
  ],
  filtered_files: [
    "The change touches files that git stores through a filter, such as LFS",
    "Retry with a note to leave them alone, and change them yourself.",
  ],
  secret_in_change: [
    "The agent kept writing a secret into the code",
    "Nothing of it was committed. Retry with a note that says where the value should come from.",
  ],
  time_limit: [
    "The build reached its time limit",
    "A retry gets the full time again. The limit is set in the project.",
  ],
  cost_limit: [
    "The build reached its cost limit",
    "A retry gets the full sum again. The limit is set in the project.",
  ],
  git: ["Git failed", "Mend what it names in the repository, and retry."],
  internal: ["Something went wrong on the server", "The server's log has the details. A retry is safe."],
  pausing: ["Pausing", "Its programs are being stopped."],
  cancelling: ["Cancelling", "Its programs are being stopped."],
};

export const words = catalogue(
  {
    reasons,
    steps: {
      prepare: "Prepare",
      spec: "Spec",
      implement: "Implement",
      check: "Checks",
      review: "Agent review",
      resolve: "Resolve conflicts",
      merge: "Merge",
    } satisfies Record<Build["step"], string>,
    doing: {
      prepare: "Preparing",
      spec: "Writing a spec",
      implement: "Implementing",
      check: "Running the checks",
      review: "In agent review",
      resolve: "Resolving conflicts",
      merge: "Merging",
    } satisfies Record<Build["step"], string>,
    states: {
      queued: "Queued",
      running: "Running",
      waiting: "Waiting",
      parked: "Needs you",
      paused: "Paused",
      merged: "Merged",
      failed: "Failed",
      cancelled: "Cancelled",
    } satisfies Record<Build["state"], string>,
    parked: { question: "Has a question", spec: "Spec to approve", review: "Ready to review" },
    outcomes: {
      done: "Done",
      asked: "Asked you",
      passed: "Passed",
      approved: "Approved",
      changes_requested: "Asked for changes",
      conflict: "Conflict",
      failed: "Failed",
      waited: "Had to wait",
      stopped: "Stopped",
    } satisfies Record<NonNullable<BuildStep["outcome"]>, string>,
    cautions: {
      reviewer_changed: "The change touches the reviewer's own script, so its verdict cannot be trusted.",
      silent_conflict:
        "A binary or deleted file was in conflict. The step that met the conflict names it. Check that the right version was kept.",
      unchanged: "The reviewer asked for changes, and the implementer made none.",
      owners_left_out:
        "Your own commits on the branch clash with the agent's later work. They are not in this change, and stay on the branch.",
      left_out: "The agent wrote in a submodule's folder. Those files are not in this change.",
    } satisfies Record<Build["cautions"][number], string>,
  },
  {
    cautions: {
      reviewer_changed: "리뷰어의 스크립트가 바뀌어 그 판정을 믿을 수 없습니다.",
      silent_conflict:
        "바이너리 파일이나 삭제된 파일이 충돌했습니다. 파일 이름은 충돌이 난 단계에 있습니다. 맞는 버전이 남았는지 확인하세요.",
      unchanged: "리뷰어가 수정을 요청했지만 구현 에이전트가 아무것도 바꾸지 않았습니다.",
      owners_left_out:
        "브랜치에 직접 커밋한 내용이 에이전트의 이후 작업과 충돌합니다. 이 변경에는 없고 브랜치에 남습니다.",
      left_out: "에이전트가 서브모듈 폴더에 쓴 파일은 이 변경에 포함되지 않았습니다.",
    },
    reasons: {
      question: ["에이전트가 질문했습니다", "답할 때까지 빌드는 기다립니다."],
      spec: ["명세가 준비되었습니다", "승인하기 전에는 코드를 바꾸지 않습니다."],
      review: ["검토할 준비가 되었습니다", "병합하거나, 줄에 댓글을 달아 수정을 요청하세요."],
      quota: ["에이전트 제공자의 사용 한도에 도달했습니다", "기다리는 동안에는 비용이 들지 않습니다."],
      budget: ["오늘의 빌드 예산을 다 썼습니다", "오늘 계속하려면 설정에서 예산을 올리세요."],
      uncommitted: ["커밋하지 않은 파일과 병합이 겹칩니다", "커밋하거나 stash하면 자동으로 진행됩니다."],
      under_way: ["체크아웃에서 git 작업이 진행 중입니다", "끝내거나 중단하면 병합이 자동으로 진행됩니다."],
      no_sandbox: [
        "이 컴퓨터에서 샌드박스가 작동하지 않습니다",
        "아래 안내대로 고치거나 이 프로젝트에서 끄세요.",
      ],
      code_stays_here: [
        "에이전트가 코드를 호스팅 모델로 보내게 됩니다",
        "프로젝트에서 허용하거나 로컬 모델을 지정하세요.",
      ],
      lost_secret: ["프로젝트의 시크릿을 읽을 수 없습니다", "프로젝트에서 다시 입력하세요."],
      no_base: [
        "저장소나 기준 브랜치가 없어졌습니다",
        "되돌려 놓거나 프로젝트에서 다른 기준 브랜치를 고르세요.",
      ],
      setup_failed: [
        "프로젝트 준비 명령이 실패했습니다",
        "아무것도 바꾸기 전에 실패했습니다. 준비 명령이나 기준 브랜치를 고치세요.",
      ],
      agent_failed: [
        "코딩 에이전트가 실패했습니다",
        "프로젝트 페이지의 에이전트 테스트로 프로그램과 인증 정보를 확인하세요.",
      ],
      silent: [
        "코딩 에이전트가 응답을 멈췄습니다",
        "로그인을 기다리는 중일 수 있습니다. 느릴 뿐이라면 프로젝트에서 무응답 한도를 늘리세요.",
      ],
      no_changes: ["바뀐 것이 없습니다", "무엇을 바꿀지 더 구체적인 메모를 남겨 다시 시도하세요."],
      checks_failed: [
        "검사가 세 번 연속 실패했습니다",
        "힌트를 남겨 다시 시도하세요. 기준 브랜치에서도 실패한다면 프로젝트의 검사를 고치세요.",
      ],
      too_many_rounds: [
        "리뷰어가 세 번 수정을 요청했습니다",
        "마지막 리뷰를 읽고 방향을 정하는 메모와 함께 다시 시도하세요.",
      ],
      unreadable_verdict: [
        "리뷰어의 판정을 읽을 수 없습니다",
        "승인으로 치지 않습니다. 다시 시도하거나 더 강한 모델을 지정하세요.",
      ],
      unresolved: [
        "기준 브랜치와의 충돌을 해결하지 못했습니다",
        "처음부터 다시 시작하면 지금의 브랜치 위에서 작업합니다.",
      ],
      filtered_files: [
        "LFS처럼 git 필터로 저장되는 파일을 바꿉니다",
        "그 파일은 건드리지 말라는 메모와 함께 다시 시도하고, 직접 바꾸세요.",
      ],
      secret_in_change: [
        "에이전트가 비밀 값을 계속 코드에 적었습니다",
        "커밋되지는 않았습니다. 값을 어디서 읽어야 하는지 메모로 알려 주고 다시 시도하세요.",
      ],
      time_limit: [
        "빌드가 시간 한도에 도달했습니다",
        "다시 시도하면 시간을 새로 셉니다. 한도는 프로젝트에서 정합니다.",
      ],
      cost_limit: [
        "빌드가 비용 한도에 도달했습니다",
        "다시 시도하면 비용을 새로 셉니다. 한도는 프로젝트에서 정합니다.",
      ],
      git: ["git이 실패했습니다", "저장소에서 해당 문제를 고친 뒤 다시 시도하세요."],
      internal: [
        "서버에서 문제가 생겼습니다",
        "자세한 내용은 서버 로그에 있습니다. 다시 시도해도 안전합니다.",
      ],
      pausing: ["일시 정지하는 중", "실행 중인 프로그램을 멈추고 있습니다."],
      cancelling: ["취소하는 중", "실행 중인 프로그램을 멈추고 있습니다."],
    },
    steps: {
      prepare: "준비",
      spec: "명세",
      implement: "구현",
      check: "검사",
      review: "에이전트 리뷰",
      resolve: "충돌 해결",
      merge: "병합",
    },
    doing: {
      prepare: "준비 중",
      spec: "명세 작성 중",
      implement: "구현 중",
      check: "검사 중",
      review: "에이전트 리뷰 중",
      resolve: "충돌 해결 중",
      merge: "병합 중",
    },
    states: {
      queued: "차례 대기",
      running: "실행 중",
      waiting: "대기 중",
      parked: "확인 필요",
      paused: "일시 정지",
      merged: "병합됨",
      failed: "실패",
      cancelled: "취소됨",
    },
    parked: { question: "질문 있음", spec: "명세 승인 대기", review: "검토 대기" },
    outcomes: {
      done: "완료",
      asked: "질문함",
      passed: "통과",
      approved: "승인",
      changes_requested: "수정 요청",
      conflict: "충돌",
      failed: "실패",
      waited: "대기함",
      stopped: "중단됨",
    },
  },
);
