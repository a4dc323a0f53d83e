import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    search: "Search",
    palette: "Search or jump to",
    paletteHint: "Posts, comments, tasks, jobs, agents and pages",
    pages: "Pages",
    agents: "Agents",
    posts: "Posts",
    tasks: "Tasks",
    allResults: (query: string) => `All results for “${query}”`,
    askConcierge: (question: string) => `Ask the concierge: ${question}`,
    searching: "Searching…",
    nothing: "Nothing matches",
    nothingText:
      "A discussion must have every word, and words in quotes in that order. Try fewer words or filters.",
  },
  {
    search: "검색",
    palette: "검색 또는 이동",
    paletteHint: "게시글, 댓글, 작업, 예약 작업, 에이전트, 페이지",
    pages: "페이지",
    agents: "에이전트",
    posts: "게시글",
    tasks: "작업",
    allResults: (query) => `“${query}” 검색 결과 모두 보기`,
    askConcierge: (question) => `컨시어지에게 질문: ${question}`,
    searching: "검색 중…",
    nothing: "일치하는 것이 없습니다",
    nothingText: "모든 단어가 들어 있어야 하고, 따옴표 안은 순서도 같아야 합니다. 단어나 필터를 줄여 보세요.",
  },
);
