// Proposals that most one-person companies should weigh at some time. Each is a title and a text.
import type { PostTypes } from "../board/post-types.ts";
import type { Language } from "../text/language.ts";

export const STARTER_TOPICS: ({ type: keyof PostTypes } & Record<Language, [string, string]>)[] = [
  {
    type: "risk",
    en: [
      "Rehearse a restore from backup this month",
      "Spend half a day bringing the business up on a clean machine from backups alone, and time it.",
    ],
    ko: [
      "이번 달에 백업 복구를 연습한다",
      "반나절을 들여 깨끗한 서버에서 백업만으로 서비스를 되살리고, 걸린 시간을 잽니다.",
    ],
  },
  {
    type: "strategy",
    en: [
      "Raise prices for new customers by a fifth",
      "Existing customers keep what they pay. Compare sign-ups over the next two months with the last two.",
    ],
    ko: [
      "신규 고객 가격을 20% 올린다",
      "기존 고객의 요금은 그대로 둡니다. 앞으로 두 달의 가입을 지난 두 달과 비교합니다.",
    ],
  },
  {
    type: "ops",
    en: [
      "Automate the most frequent manual chore",
      "Log a week of repeated work, take the chore that costs the most hours, and give its automation at most two days.",
    ],
    ko: [
      "가장 잦은 수작업을 자동화한다",
      "일주일 동안 반복 업무를 기록하고, 시간이 가장 많이 드는 일을 이틀 안에 자동화합니다.",
    ],
  },
  {
    type: "review",
    en: [
      "Interview five customers who left",
      "Ask each what they use now and what made them go. Build nothing new until the five calls are done.",
    ],
    ko: [
      "떠난 고객 다섯 명을 인터뷰한다",
      "지금 무엇을 쓰는지, 왜 떠났는지 묻습니다. 다섯 번의 통화가 끝날 때까지 새 기능은 만들지 않습니다.",
    ],
  },
  {
    type: "risk",
    en: [
      "Prepare for the owner being away for two weeks",
      "Write down what must happen each week, and give one trusted person the means to keep the service running.",
    ],
    ko: [
      "대표가 2주간 자리를 비울 때를 대비한다",
      "매주 꼭 해야 할 일을 적고, 믿을 만한 한 사람이 서비스를 유지할 수 있게 합니다.",
    ],
  },
  {
    type: "ops",
    en: [
      "Cancel every subscription unused for 60 days",
      "Go through the last three card statements. Export the data from each unused service, and then close it.",
    ],
    ko: [
      "60일 동안 쓰지 않은 구독을 모두 해지한다",
      "최근 석 달의 카드 명세를 살핍니다. 쓰지 않는 서비스는 데이터를 내보낸 뒤 해지합니다.",
    ],
  },
  {
    type: "tech",
    en: [
      "Remove the least used feature",
      "Find the feature with the fewest users for its upkeep, give those users a month's notice, and delete its code.",
    ],
    ko: [
      "가장 덜 쓰이는 기능을 없앤다",
      "유지 비용에 비해 사용자가 가장 적은 기능을 찾아, 한 달 전에 알리고 코드를 지웁니다.",
    ],
  },
  {
    type: "strategy",
    en: [
      "Put all marketing into one channel for a quarter",
      "Keep the channel that brought the most paying customers last year, and pause the others for three months.",
    ],
    ko: [
      "한 분기 동안 마케팅을 한 채널에 집중한다",
      "지난해 유료 고객을 가장 많이 데려온 채널만 남기고, 나머지는 석 달 동안 멈춥니다.",
    ],
  },
  {
    type: "risk",
    en: [
      "Line up a replacement for the most critical supplier",
      "Name the one outside service whose loss would stop the business, and prove that another can take over within a week.",
    ],
    ko: [
      "가장 중요한 외부 서비스의 대안을 마련한다",
      "끊기면 사업이 멈추는 외부 서비스 하나를 정하고, 일주일 안에 다른 곳으로 옮길 수 있는지 확인합니다.",
    ],
  },
  {
    type: "review",
    en: [
      "Halve the steps between sign-up and first use",
      "Watch three new people start with the product, and remove or postpone every step that is not needed for a first result.",
    ],
    ko: [
      "가입부터 첫 사용까지의 단계를 절반으로 줄인다",
      "새 사용자 세 명이 시작하는 모습을 지켜보고, 첫 결과에 필요 없는 단계는 없애거나 뒤로 미룹니다.",
    ],
  },
];
