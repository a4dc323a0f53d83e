// A task list seldom names teams, so they are guessed from plain words.
import type { z } from "zod";
import { team } from "../../agents/persona.ts";

export type Team = z.output<typeof team>;

/** The first team with a match wins, so the one with the commonest words comes last. */
const KEYWORDS: [Team, string][] = [
  ["audit", "audit auditor compliance security kpi quality e2e 감사 보안 품질"],
  ["finance", "finance cost budget stock market invest investment invoice billing 재무 비용 예산 주식 투자"],
  ["academy", "academy study lesson learning quiz 학습 교육"],
  ["brand", "brand marketing blog newsletter seo 브랜드 마케팅 블로그"],
  ["growth", "growth career sales metric analytics 성장 커리어 채용"],
  ["record", "record archive wiki memory rag index vault 기록 위키 기억"],
  ["ai", "ai llm model trend news 트렌드 뉴스"],
  ["infra", "infra system server disk health backup cleanup deploy watchdog 인프라 시스템 서버 디스크 백업"],
];

/** From the first of the texts that suggests one. */
export function teamOf(texts: (string | null)[]): Team | null {
  for (const text of texts) {
    const lower = text?.toLowerCase() ?? "";
    const words = new Set(lower.match(/[a-z0-9]+/g));
    // Korean joins its endings to a word.
    const has = (word: string): boolean =>
      /^\w/.test(word) ? words.has(word) || words.has(`${word}s`) : lower.includes(word);
    const found = team.options.find(has) ?? KEYWORDS.find(([, list]) => list.split(" ").some(has))?.[0];
    if (found) return found;
  }
  return null;
}
