// Faults that code can recognise, each with its cause and its fix, in English and Korean.
import type { Wording } from "../../text/language.ts";
import type { Cause } from "../runs.ts";

export interface KnownFault {
  /** Any one of these three recognises it. A line of the log says the most, and so comes first. */
  line?: RegExp;
  exitCodes?: number[];
  causes?: Cause[];
  cause: Wording;
  fix: Wording;
}

function fault(
  signs: Omit<KnownFault, "cause" | "fix">,
  en: [string, string],
  ko: [string, string],
): KnownFault {
  return { ...signs, cause: { en: en[0], ko: ko[0] }, fix: { en: en[1], ko: ko[1] } };
}

/** A status stands alone only after a word that says it is one, or "processed 401 rows" would be a fault. */
function status(codes: string, words: string): RegExp {
  return new RegExp(
    String.raw`\b(?:HTTP(?:/[\d.]+)?|status(?: code)?|error|code)\W{1,4}(?:${codes})\b|${words}`,
    "i",
  );
}

/** The more specific come first. */
export const KNOWN_FAULTS: Record<string, KnownFault> = {
  disk_full: fault(
    { line: /ENOSPC|no space left on device|disk quota exceeded|disk is full/i },
    [
      "The disk is full.",
      "Find what has grown with `df -h` and `du -sh`, free space, and have the job remove its old files.",
    ],
    [
      "디스크가 가득 찼습니다.",
      "`df -h`와 `du -sh`로 커진 것을 찾아 공간을 확보하고, 작업이 오래된 파일을 지우게 하세요.",
    ],
  ),
  memory: fault(
    {
      line: /out of memory|ENOMEM|cannot allocate memory|MemoryError|oom-kill|\bSIGKILL\b|^Killed$/i,
      exitCodes: [137],
    },
    [
      "It was killed, most often for using too much memory.",
      "Look for the OOM killer in `dmesg`. Have the job work in smaller batches, or run it when little else does.",
    ],
    [
      "프로세스가 강제 종료되었습니다. 대개 메모리를 너무 많이 써서입니다.",
      "`dmesg`에서 OOM 기록을 확인하세요. 더 작은 단위로 처리하거나 한가한 시간에 실행하세요.",
    ],
  ),
  line_endings: fault(
    { line: /\^M: bad interpreter|\$'\\r'|['‘]\w+\\r['’]: No such file/ },
    ["The script has Windows line endings.", "Save it with LF line endings, for example with `dos2unix`."],
    ["스크립트의 줄바꿈이 Windows 형식입니다.", "`dos2unix` 등으로 LF 줄바꿈으로 저장하세요."],
  ),
  needs_bash: fault(
    {
      line: /Bad substitution|(?:\[\[|source): not found|Illegal option -o pipefail|Syntax error: "\(" unexpected/,
    },
    [
      "It uses bash syntax, but runs under /bin/sh.",
      "Put the commands in a script that begins with `#!/usr/bin/env bash`, or run them with `bash -c`.",
    ],
    [
      "bash 문법을 쓰지만 /bin/sh로 실행됩니다.",
      "`#!/usr/bin/env bash`로 시작하는 스크립트에 넣거나 `bash -c`로 실행하세요.",
    ],
  ),
  command_not_found: fault(
    { line: /command not found|sh: (?:\d+: )?\S+: not found|env: .{1,80}: No such file/, exitCodes: [127] },
    [
      "A command was not found. A scheduled job has a shorter PATH than your terminal.",
      "Write the program's full path, which `command -v` prints, or set PATH for the job.",
    ],
    [
      "명령을 찾지 못했습니다. 예약 작업의 PATH는 터미널보다 짧습니다.",
      "`command -v`로 확인한 전체 경로를 쓰거나 작업에 PATH를 설정하세요.",
    ],
  ),
  ssh_key: fault(
    { line: /Permission denied \(publickey|Host key verification failed/ },
    [
      "SSH was refused. A scheduled job has no SSH agent, and cannot answer questions.",
      "Name a key file with `ssh -i`, and connect once by hand as the same user to accept the host's key.",
    ],
    [
      "SSH 접속이 거부되었습니다. 예약 작업에는 SSH 에이전트가 없고 질문에 답할 수도 없습니다.",
      "`ssh -i`로 키 파일을 지정하고, 같은 사용자로 한 번 직접 접속해 호스트 키를 승인하세요.",
    ],
  ),
  permission: fault(
    {
      line: /permission denied(?! \(publickey)|EACCES|EPERM|operation not permitted|read-only file system/i,
      exitCodes: [126],
    },
    [
      "It may not read, write or run a file.",
      "Check the file's owner and mode as the user that runs the job. A script needs `chmod +x`.",
    ],
    [
      "파일을 읽거나 쓰거나 실행할 권한이 없습니다.",
      "작업을 실행하는 사용자 기준으로 소유자와 권한을 확인하세요. 스크립트에는 `chmod +x`가 필요합니다.",
    ],
  ),
  missing_module: fault(
    {
      line: /Cannot find (?:module|package)|ModuleNotFoundError|ImportError|cannot load such file|error while loading shared libraries/,
    },
    [
      "A library that it needs is not installed where it looks.",
      "Install the dependencies, and run the job from the project's folder or with its virtual environment's interpreter.",
    ],
    [
      "필요한 라이브러리가 설치되어 있지 않습니다.",
      "의존성을 설치하고, 프로젝트 폴더에서 또는 가상 환경의 인터프리터로 실행하세요.",
    ],
  ),
  missing_file: fault(
    {
      line: /ENOENT|(?<!env: .{1,80}: )no such file or directory|FileNotFoundError|can't cd to|working folder .+ does not exist/i,
    },
    [
      "A file or folder does not exist.",
      "Check the path. A relative one starts from the job's working folder.",
    ],
    ["파일이나 폴더가 없습니다.", "경로를 확인하세요. 상대 경로는 작업 폴더를 기준으로 합니다."],
  ),
  missing_variable: fault(
    {
      line: /unbound variable|parameter not set|(?:environment variable|env var).{0,60}(?:not set|missing|required|undefined)|missing (?:required )?env/i,
    },
    [
      "A variable that it needs is not set. A scheduled job does not read your shell's profile.",
      "Add it to the job's variables or secrets.",
    ],
    [
      "필요한 환경 변수가 없습니다. 예약 작업은 셸 프로필을 읽지 않습니다.",
      "작업의 환경 변수나 비밀 값에 추가하세요.",
    ],
  ),
  no_terminal: fault(
    {
      line: /not a tty|a terminal is required|no tty present|could not read (?:Username|Password)|EOF when reading a line/i,
    },
    [
      "It tried to ask a question, and has no terminal.",
      "Give it the answer in advance: an option such as `--yes`, stored credentials, or no `-t` for docker.",
    ],
    [
      "입력을 요구했지만 터미널이 없습니다.",
      "`--yes` 같은 옵션이나 저장된 인증 정보로 미리 답을 주세요. docker에는 `-t`를 빼세요.",
    ],
  ),
  credentials: fault(
    {
      line: status(
        "401|403",
        String.raw`\bunauthori[sz]ed\b|403 Forbidden|AUTH_ERROR|authentication fail|invalid.{0,12}(?:key|token|credentials)|token.{0,12}expired|access denied|wrong key`,
      ),
    },
    [
      "A service refused its key or password.",
      "Make a new one if it has expired or been revoked, check what it may do, and store it as the job's secret.",
    ],
    [
      "서비스가 키나 비밀번호를 거부했습니다.",
      "만료되거나 폐기되었다면 새로 발급하고, 권한을 확인한 뒤 작업의 비밀 값으로 저장하세요.",
    ],
  ),
  rate_limit: fault(
    {
      line: status("429", "too many requests|rate.?limit(?:ed| exceeded| reached)|(?<!disk )quota exceeded"),
    },
    [
      "A service says that it is being called too often.",
      "Run the job less often, or give it retries with a longer wait.",
    ],
    ["서비스가 호출이 너무 잦다고 응답했습니다.", "실행 주기를 늘리거나 더 긴 간격으로 재시도하게 하세요."],
  ),
  certificate: fault(
    {
      line: /certificate (?:has expired|verify failed)|self.signed cert|CERT_HAS_EXPIRED|SSL certificate problem|unable to verify the first cert|ALTNAME_INVALID/i,
    },
    [
      "A server's TLS certificate has expired or is not trusted.",
      "Renew the certificate, or install its authority's. Check this machine's date too.",
    ],
    [
      "서버의 TLS 인증서가 만료되었거나 신뢰할 수 없습니다.",
      "인증서를 갱신하거나 발급 기관의 인증서를 설치하세요. 이 컴퓨터의 날짜도 확인하세요.",
    ],
  ),
  name_lookup: fault(
    {
      line: /ENOTFOUND\b(?<!ModuleNotFound|FileNotFound)|EAI_AGAIN|could not resolve host|name or service not known|failure in name resolution/i,
    },
    [
      "A host name could not be looked up.",
      "Check its spelling. If the machine had just woken and had no network yet, retries will do.",
    ],
    [
      "호스트 이름을 찾지 못했습니다.",
      "철자를 확인하세요. 절전에서 막 깨어나 네트워크가 없었다면 재시도로 해결됩니다.",
    ],
  ),
  connection: fault(
    {
      line: /ECONNREFUSED|ECONNRESET|ETIMEDOUT|E(?:HOST|NET)UNREACH|connection (?:refused|reset|timed out)|network is unreachable|(?:failed to|could not|couldn't) connect/i,
      causes: ["network"],
    },
    [
      "A service that it calls could not be reached.",
      "Check that the service is running, and its address and port. Retries ride out a short outage.",
    ],
    [
      "호출하는 서비스에 연결하지 못했습니다.",
      "서비스가 실행 중인지, 주소와 포트가 맞는지 확인하세요. 짧은 장애는 재시도로 넘길 수 있습니다.",
    ],
  ),
  server_error: fault(
    {
      line: status(
        String.raw`5\d\d`,
        "internal server error|bad gateway|service unavailable|gateway time-?out",
      ),
    },
    [
      "The service that it calls has failed.",
      "Read that service's log or status page. Retries ride out a short outage.",
    ],
    [
      "호출한 서비스에서 오류가 났습니다.",
      "그 서비스의 로그나 상태 페이지를 확인하세요. 짧은 장애는 재시도로 넘길 수 있습니다.",
    ],
  ),
  wrong_address: fault(
    { line: status("404|405|410|30[12378]", "404 Not Found|Invalid URL") },
    [
      "The address or the method is wrong, or the page has moved.",
      "Correct the address. An HTTP job follows no redirect, so give it the final one.",
    ],
    [
      "주소나 메서드가 틀렸거나 페이지가 옮겨졌습니다.",
      "주소를 고치세요. HTTP 작업은 리디렉션을 따르지 않으므로 최종 주소를 쓰세요.",
    ],
  ),
  locked: fault(
    {
      line: /database is locked|SQLITE_BUSY|EADDRINUSE|address already in use|(?:could not|unable to|failed to) (?:get|acquire|obtain).{0,20}lock|\.lock'?: File exists|deadlock detected/i,
    },
    [
      "Something else holds a lock or a port that it needs.",
      "Keep runs from overlapping, or move the job to another time. Remove a lock file that a crash has left.",
    ],
    [
      "필요한 잠금이나 포트를 다른 프로세스가 쓰고 있습니다.",
      "실행이 겹치지 않게 하거나 시간을 옮기세요. 비정상 종료로 남은 잠금 파일은 지우세요.",
    ],
  ),
  code_error: fault(
    {
      line: /syntax ?error|^\s*(?:Uncaught )?(?:Type|Reference|Range|Name|Key|Value|Index|Attribute|ZeroDivision|Assertion)Error\b|^panic: |segmentation fault|\bSIGSEGV\b/i,
      exitCodes: [139],
    },
    [
      "The program has a bug, or met input that it does not expect.",
      "Start from the file and line in the log, and from what changed since the job last succeeded.",
    ],
    [
      "프로그램에 버그가 있거나 예상하지 못한 입력을 받았습니다.",
      "로그에 나온 파일과 줄, 그리고 마지막 성공 이후 바뀐 것부터 살펴보세요.",
    ],
  ),
  lost_secret: fault(
    { line: /sealed with another secrets\.json/ },
    [
      "A secret cannot be opened, because the data was restored without its secrets.json.",
      "Edit the job, and enter the secret again.",
    ],
    [
      "secrets.json 없이 데이터가 복원되어 비밀 값을 열 수 없습니다.",
      "작업을 편집해 비밀 값을 다시 입력하세요.",
    ],
  ),
  timeout: fault(
    { line: /\[FAILED:TIMEOUT\]/, exitCodes: [124], causes: ["timeout"] },
    [
      "It ran out of time.",
      "The end of the log shows where it was. If it has only grown slower, raise the timeout. If it hung, give that step a time limit.",
    ],
    [
      "제한 시간을 넘겼습니다.",
      "로그 끝에서 멈춘 곳을 확인하세요. 느려진 것뿐이면 제한 시간을 늘리고, 멈춘 것이면 그 단계에 시간 제한을 두세요.",
    ],
  ),
  model: fault(
    { causes: ["model"] },
    [
      "No model gave an answer.",
      "In Settings, check that a model is connected and that the daily cap has room.",
    ],
    ["모델이 답하지 않았습니다.", "설정에서 모델 연결과 일일 한도를 확인하세요."],
  ),
  never_ran: fault(
    { causes: ["no_ping"] },
    [
      "It did not run, or its ping did not get here.",
      "Check that its machine was on, that cron is running and that the line is in `crontab -l`. Compare its schedule and time zone with those here, and call the ping address from that machine.",
    ],
    [
      "실행되지 않았거나 핑이 도착하지 않았습니다.",
      "그 컴퓨터와 cron이 켜져 있었는지, `crontab -l`에 줄이 있는지 확인하세요. 일정과 시간대를 비교하고, 그 컴퓨터에서 핑 주소를 호출해 보세요.",
    ],
  ),
  not_listening: fault(
    { causes: ["unheard", "stopped"] },
    [
      "Jarvis Bridge was stopped or asleep at the time, so it does not know how the run ended.",
      "Check whether the work was done before you run it again. Keep the server on a machine that stays awake.",
    ],
    [
      "그때 Jarvis Bridge가 꺼져 있었거나 절전 중이어서 실행 결과를 알 수 없습니다.",
      "다시 실행하기 전에 작업이 끝났는지 확인하세요. 서버는 계속 켜져 있는 컴퓨터에 두세요.",
    ],
  ),
  unfinished: fault(
    { causes: ["unfinished"] },
    [
      "It hung, was killed, or takes longer than it is given.",
      "Look for its process on its machine. If it is only slow, give it more time.",
    ],
    [
      "멈췄거나 강제 종료되었거나 주어진 시간보다 오래 걸립니다.",
      "그 컴퓨터에서 프로세스를 찾아보세요. 느린 것뿐이면 시간을 더 주세요.",
    ],
  ),
  terminated: fault(
    { line: /\bSIG(?:TERM|INT|HUP)\b/, exitCodes: [129, 130, 143] },
    ["Something told it to stop.", "Look for a shutdown, a deployment or another time limit at that moment."],
    ["외부에서 종료 신호를 받았습니다.", "그 시각에 종료, 배포, 다른 시간 제한이 있었는지 확인하세요."],
  ),
};

/** For a failure that none of the others fits. */
export const UNKNOWN_FAULT = fault(
  {},
  [
    "It failed in a way that matches no known pattern.",
    "Read the end of its log, and run it by hand as the same user. In a shell script, `set -x` shows each step.",
  ],
  [
    "알려진 유형에 맞지 않는 실패입니다.",
    "로그 끝을 읽고 같은 사용자로 직접 실행해 보세요. 셸 스크립트에서는 `set -x`로 각 단계를 볼 수 있습니다.",
  ],
);
