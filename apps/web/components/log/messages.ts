import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    find: "Find in the log",
    match: (at: number, of: string) => `${at} of ${of}`,
    noMatches: "No matches",
    previous: "Previous match",
    next: "Next match",
    follow: "Follow",
  },
  {
    find: "로그에서 찾기",
    match: (at, of) => `${at}/${of}`,
    noMatches: "없음",
    previous: "이전 결과",
    next: "다음 결과",
    follow: "따라가기",
  },
);
