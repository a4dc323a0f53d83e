import { catalogue, count } from "@/lib/i18n";

type Sentence = (a: number, b: number) => string;

export const messages = catalogue(
  {
    none: "No progress to show yet",
    noneText: "Answer a few questions, and this shows where you are weak, and how you tend to lose marks.",
    grader: "Whose scores",
    basis: (score: number, answers: number) => `Mean ${score} over the last ${count(answers, "answer")}`,
    categories: "By category",
    categoriesNote: "Weakest first. A column is one interview",
    answers: (n: number) => count(n, "answer"),
    weakPoints: "Weakest points",
    times: (n: number) => `missed ${n} times`,
    terms: "Terms that you leave out",
    tendencies: "Tendencies",
    noTendencies: "Nothing stands out yet. A habit shows once it is in at least three answers.",
    /** For a score below the others', and for one above. */
    gaps: {
      lately: [
        (a, b) =>
          `Your latest answers score ${a}, down from ${b}. Go through your reviews before new questions.`,
        (a, b) => `Your latest answers score ${a}, up from ${b}.`,
      ],
      followUps: [
        (a, b) => `Follow-ups score ${a}, and first answers ${b}. For each claim, prepare the why.`,
        (a, b) =>
          `Follow-ups score ${a}, and first answers ${b}. You know more than you first say, so lead with it.`,
      ],
      short: [
        (a, b) =>
          `Your shorter answers score ${a}, and your longer ones ${b}. Give the reason with each point.`,
        (a, b) =>
          `Your shorter answers score ${a}, and your longer ones ${b}. When unsure, state the main point and stop.`,
      ],
      late: [
        (a, b) => `Late questions score ${a}, and early ones ${b}. Practise longer interviews.`,
        (a, b) => `Late questions score ${a}, and early ones ${b}. Warm up before a real one.`,
      ],
    } satisfies Record<string, [Sentence, Sentence]>,
    habits: {
      partly: (a, b) =>
        `${a} of the ${b} points that you touched were only partly made. Explain, and do not just name.`,
      skips: (a, b) => `You skipped ${a} of ${b} questions. Reasoning aloud often earns a part.`,
      overtime: (a, b) => `${a} of ${b} timed answers ran over. Start with the conclusion.`,
      contradictions: (a, b) =>
        `${a} of ${b} answers contradicted an earlier one. If you change your mind, say so.`,
    } satisfies Record<string, Sentence>,
  },
  {
    none: "아직 분석할 기록이 없습니다",
    noneText: "질문 몇 개에 답하면 어디가 약한지, 주로 어떻게 점수를 잃는지 보여 줍니다.",
    grader: "채점 방식",
    basis: (score, answers) => `최근 답변 ${answers}개의 평균 ${score}점`,
    categories: "분야별 추이",
    categoriesNote: "약한 분야부터. 막대 하나가 면접 한 번입니다",
    answers: (n) => `답변 ${n}개`,
    weakPoints: "약한 포인트",
    times: (n) => `${n}번 놓침`,
    terms: "자주 빠뜨리는 용어",
    tendencies: "답변 경향",
    noTendencies: "아직 두드러진 경향이 없습니다. 답변 세 개 이상에서 나타나면 보여 줍니다.",
    gaps: {
      lately: [
        (a, b) => `최근 답변이 ${b}점에서 ${a}점으로 내려갔습니다. 새 질문보다 복습을 먼저 하세요.`,
        (a, b) => `최근 답변이 ${b}점에서 ${a}점으로 올랐습니다.`,
      ],
      followUps: [
        (a, b) => `꼬리 질문은 ${a}점, 첫 답변은 ${b}점입니다. 주장마다 이유를 준비하세요.`,
        (a, b) => `꼬리 질문은 ${a}점, 첫 답변은 ${b}점입니다. 아는 것을 처음부터 말하세요.`,
      ],
      short: [
        (a, b) => `짧은 답변은 ${a}점, 긴 답변은 ${b}점입니다. 포인트마다 이유를 덧붙이세요.`,
        (a, b) => `짧은 답변은 ${a}점, 긴 답변은 ${b}점입니다. 확신이 없을 때는 핵심만 말하세요.`,
      ],
      late: [
        (a, b) => `후반 질문은 ${a}점, 초반 질문은 ${b}점입니다. 더 긴 면접으로 연습하세요.`,
        (a, b) => `후반 질문은 ${a}점, 초반 질문은 ${b}점입니다. 실전 전에 몸을 푸세요.`,
      ],
    },
    habits: {
      partly: (a, b) => `언급한 포인트 ${b}개 중 ${a}개가 일부만 충족됐습니다. 이름만 대지 말고 설명하세요.`,
      skips: (a, b) =>
        `질문 ${b}개 중 ${a}개를 건너뛰었습니다. 생각하는 과정만 말해도 부분 점수를 받곤 합니다.`,
      overtime: (a, b) => `시간을 잰 답변 ${b}개 중 ${a}개가 시간을 넘겼습니다. 결론부터 말하세요.`,
      contradictions: (a, b) =>
        `답변 ${b}개 중 ${a}개가 앞선 답변과 모순됐습니다. 생각이 바뀌면 그렇다고 말하세요.`,
    },
  },
);
