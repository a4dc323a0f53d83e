import { catalogue, count } from "@/lib/i18n";
import type { Skill } from "@/lib/types";

/** For each fault: what happened, and what to do. */
const faults: Record<NonNullable<Skill["problem"]>["reason"], [string, string]> = {
  ended: ["Its program ended", "Mend the command or its variables."],
  stopped: ["It was changed while in use", "Check it again."],
  unreachable: ["Its server cannot be reached", "See that it is running, and that the URL is right."],
  denied: [
    "Its server does not accept the headers",
    "Enter a valid token. Signing in by OAuth is not supported.",
  ],
  redirected: [
    "Its server redirects, and headers are never sent on",
    "If you trust the new URL, enter that.",
  ],
  timeout: ["Its server did not answer in time", "The next call tries again."],
  too_large: ["Its server sent over 4 MB at once", "The next call tries again."],
  bad_answer: ["The answer was not MCP", "See that this is a server for stdio or Streamable HTTP."],
  lost_secret: ["This was sealed with another secrets.json", "Edit it, and enter it again."],
};

const leftOut: Record<Skill["leftOut"][number]["reason"], string> = {
  too_many: "only the first 100 tools are used",
  too_large: "its definition is too large",
  bad_schema: "models would refuse its schema",
  same_name: "another tool has its name",
};

export const messages = catalogue(
  {
    skills: "Skills",
    note: "MCP servers whose tools your agents can use. Each call waits for you, unless you change that tool's permission.",
    add: "Add a skill",
    empty: "No skills yet",
    emptyText: "Connect an MCP server, and choose the agents who may use it.",
    working: "Working",
    dead: "Not working",
    checking: "Checking…",
    check: "Check again",
    checked: "Last tried",
    usedBy: (names: string) => `For ${names}`,
    unused: "No agent has it",
    tools: (n: number) => count(n, "tool"),
    leftOutCount: (n: number) => `${n} left out`,
    leftOutTool: (name: string, why: string) => `${name} is left out: ${why}.`,
    remove: "Remove",
    removeTitle: (name: string) => `Remove ${name}?`,
    removeText: "Its secrets are deleted, and its calls that wait for you are not made.",
    faults,
    leftOut,

    paste: "Paste its configuration",
    pasteHint: "The JSON from the server's README fills in the fields below.",
    pasteFaults: {
      syntax: "This is not valid JSON",
      none: "This names no server with a command or a URL",
      sse: "This server uses the older SSE transport. Look for its Streamable HTTP URL",
    },
    atLine: (line: number) => ` (line ${line})`,
    which: "Which of its servers",
    name: "Name",
    kind: "Runs",
    kinds: { stdio: "As a program on this machine", http: "At a URL" },
    address: { stdio: "Command", http: "URL" },
    addressHint: {
      stdio: "As in a terminal. It runs as your user, outside any sandbox, so add only what you trust.",
      http: "The server's Streamable HTTP endpoint.",
    },
    secrets: {
      stdio: {
        legend: "Variables",
        hint: "Sealed, and never shown again.",
        add: "Add a variable",
        one: "Variable",
      },
      http: { legend: "Headers", hint: "Sealed, and never shown again.", add: "Add a header", one: "Header" },
    },
    placeholder: (text: string) => `Put the real value in place of ${text}.`,
    resets: "Changing how it is reached sets its tools back to asking you, and drops their waiting calls.",
    agents: "Agents who may use it",

    editors: "Use the board from an editor",
    editorsHint: "MCP",
    editorsText:
      "An editor or a coding agent can ask the board, search decisions and propose tasks. It can approve nothing.",
    here: "On the server's machine",
    hereHint: "needs no key",
    elsewhere: "From anywhere",
    elsewhereHint: "with a key from above in place of KEY",
  },
  {
    skills: "스킬",
    note: "에이전트가 도구로 쓰는 MCP 서버입니다. 도구의 권한을 바꾸지 않는 한 호출마다 확인을 기다립니다.",
    add: "스킬 추가",
    empty: "아직 스킬이 없습니다",
    emptyText: "MCP 서버를 연결하고 사용할 에이전트를 고르세요.",
    working: "정상",
    dead: "작동 안 함",
    checking: "확인 중…",
    check: "다시 확인",
    checked: "마지막 시도",
    usedBy: (names) => `사용: ${names}`,
    unused: "사용하는 에이전트 없음",
    tools: (n) => `도구 ${n}개`,
    leftOutCount: (n) => `${n}개 제외`,
    leftOutTool: (name, why) => `${name} 제외: ${why}.`,
    remove: "삭제",
    removeTitle: (name) => `${name} 스킬을 삭제할까요?`,
    removeText: "비밀 값이 삭제되고, 확인을 기다리던 호출은 실행되지 않습니다.",
    faults: {
      ended: ["프로그램이 종료되었습니다", "명령이나 변수를 고치세요."],
      stopped: ["사용 중에 변경되었습니다", "다시 확인하세요."],
      unreachable: ["서버에 연결할 수 없습니다", "서버가 실행 중인지, URL이 맞는지 확인하세요."],
      denied: [
        "서버가 헤더를 받아들이지 않습니다",
        "유효한 토큰을 입력하세요. OAuth 로그인은 지원하지 않습니다.",
      ],
      redirected: [
        "서버가 다른 주소로 넘기지만 헤더는 따라 보내지 않습니다",
        "새 URL을 믿을 수 있다면 그 주소를 입력하세요.",
      ],
      timeout: ["서버가 제때 응답하지 않았습니다", "다음 호출 때 다시 시도합니다."],
      too_large: ["서버가 한 번에 4MB 넘게 보냈습니다", "다음 호출 때 다시 시도합니다."],
      bad_answer: ["MCP 응답이 아닙니다", "stdio 또는 Streamable HTTP 서버인지 확인하세요."],
      lost_secret: ["다른 secrets.json으로 봉인되었습니다", "수정에서 다시 입력하세요."],
    },
    leftOut: {
      too_many: "처음 100개 도구만 사용합니다",
      too_large: "정의가 너무 큽니다",
      bad_schema: "모델이 받지 않는 스키마입니다",
      same_name: "같은 이름의 도구가 있습니다",
    },

    paste: "설정 붙여넣기",
    pasteHint: "서버 README의 JSON을 붙여넣으면 아래 칸이 채워집니다.",
    pasteFaults: {
      syntax: "올바른 JSON이 아닙니다",
      none: "명령이나 URL이 있는 서버가 없습니다",
      sse: "예전 SSE 방식의 서버입니다. Streamable HTTP URL을 찾아보세요",
    },
    atLine: (line) => ` (${line}번째 줄)`,
    which: "추가할 서버",
    name: "이름",
    kind: "실행 방식",
    kinds: { stdio: "이 컴퓨터의 프로그램", http: "URL" },
    address: { stdio: "명령", http: "URL" },
    addressHint: {
      stdio: "터미널에서처럼 입력하세요. 샌드박스 없이 내 계정으로 실행되므로 믿을 수 있는 것만 추가하세요.",
      http: "서버의 Streamable HTTP 엔드포인트입니다.",
    },
    secrets: {
      stdio: { legend: "변수", hint: "봉인되며 다시 표시되지 않습니다.", add: "변수 추가", one: "변수" },
      http: { legend: "헤더", hint: "봉인되며 다시 표시되지 않습니다.", add: "헤더 추가", one: "헤더" },
    },
    placeholder: (text) => `${text} 자리에 실제 값을 입력하세요.`,
    resets: "연결 방법을 바꾸면 도구 권한이 확인으로 돌아가고, 기다리던 호출은 취소됩니다.",
    agents: "사용할 에이전트",

    editors: "편집기에서 보드 사용하기",
    editorsHint: "MCP",
    editorsText:
      "편집기나 코딩 에이전트가 보드에 묻고, 결정을 검색하고, 작업을 제안할 수 있습니다. 승인은 할 수 없습니다.",
    here: "서버 컴퓨터에서",
    hereHint: "키가 필요 없음",
    elsewhere: "어디서나",
    elsewhereHint: "KEY 자리에 위에서 만든 키 입력",
  },
);
