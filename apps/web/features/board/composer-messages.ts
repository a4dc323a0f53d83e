// Apart from the board's words, so that they come with the dialog.
import { catalogue } from "@/lib/i18n";

export const messages = catalogue(
  {
    newPost: "New post",
    title: "Title",
    titleHint: "What should the board decide?",
    content: "Details",
    contentHint:
      "Context, costs, what you lean towards. Markdown works.\n\nTo have the board choose, list the choices under “Options:”.",
    write: "Write",
    preview: "Preview",
    type: "Type",
    tags: "Tags",
    tagsHint: "pricing, q3",
    suggested: "Suggested:",
    addTag: (tag: string) => `Add ${tag}`,
    onProposal: "The panel will support or oppose this as one proposal.",
    onOptions: "The panel will choose between:",
    notOptions: "These are not options",
    useOptions: "Choose between its options instead",
    byChecklist: "This will get a checklist review, no model. Its checkboxes (- [ ]) become tasks.",
    post: "Post",
  },
  {
    newPost: "새 게시글",
    title: "제목",
    titleHint: "이사회가 무엇을 결정하면 될까요?",
    content: "내용",
    contentHint:
      "배경, 비용, 생각하는 방향. 마크다운을 쓸 수 있습니다.\n\n고르게 하려면 “선택지:” 아래에 나열하세요.",
    write: "쓰기",
    preview: "미리 보기",
    type: "유형",
    tags: "태그",
    tagsHint: "가격, 3분기",
    suggested: "추천:",
    addTag: (tag) => `${tag} 추가`,
    onProposal: "패널이 하나의 제안으로 보고 찬반을 냅니다.",
    onOptions: "패널이 다음 중에서 고릅니다:",
    notOptions: "선택지가 아닙니다",
    useOptions: "선택지 중에서 고르게 하기",
    byChecklist: "모델 없이 체크리스트로 검토합니다. 체크박스(- [ ])는 작업이 됩니다.",
    post: "게시",
  },
);
