// Recommendations without a model.
import type { Language } from "../../text/language.ts";
import { type CurrencyFigures, type Figures, RECENT_DAYS } from "../figures.ts";
import { formatMoney, sum } from "../money.ts";
import type { Advice } from "./recommendations.ts";

const LONG_OVERDUE_DAYS = 60;
const DEBTORS_NAMED = 2;
/** Of all that is owed. */
const CONCENTRATED = 0.4;
const GROWN = 1.25;
/** Of recent spend. A category smaller than this is not worth the owner's time. */
const NOTABLE = 0.05;

type Words = [title: string, reason: string, action: string];
type Finding = Pick<Advice, "topic" | "risk"> & Record<Language, Words>;
type Rule = (figures: CurrencyFigures, money: (amount: number) => string) => Finding[];

const longOverdue: Rule = ({ debtors }, money) =>
  debtors
    .filter(({ name, overdue, oldestDays }) => name && overdue > 0 && oldestDays > LONG_OVERDUE_DAYS)
    .sort((a, b) => b.overdue - a.overdue)
    .slice(0, DEBTORS_NAMED)
    .map(({ name, overdue, oldestDays }) => ({
      topic: `chase ${name}`,
      risk: oldestDays > 90 ? "high" : "medium",
      en: [
        `Chase ${name}`,
        `${name} owes ${money(overdue)} that is overdue, by up to ${oldestDays} days.`,
        "Call them, agree a date for the payment in writing, and give no more credit until it has come.",
      ],
      ko: [
        `${name} 미수금 독촉`,
        `${name}의 연체액은 ${money(overdue)}이고, 최장 ${oldestDays}일 지났습니다.`,
        "전화해서 입금일을 서면으로 정하고, 입금될 때까지 외상 거래를 멈추세요.",
      ],
    }));

const shortfall: Rule = ({ invoiced, recent: { cashIn, cashOut } }, money) => {
  // Without invoices, cash in is unknown and not nothing.
  if (invoiced.count === 0 || cashOut <= Math.max(cashIn, 0)) return [];
  const [came, went, gap] = [money(cashIn), money(cashOut), money(cashOut - cashIn)];
  return [
    {
      topic: "shortfall",
      risk: cashOut > cashIn * GROWN ? "high" : "medium",
      en: [
        "Close the gap between cash in and cash out",
        `In the last ${RECENT_DAYS} days ${came} came in and ${went} went out, which is ${gap} more.`,
        "List the payments that are due next month, put off those that can wait, and ask for deposits on new work.",
      ],
      ko: [
        "들어온 돈보다 나간 돈이 많습니다",
        `최근 ${RECENT_DAYS}일 동안 입금은 ${came}, 출금은 ${went}, 부족액은 ${gap}입니다.`,
        "다음 달 지급 예정을 정리해 미룰 수 있는 것은 미루고, 새 일에는 선금을 받으세요.",
      ],
    },
  ];
};

const reminders: Rule = ({ overdue: { amount, count }, outstanding }, money) => {
  if (amount <= 0) return [];
  return [
    {
      topic: "reminders",
      risk: amount * 2 > outstanding.amount ? "medium" : "low",
      en: [
        "Send reminders for overdue invoices",
        `${money(amount)} is overdue, in ${count === 1 ? "one invoice" : `${count} invoices`}.`,
        "Send each of these customers a statement this week, the oldest debts first.",
      ],
      ko: [
        "연체 청구서에 안내 보내기",
        `연체된 청구서는 ${count}건, ${money(amount)}입니다.`,
        "이번 주에 오래된 건부터 고객마다 미수 내역을 보내세요.",
      ],
    },
  ];
};

const risingCost: Rule = ({ categories }, money) => {
  const spend = sum(categories.map(({ recent }) => recent));
  return categories
    .flatMap(({ name, recent, before }) =>
      name && before > 0 && recent > Math.max(before * GROWN, spend * NOTABLE)
        ? { name, recent, before }
        : [],
    )
    .sort((a, b) => b.recent - b.before - (a.recent - a.before))
    .slice(0, 1)
    .map(({ name, recent, before }) => ({
      topic: `cost ${name}`,
      risk: "low",
      en: [
        `Look into the rise in ${name}`,
        `${name} cost ${money(recent)} in the last ${RECENT_DAYS} days, against ${money(before)} in the ${RECENT_DAYS} days before.`,
        "Check whether prices or quantities rose, get a second quote, and see that your own prices cover it.",
      ],
      ko: [
        `${name} 지출 증가 확인`,
        `${name} 지출이 최근 ${RECENT_DAYS}일 동안 ${money(recent)}입니다. 그 전 ${RECENT_DAYS}일은 ${money(before)}입니다.`,
        "단가와 수량 중 무엇이 올랐는지 확인하고, 다른 견적을 받아 보고, 판매가에 반영됐는지 살펴보세요.",
      ],
    }));
};

const concentration: Rule = ({ debtors: [largest, second], outstanding }, money) => {
  if (
    !largest?.name ||
    !second ||
    largest.amount < outstanding.amount * CONCENTRATED ||
    largest.amount > outstanding.amount
  )
    return [];
  const [name, owed, all] = [largest.name, money(largest.amount), money(outstanding.amount)];
  return [
    {
      topic: `limit ${name}`,
      risk: "medium",
      en: [
        `Limit your credit to ${name}`,
        `${name} owes ${owed} of the ${all} that you are owed.`,
        "Set a credit limit for them, and bill large jobs in stages.",
      ],
      ko: [
        `${name} 외상 한도 정하기`,
        `전체 미수금 ${all} 중 ${name}의 몫이 ${owed}입니다.`,
        "외상 한도를 정하고, 큰 일은 나누어 청구하세요.",
      ],
    },
  ];
};

const RULES = [longOverdue, shortfall, reminders, risingCost, concentration];

export function adviseByRules({ currencies }: Figures, language: Language): Advice[] {
  return currencies.flatMap((figures, i) =>
    RULES.flatMap((rule) => rule(figures, (amount) => formatMoney(amount, figures.currency, language))).map(
      (finding) => {
        const [title, reason, action] = finding[language];
        const topic = `${figures.currency} ${finding.topic}`;
        return {
          topic,
          title: i === 0 ? title : `${title} (${figures.currency})`,
          reason,
          action,
          risk: finding.risk,
        };
      },
    ),
  );
}
