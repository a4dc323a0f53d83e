import type { Wording } from "../text/language.ts";

/** A review question, and how code recognises a line that answers it. */
export interface Check {
  question: Wording;
  answer: RegExp;
  /** A denial answers it too, as "No personal data is stored" does. */
  denialCounts?: true;
}

const MONEY = String.raw`[$€£₩¥] ?\d|\d ?[$€£]|\b(?:usd|eur|gbp|krw) ?\d|\d ?k? ?(?:dollars?|euros?|pounds|usd|eur|gbp|krw|won)\b|\d[만천억 ]{0,3}(?:원|달러)`;
const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const SPAN = String.raw`(?:\d{1,4}|an?|one|two|three|four|five|six|half an?)[ -](?:hour|day|week|month|afternoon|weekend|sprint)s?\b`;

function check(en: string, ko: string, answer: string, denialCounts?: true): Check {
  return { question: { en, ko }, answer: new RegExp(answer, "i"), denialCounts };
}

export const CHECKS = {
  cost: check(
    "Is a cost named?",
    "비용이 명시되어 있는가?",
    String.raw`(?:\b(?:cost(?:s|ing)?|budget|spend|pay(?:ing)?|fees?|expenses?|bill)\b|비용|예산|지출).{0,80}(?:${MONEY})|\b(?:costs?|budget)\b.{0,20}\d|^(?!.*\b(?:pric|los[st]|made|worth|revenue|mrr|arr\b|earn|sav|charg|sell|sales|profit|customers?\b|plans?\b)).*(?:${MONEY})|(?:${MONEY}).{0,60}(?:\b(?:cost|budget|fee)|비용|예산|[듭든])|\b(?:costs? nothing|free of charge|no (?:extra |added )?cost)\b|비용[은이]? ?(?:없|들지 않)`,
    true,
  ),
  rollback: check(
    "Is there a way to undo it?",
    "되돌릴 방법이 있는가?",
    String.raw`\b(?:roll(?:s|ed|ing)?[ -]?(?:it |this |them )?back|revert\w*|undo|reversible|fall ?back|(?:switch|go|change)(?: it)? back|feature flag|kill switch)\b|롤백|되돌|원복`,
  ),
  measure: check(
    "Is there a way to measure whether it worked?",
    "성공 여부를 측정할 방법이 있는가?",
    String.raw`\b(?:measur(?:e|ed|ing|able|ements?)|(?:know|tell) (?:that |if |whether )?it(?: has)? work\w*|metrics?|kpis?|success (?:is|means|if|criteri\w+|looks)|we(?: will|'ll)? track|it works if)\b|\b(?:success|target|goal):|측정|지표|성공 ?기준`,
  ),
  worstCase: check(
    "Is the worst case described?",
    "최악의 경우가 설명되어 있는가?",
    String.raw`\b(?:worst[ -]case|at worst|downside|(?:main|biggest|the) risk|risks? (?:is|are)|if (?:it|this) (?:fails|goes wrong))\b|\brisks?:|최악|위험[은이:]|리스크|실패하면`,
  ),
  stopRule: check(
    "Does it say when to give up?",
    "언제 중단할지 정해져 있는가?",
    String.raw`\b(?:(?:stop|abandon|cancel|kill|drop|give up)(?: it| this)? (?:if|when|unless)|exit criteri\w+|stop[ -]loss)\b|\bif\b.{0,80}\bwe(?: will|'ll)? (?:stop|abandon|cancel|give up)|중단|철회|손절`,
  ),
  deadline: check(
    "Is there a date?",
    "기한이 정해져 있는가?",
    String.raw`\b\d{4}[-./]\d\d?[-./]\d\d?\b|\b\d\d?[./]\d\d?[./]\d{4}\b|\b(?:${MONTH})\.? \d\d?(?:st|nd|rd|th)?\b|\b\d\d?(?:st|nd|rd|th)? (?:of )?(?:${MONTH})\b|\b(?:by|before|until|in|from|on) (?:the )?(?:end of|q[1-4]\b|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:${MONTH})\b)|\b(?:(?:this|next) (?:week|month|quarter)|tomorrow)\b|\b(?:deadline|due)(?::| is)|\bwithin ${SPAN}|\d월 ?\d|[일주월말]까지|기한|마감`,
  ),
  effort: check(
    "Is the effort estimated?",
    "작업량이 추정되어 있는가?",
    String.raw`\b(?:takes?|effort|estimated?)\b.{0,30}\b${SPAN}|\b${SPAN} of (?:work|effort|dev)|소요|공수|[일주간] ?(?:정도 )?걸[린립]`,
  ),
  owner: check(
    "Is it clear who does it?",
    "누가 맡는지 분명한가?",
    String.raw`\b(?:owner:|owned by|assigned to|responsible|in charge|i will|i'll)|담당|책임자|제가 `,
  ),
  goal: check(
    "Does it say why this matters now?",
    "왜 지금 필요한지 설명하는가?",
    String.raw`\b(?:because|so that|in order to|the (?:goal|aim|reason|point) is)\b|\b(?:why|goal|reason):|때문|위해|목표|이유`,
  ),
  alternatives: check(
    "Was an alternative considered?",
    "대안을 검토했는가?",
    String.raw`\b(?:alternatives?|instead of|rather than|options?|compared (?:with|to)|versus|vs|doing nothing)\b|대안|대신|선택지|비교`,
  ),
  dependencies: check(
    "Are its dependencies named?",
    "의존하는 것이 명시되어 있는가?",
    String.raw`\b(?:depend\w+|requires?|relies on|blocked by|prerequisites?|vendor|third[ -]party)\b|의존|선행|외부 (?:업체|서비스)`,
    true,
  ),
  testing: check(
    "Does it say how it will be tested?",
    "어떻게 테스트할지 나와 있는가?",
    String.raw`\b(?:test(?:s|ed|ing)?|staging|dry[ -]run|rehears\w+|qa)\b|테스트|검증|스테이징|리허설`,
  ),
  rollout: check(
    "Can it start small?",
    "작게 시작할 수 있는가?",
    String.raw`\b(?:pilot|canary|gradual\w*|phased?|in stages|beta|experiment|prototype|mvp|a/b|first \d+ (?:users|customers))\b|\d% of (?:users|customers|traffic|visitors)|시범|단계적|점진|베타|실험`,
  ),
  monitoring: check(
    "Would anyone notice if it broke?",
    "문제가 생기면 알아차릴 수 있는가?",
    String.raw`\b(?:monitor\w*|alerts?|alarms?|health ?checks?|on-?call|dashboard)\b|모니터링|알림|경보`,
  ),
  downtime: check(
    "Is the effect on uptime stated?",
    "서비스 중단 여부가 나와 있는가?",
    String.raw`\b(?:down ?time|uptime|outage|maintenance window|offline|availability)\b|다운타임|무중단|점검 ?시간|가용성`,
    true,
  ),
  capacity: check(
    "Is the expected load given?",
    "예상 부하가 나와 있는가?",
    String.raw`\d ?[km]? ?(?:requests?|rps|qps|[gt]b|rows|concurrent|jobs)\b|\b(?:capacity|peak load|throughput)\b|트래픽|부하|용량`,
  ),
  backup: check(
    "Is the existing data kept safe?",
    "기존 데이터가 안전하게 보존되는가?",
    String.raw`\b(?:back(?:ed)?[ -]?ups?|snapshots?|restore\w*|archiv\w+|retention)\b|백업|스냅샷|보관|복구`,
  ),
  privacy: check(
    "Does it say what happens to personal data?",
    "개인정보를 어떻게 다루는지 나와 있는가?",
    String.raw`\b(?:(?:personal|customer|user) data|privacy|gdpr|pii|consent|anonymi[sz]\w+|encrypt\w*)\b|개인 ?정보|암호화|익명`,
    true,
  ),
  legal: check(
    "Are legal or contractual duties considered?",
    "법적·계약상 의무를 고려했는가?",
    String.raw`\b(?:legal\w*|contracts?|terms of|licen[cs]\w+|complian\w+|regulat\w+|tax(?:es)?|vat|notice period)\b|법[적률무]|계약|약관|규제|세금|라이선스`,
    true,
  ),
  audience: check(
    "Does it say who it is for?",
    "누구를 위한 것인지 나와 있는가?",
    String.raw`\b(?:for|aimed at|targets?|affects?) (?:[\w-]+ ){0,3}(?:customers|users|clients|subscribers|freelancers|teams|businesses|readers)\b|\b(?:audience|segment)\b|대상|타[깃겟]|고객층`,
  ),
  demand: check(
    "Is there a sign that people want it?",
    "수요가 있다는 근거가 있는가?",
    String.raw`\b(?:(?:customers?|users?|clients?|people) (?:have |keep )?(?:ask|request|complain|told|said)\w*|survey\w*|interview\w*|wait ?list|feedback|pre-?orders?)\b|요청|설문|인터뷰|문의|피드백`,
  ),
  announcement: check(
    "Does it say how people will be told?",
    "어떻게 알릴지 나와 있는가?",
    String.raw`\b(?:announc\w+|newsletter|blog post|changelog|press release|(?:e-?mail|tell|notify) (?:\w+ ){0,2}(?:customers|users|clients|subscribers))\b|공지|안내|뉴스레터|홍보`,
  ),
  promise: check(
    "Is the benefit to the customer stated?",
    "고객이 얻는 이점이 나와 있는가?",
    String.raw`\b(?:(?:customers?|users?|clients?|they) (?:will )?(?:get|save|gain|can)|benefits?|value proposition|positioning)\b|혜택|이점|고객[은이].{0,30}수 있`,
  ),
  channel: check(
    "Is there a way to reach new customers?",
    "신규 고객에게 닿을 경로가 있는가?",
    String.raw`\b(?:seo|ads|advertis\w+|referrals?|outreach|partnerships?|social media|marketplace|word of mouth)\b|광고|제휴|추천인|유입`,
  ),
  payback: check(
    "Is the return put in figures?",
    "기대 수익이 수치로 나와 있는가?",
    String.raw`(?:\b(?:revenue|mrr|arr|profit|margin|sav(?:es?|ings?)|roi|pay(?:s|ing)? ?back|break[ -]even|earns?)\b|매출|수익|절감|손익).{0,60}\d|\d.{0,40}(?:\b(?:revenue|mrr|arr|profit|savings)\b|절감)`,
  ),
  recurring: check(
    "Is it clear what must be paid again and again?",
    "반복 비용이 분명한가?",
    String.raw`(?:${MONEY}).{0,20}(?:\b(?:a|per|each|every) (?:month|year)|/ ?(?:mo|yr|year)|monthly|yearly)|\b(?:recurring|running costs?|one[ -](?:off|time))\b|(?:월|연간?) ?[\d,]{1,12}[만천 ]{0,3}(?:원|달러)|일회성`,
    true,
  ),
  baseline: check(
    "Is today's figure given, to compare against?",
    "비교할 현재 수치가 있는가?",
    String.raw`(?:\b(?:currently|today|baseline|at present|right now|last (?:week|month|quarter|year))\b|현재|지난 ?(?:주|달|분기)).{0,80}\d|\d.{0,60}\b(?:today|currently|at present|last (?:week|month|quarter|year))\b`,
  ),
  source: check(
    "Is a source given for its claims?",
    "주장의 출처가 있는가?",
    String.raw`https?://|\b(?:according to|data shows?|logs? shows?|benchmark\w*|we measured|study)\b|\bsource:|출처|에 따르면|벤치마크`,
  ),
  assumptions: check(
    "Are its assumptions stated?",
    "가정이 명시되어 있는가?",
    String.raw`\b(?:assum\w+|hypothes\w+|we (?:expect|believe)|provided that)\b|가정|가설|전제`,
  ),
  competitors: check(
    "Does it say what competitors do?",
    "경쟁사는 어떻게 하는지 나와 있는가?",
    String.raw`\b(?:competit\w+|rivals?|incumbents?|market (?:leader|rate|price|share))\b|경쟁|타사|시장 ?(?:가격|점유)`,
    true,
  ),
  scope: check(
    "Does it say what is left out?",
    "범위에서 제외하는 것이 나와 있는가?",
    String.raw`\b(?:out of scope|non-goals?|not (?:included|in scope)|we (?:will not|won't)|excludes?|limited to)\b|\bscope:|범위|제외`,
    true,
  ),
  precedent: check(
    "Does it mention what happened last time?",
    "이전 사례를 언급하는가?",
    String.raw`\b(?:last time|previous(?:ly)?|in the past|we (?:tried|decided)|post-?mortem|earlier decision)\b|지난번|이전에|과거|회고`,
  ),
  documentation: check(
    "Will it be written down?",
    "문서로 남기는가?",
    String.raw`\b(?:document\w*|docs|runbook|readme|wiki|write-?up|playbook|faq)\b|문서|위키|런북|매뉴얼`,
  ),
  learning: check(
    "Does it say what has to be learned?",
    "필요한 학습을 감안했는가?",
    String.raw`\b(?:learn\w*|training|tutorial|onboarding|familiar|experience with|already know)\b|학습|교육|온보딩|익숙`,
    true,
  ),
} satisfies Record<string, Check>;

export type CheckId = keyof typeof CHECKS;
