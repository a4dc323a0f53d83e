import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    research: "Research",
    ask: "Research first",
    hint: "An agent looks up facts for the panel with its tools, in up to 4 more model calls. The discussion cannot then be shared with guests.",
    shared: "Not while you share this discussion with guests.",
    pending: (name: string) => `${name} is looking things up. The panel opens afterwards.`,
    found: (name: string) => `${name} looked things up. The findings are in the evidence.`,
    nothing: (name: string) => `${name} found nothing that bears on this post.`,
    failed: "The research failed, so the panel went ahead without it.",
    stopped: "The round ended before the research did.",
  },
  {
    research: "조사",
    ask: "먼저 조사하기",
    hint: "에이전트가 도구로 패널에 줄 사실을 찾습니다. 모델 호출이 최대 4회 늘고, 이 토론은 게스트에게 공유할 수 없게 됩니다.",
    shared: "게스트에게 공유 중인 토론은 조사할 수 없습니다.",
    pending: (name) => `${name} 님이 조사하고 있습니다. 끝나면 패널이 발언합니다.`,
    found: (name) => `${name} 님이 조사했습니다. 결과는 근거 자료에 있습니다.`,
    nothing: (name) => `${name} 님이 이 게시글과 관련된 내용을 찾지 못했습니다.`,
    failed: "조사에 실패하여 패널이 조사 없이 진행했습니다.",
    stopped: "조사가 끝나기 전에 라운드가 끝났습니다.",
  },
);
