// Words that several of the interview's screens use.
import { catalogue, useLocale, useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import type { Category, Grade, Level, Point, ReportTurn, Summary } from "./types";

export const words = catalogue(
  {
    interviews: "Interviews",
    category: "Category",
    level: "Level",
    categories: {
      "system-design": "System design",
      "cs-basics": "Computer science",
      "live-coding": "Coding",
      behavioral: "Behavioural",
      frontend: "Front end",
      "data-ml": "Data and ML",
      product: "Product",
      concurrency: "Concurrency",
      "distributed-tx": "Distributed transactions",
      "payment-arch": "Payments",
      "mysql-tuning": "MySQL tuning",
      kafka: "Kafka",
      "java-spring": "Java and Spring",
    } satisfies Record<Category, string>,
    review: "Review",
    levels: { junior: "Junior", mid: "Mid", senior: "Senior" } satisfies Record<Level, string>,
    graders: { model: "Model-graded", self: "Self-graded", imported: "Imported" } satisfies Record<
      Grade["by"],
      string
    >,
    marks: { covered: "Covered", partly: "Partly", missed: "Missed" } satisfies Record<Point["mark"], string>,
    statuses: { active: "In progress", abandoned: "Abandoned", completed: "Completed" },
    kinds: {
      question: (n: number): string => `Question ${n}`,
      follow_up: (n: number): string => `Follow-up to ${n}`,
      press: (n: number): string => `A closer look at question ${n}`,
    },
    notes: {
      title: "Notes",
      label: "Note",
      placeholder: "What will you say differently next time?",
      add: "Add note",
      none: "No notes yet. Notes are yours alone: no share link or model gets them.",
      about: "Its interview",
      remove: "Delete this note?",
    },
  },
  {
    interviews: "면접",
    category: "분야",
    level: "난이도",
    categories: {
      "system-design": "시스템 설계",
      "cs-basics": "CS 기초",
      "live-coding": "코딩",
      behavioral: "인성·경험",
      frontend: "프런트엔드",
      "data-ml": "데이터·ML",
      product: "프로덕트",
      concurrency: "동시성",
      "distributed-tx": "분산 트랜잭션",
      "payment-arch": "결제",
      "mysql-tuning": "MySQL 튜닝",
      kafka: "Kafka",
      "java-spring": "Java·Spring",
    },
    review: "복습",
    levels: { junior: "주니어", mid: "미들", senior: "시니어" },
    graders: { model: "모델 채점", self: "직접 채점", imported: "가져온 점수" },
    marks: { covered: "충족", partly: "일부", missed: "누락" },
    statuses: { active: "진행 중", abandoned: "중단됨", completed: "완료" },
    kinds: {
      question: (n) => `질문 ${n}`,
      follow_up: (n) => `${n}번 꼬리 질문`,
      press: (n) => `${n}번 압박 질문`,
    },
    notes: {
      title: "노트",
      label: "노트",
      placeholder: "다음에는 무엇을 다르게 말할까요?",
      add: "노트 추가",
      none: "아직 노트가 없습니다. 노트는 공유 링크에도, 모델에도 전달되지 않습니다.",
      about: "면접 보기",
      remove: "이 노트를 삭제할까요?",
    },
  },
);

export function useNames(): {
  /** An imported one may be of no category that is known here. */
  category: (category: string) => string;
  interview: (interview: Summary) => string;
} {
  const t = useMessages(words);
  const locale = useLocale();
  const category = (name: string): string => lookUp(t.categories, name) ?? name;
  return {
    category,
    interview: (one) => (one.category ? `${one.companyNames[locale]} · ${category(one.category)}` : t.review),
  };
}

/** Follow-ups take the number of their question. */
export function questionNumber(turns: ReportTurn[], number: number): number {
  return turns.filter((turn) => turn.kind === "question" && turn.number <= number).length;
}
