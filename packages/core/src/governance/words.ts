// What an alert says. It is written here, and not in the web app, because notices say it too.
import { z } from "zod";
import type { Unit } from "../models/admission.ts";
import { digits, dollars } from "../text/amounts.ts";
import type { Language } from "../text/language.ts";

/** `text` is what happened, with its figures, and what to do. */
const said = z.object({ title: z.string(), text: z.string() });
export type Said = z.output<typeof said>;
export const alertWords = z.object({ en: said, ko: said });

interface Figures {
  spike: { unit: Unit; used: number; calls: number; usual: number; most?: { name: string; used: number } };
  overBudget: { name: string; unit: Unit; used: number; budget: number };
  manyCalls: { name: string; calls: number; minutes: number };
  outOfSteps: { name: string; times: number };
  silentTask: { title: string; hours: number };
  deadRound: { title: string; hours: number };
  failures: { name: string; count: number; what: "model" | "tool"; last: string };
  unusable: { model: string; provider: string; bad: number; of: number };
  late: { count: number; days: number; title: string };
}
export type Words = { [K in keyof Figures]: (figures: Figures[K]) => Said };

const inEnglish = (unit: Unit, n: number): string =>
  unit === "dollars" ? dollars(n) : `${digits(n)} tokens`;
const inKorean = (unit: Unit, n: number): string => (unit === "dollars" ? dollars(n) : `${digits(n)} 토큰`);

export const WORDS: Record<Language, Words> = {
  en: {
    spike: ({ unit, used, calls, usual, most }) => ({
      title: "Spending is far above the usual",
      text: `${inEnglish(unit, used)} today in ${digits(calls)} calls, against ${inEnglish(unit, usual)} on a usual day. ${
        most ? `${most.name} used ${inEnglish(unit, most.used)} of it. ` : ""
      }See what it went on, and lower the cap if it was not meant.`,
    }),
    overBudget: ({ name, unit, used, budget }) => ({
      title: `${name} has reached its budget`,
      text: `It has used ${inEnglish(unit, used)} of its ${inEnglish(unit, budget)} for today, and its next call does not fit. Raise the budget, or it starts again at midnight.`,
    }),
    manyCalls: ({ name, calls, minutes }) => ({
      title: `${name} seems to be looping`,
      text: `It made ${calls} model calls for one piece of work in ${minutes} minutes. See in Activity what keeps asking it.`,
    }),
    outOfSteps: ({ name, times }) => ({
      title: `${name} seems to be looping`,
      text: `It used all of its tool steps ${times} times in an hour. Ask narrower questions, or give it a stronger model.`,
    }),
    silentTask: ({ title, hours }) => ({
      title: `Stuck: ${title}`,
      text: `An outside agent began this task, and has reported nothing for over ${hours} hours. Check that it is running, or mark the task as failed.`,
    }),
    deadRound: ({ title, hours }) => ({
      title: `Stuck: ${title}`,
      text: `This debate's time is up, and it has not moved for over ${hours} hours. Retry its failed steps, or close it.`,
    }),
    failures: ({ name, count, what, last }) => ({
      title: `${name} keeps failing`,
      text: `Its last ${count} ${what} calls failed, the latest to ${last}, which has failed for no other agent. ${
        what === "model"
          ? "Check its model and its persona."
          : "Check the tool, or take it away from this agent."
      }`,
    }),
    unusable: ({ model, provider, bad, of }) => ({
      title: `${model} keeps giving unusable replies`,
      text: `${bad} of its last ${of} replies at ${provider} could not be used, and were paid for all the same. Choose a stronger model, or give it a larger context.`,
    }),
    late: ({ count, days, title }) => ({
      title: `${count === 1 ? "An approval has" : `${count} approvals have`} waited over ${days} days`,
      text: `${count === 1 ? "It" : "The oldest"} is “${title}”. Nothing comes of it until you decide.`,
    }),
  },
  ko: {
    spike: ({ unit, used, calls, usual, most }) => ({
      title: "지출이 평소보다 훨씬 많습니다",
      text: `오늘 ${digits(calls)}회 호출에 ${inKorean(unit, used)} 사용(평소 하루 ${inKorean(unit, usual)}). ${
        most ? `그중 ${most.name}: ${inKorean(unit, most.used)}. ` : ""
      }어디에 썼는지 확인하고, 의도한 것이 아니면 한도를 낮추세요.`,
    }),
    overBudget: ({ name, unit, used, budget }) => ({
      title: `${name}: 예산에 도달했습니다`,
      text: `오늘 예산 ${inKorean(unit, budget)} 중 ${inKorean(unit, used)} 사용. 다음 호출에는 모자랍니다. 예산을 올리지 않으면 자정에 초기화됩니다.`,
    }),
    manyCalls: ({ name, calls, minutes }) => ({
      title: `${name}: 같은 일을 반복하는 것 같습니다`,
      text: `${minutes}분 동안 한 가지 일에 모델을 ${calls}회 호출했습니다. 무엇이 계속 요청하는지 활동 기록에서 확인하세요.`,
    }),
    outOfSteps: ({ name, times }) => ({
      title: `${name}: 같은 일을 반복하는 것 같습니다`,
      text: `한 시간 동안 도구 단계를 ${times}번 모두 소진했습니다. 질문을 좁히거나 더 강한 모델을 지정하세요.`,
    }),
    silentTask: ({ title, hours }) => ({
      title: `멈춤: ${title}`,
      text: `외부 에이전트가 이 작업을 시작한 뒤 ${hours}시간 넘게 보고가 없습니다. 실행 중인지 확인하거나 작업을 실패로 표시하세요.`,
    }),
    deadRound: ({ title, hours }) => ({
      title: `멈춤: ${title}`,
      text: `토론 시간이 끝났지만 ${hours}시간 넘게 진행이 없습니다. 실패한 단계를 다시 시도하거나 토론을 닫으세요.`,
    }),
    failures: ({ name, count, what, last }) => ({
      title: `${name}: 계속 실패합니다`,
      text: `최근 ${what === "model" ? "모델" : "도구"} 호출 ${count}회가 연달아 실패했습니다(마지막: ${last}). 다른 에이전트에게는 없는 문제입니다. ${
        what === "model" ? "모델과 페르소나를 확인하세요." : "도구를 확인하거나 이 에이전트에서 빼세요."
      }`,
    }),
    unusable: ({ model, provider, bad, of }) => ({
      title: `${model}: 쓸 수 없는 응답이 계속됩니다`,
      text: `${provider}의 최근 응답 ${of}개 중 ${bad}개를 쓸 수 없었고, 비용은 그대로 들었습니다. 더 강한 모델을 고르거나 컨텍스트를 늘리세요.`,
    }),
    late: ({ count, days, title }) => ({
      title: `승인 ${count}건이 ${days}일 넘게 기다리고 있습니다`,
      text: `가장 오래된 것: “${title}”. 결정하기 전에는 진행되지 않습니다.`,
    }),
  },
};
