// The built-in tools in the owner's words. Any other tool is a skill's, and describes itself.
import { catalogue, useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";

type Words = [label: string, does: string];

const reading = {
  search_board: ["Search the board", "Finds past decisions and posts."],
  read_post: ["Read a post", "Reads a post with its debate and resolution."],
  search_wiki: ["Search the wiki", "Finds passages, in no private page."],
  read_wiki_page: ["Read a wiki page", "Reads a page that is not private."],
  read_failures: ["Check what failed", "Lists the jobs, builds and other work that failed."],
  read_job_runs: ["Read a job's runs", "Lists the jobs, or one job's latest runs."],
  read_run_log: ["Read a run's log", "Reads the end of what a run printed, without secrets."],
  list_tasks: ["Look up tasks", "Lists, searches and reads tasks."],
  read_spend: ["Read the spend", "Reads what models have cost."],
  read_figures: ["Read the business's figures", "Reads revenue, expenses and unpaid invoices."],
  consult_colleague: ["Consult a colleague", "Asks another agent one question, which costs model calls."],
} satisfies Record<string, Words>;

const acting = {
  propose_task: ["Propose a task", "Adds a task, which still awaits your approval."],
  draft_post: ["Post to the board", "Opens a post and starts its debate, which costs model calls."],
  rerun_job: ["Run a job", "Starts a scheduled job now, with all that the job does."],
  write_wiki_page: ["Write to the wiki", "Makes a page, or adds to the end of one. It replaces nothing."],
  send_notice: ["Send a notice", "Sends one line to your notice channels."],
} satisfies Record<string, Words>;

const names = catalogue(
  { ...reading, ...acting },
  {
    search_board: ["보드 검색", "지난 결정과 게시글을 찾습니다."],
    read_post: ["게시글 읽기", "게시글을 토론, 결의와 함께 읽습니다."],
    search_wiki: ["위키 검색", "비공개가 아닌 문서에서 구절을 찾습니다."],
    read_wiki_page: ["위키 문서 읽기", "비공개가 아닌 문서를 읽습니다."],
    read_failures: ["실패 확인", "실패한 예약 작업, 빌드와 그 밖의 일을 나열합니다."],
    read_job_runs: ["실행 기록 읽기", "예약 작업 목록이나 한 예약 작업의 최근 실행을 읽습니다."],
    read_run_log: ["실행 로그 읽기", "실행 출력의 끝부분을 비밀 값 없이 읽습니다."],
    list_tasks: ["작업 조회", "작업을 나열하고 검색하고 읽습니다."],
    read_spend: ["지출 조회", "모델에 쓴 비용을 읽습니다."],
    read_figures: ["사업 수치 조회", "매출, 비용, 미수금을 읽습니다."],
    consult_colleague: ["동료에게 묻기", "다른 에이전트에게 한 가지를 묻습니다. 모델 호출 비용이 듭니다."],
    propose_task: ["작업 제안", "작업을 추가합니다. 작업 승인은 따로 받습니다."],
    draft_post: ["보드에 게시", "게시글을 올리고 토론을 시작합니다. 모델 호출 비용이 듭니다."],
    rerun_job: ["예약 작업 실행", "예약 작업을 지금 실행합니다. 그 작업이 하는 일이 모두 일어납니다."],
    write_wiki_page: ["위키에 쓰기", "문서를 만들거나 끝에 덧붙입니다. 기존 내용은 바꾸지 않습니다."],
    send_notice: ["알림 보내기", "알림 채널로 한 줄을 보냅니다."],
  },
);

export function kindOf(tool: string): "reading" | "acting" | "skill" {
  return Object.hasOwn(reading, tool) ? "reading" : Object.hasOwn(acting, tool) ? "acting" : "skill";
}

export function useToolWords(): (tool: string) => { label: string; does?: string } {
  const known = useMessages(names);
  return (tool) => {
    const [label = tool, does] = lookUp(known, tool) ?? [];
    return { label, does };
  };
}
