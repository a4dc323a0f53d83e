import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    history: "Conversation",
    earlier: "Earlier messages",
    lead: "Lead",
    send: "Send",
    stop: "Stop",
    answering: "Answering",
    stopped: "Stopped",
    failed: "No answer came.",
    shortfalls: {
      out_of_steps: "It used all the steps that one answer may take, so this may be incomplete.",
      no_tools: "This model cannot call tools, so it answered without looking anything up.",
    },
    make: { post: "Make a post", task: "Make a task" },
    made: { post: "Open the post", task: "Open the task" },
  },
  {
    history: "대화 내용",
    earlier: "이전 메시지",
    lead: "리드",
    send: "보내기",
    stop: "중지",
    answering: "답변하는 중",
    stopped: "중지됨",
    failed: "답변을 받지 못했습니다.",
    shortfalls: {
      out_of_steps: "한 답변에 쓸 수 있는 단계를 모두 써서, 답변이 불완전할 수 있습니다.",
      no_tools: "이 모델은 도구를 호출할 수 없어, 따로 찾아보지 않고 답했습니다.",
    },
    make: { post: "게시글로 올리기", task: "작업으로 만들기" },
    made: { post: "게시글 열기", task: "작업 열기" },
  },
);
