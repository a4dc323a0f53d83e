// Finds the field that each of the server's objections is about.
import type { RefusalCode } from "@jarvis/api";
import { errorCode, errorText, refusalCode } from "./errors";
import type { Locale } from "./i18n";
import { lookUp } from "./keys";

const NOT_BLANK = "비워 둘 수 없습니다.";
const VARIABLE = "영문자, 숫자, _만 쓸 수 있고 숫자로 시작할 수 없습니다.";

/** The server words its rules in English. */
const KOREAN_RULES = {
  name: NOT_BLANK,
  command: NOT_BLANK,
  prompt: NOT_BLANK,
  schedule:
    "일정을 읽을 수 없습니다. cron 필드 다섯 개나 “15분마다”, “평일 9:30”처럼 쓰세요. 간격은 60분이나 24시간을 고르게 나누어야 합니다.",
  path: "/ 또는 ~/로 시작해야 합니다.",
  "agent.model": "모델 ID여야 합니다. opencode에서 제공자를 고르지 않았다면 provider/model 형식으로 쓰세요.",
  "agent.program": "프로그램 이름이나 전체 경로여야 합니다.",
  folder: "/ 또는 ~/로 시작해야 합니다.",
  url: "http:// 또는 https://로 시작하고, 공백과 사용자 이름, 비밀번호가 없어야 합니다.",
  address:
    "명령이나 http(s) URL을 입력하세요. [secret] 자리에는 실제 값을 쓰고, URL에는 사용자 이름과 비밀번호를 넣지 마세요.",
  secrets: "이름이 겹칠 수 없습니다.",
  "env.name": VARIABLE,
  "secrets.name": VARIABLE,
  "secrets.value": "출력에서 찾아 지울 수 있도록 4자 이상, 8,000자 이하여야 합니다.",
  question: NOT_BLANK,
  keyPoints: "한 줄에 하나씩 2개 이상 8개 이하, 각각 400자 이하로 쓰세요.",
  terms: "8개 이하, 각각 80자 이하로 쓰세요.",
  followUpPoints: "꼬리 질문과 핵심 포인트(8개 이하, 각각 400자 이하)를 함께 쓰거나 둘 다 비우세요.",
};

/** By their wording, since a skill's secrets are variables or headers. */
const KOREAN_HEADER_RULES = {
  "must be a header's name, such as Accept": "Accept 같은 헤더 이름이어야 합니다.",
  "must be one line of ASCII": "ASCII 한 줄이어야 합니다.",
};

export function ruleText(path: string, said: string, locale: Locale): string {
  const korean =
    locale === "ko" && (lookUp(KOREAN_HEADER_RULES, said) ?? lookUp(KOREAN_RULES, path.replace(/\.\d+/, "")));
  return korean || `${said.charAt(0).toUpperCase()}${said.slice(1)}.`;
}

/** Bad input is answered as `spec.env.0.name: must be…; name: must be…`. It is empty for any other error. */
export function fieldErrors(
  error: unknown,
  locale: Locale,
  refused: Partial<Record<RefusalCode, string>>,
): Partial<Record<string, string>> {
  const refusal = refusalCode(error);
  const field = refusal && refused[refusal];
  if (field)
    return {
      [field]: errorText(error, locale).replace(/^[\w.]+: (.)/, (_, first: string) => first.toUpperCase()),
    };
  if (refusal || errorCode(error) !== "BAD_REQUEST") return {};
  const issues = errorText(error, locale).matchAll(
    /(?:^|; )(?:spec\.|server\.)?([\w.]+): (.*?)(?=; [\w.]+: |$)/g,
  );
  // Of a field's faults the first says most.
  return Object.fromEntries(
    [...issues].reverse().map(([, path = "", said = ""]) => [path, ruleText(path, said, locale)]),
  );
}
