// A schedule as people say it, in English or Korean.
import { BadSchedule } from "./expression.ts";

const DAY_NAMES = [
  /\bsun(?:days?)?\b|일요일/,
  /\bmon(?:days?)?\b|월요일/,
  /\btue(?:s|sdays?)?\b|화요일/,
  /\bwed(?:nesdays?)?\b|수요일/,
  /\bthu(?:rs?|rsdays?)?\b|목요일/,
  /\bfri(?:days?)?\b|금요일/,
  /\bsat(?:urdays?)?\b|토요일/,
];
const TIME =
  /(?<half>오전|오후)? ?\b(?<hour>\d{1,2})(?:[:.](?<minute>\d\d)| ?시(?: ?(?<bun>\d{1,2}) ?분| ?(?<ban>반))?)? ?(?<suffix>[ap]\.?m\b\.?)?/g;
const FILLER = /\b(?:every|each|at|on|the|and|of|day|o'clock)\b|[,&]|마다|매주|매일|에|과|와/g;

const HOW_TO_SAY_IT =
  'must be five cron fields, or words such as "every 15 minutes", "weekdays at 9:30" or "monthly on the 1st at 8am"';

/** Every word must be understood: a phrase that is half read would run at times that nobody meant. */
export function expressionForPhrase(phrase: string): string {
  let rest = phrase.replace(/\b(?:12 )?noon\b|정오/g, "12:00").replace(/\b(?:12 )?midnight\b|자정/g, "0:00");
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const found = pattern.exec(rest);
    rest = rest.replace(pattern, " ");
    return found;
  };

  const minutes = take(/\bevery (\d+ ?)?min(?:ute)?s?\b|(\d+) ?분 ?마다|매분/);
  const hours = take(/\bevery (\d+ ?)?h(?:ours?|rs?)?\b|(\d+) ?시간 ?마다|\bhourly\b|매시간?/);
  const monthly = take(/\bmonthly\b|\bmonth\b|매월|매달/);
  const dayOfMonth = monthly && take(/\b(\d{1,2})(?:st|nd|rd|th)\b|(\d{1,2}) ?일|\bday (\d{1,2})\b/);
  const weekly = take(/\bweekly\b|\bevery week\b|매주/);
  const daily = take(/\bdaily\b|\bevery ?day\b|\beach day\b|매일/);
  const weekdays = [
    ...(take(/\bweekdays?\b|평일/) ? ["1-5"] : []),
    ...(take(/\bweekends?\b|주말/) ? ["0,6"] : []),
    ...DAY_NAMES.flatMap((name, day) => (take(name) ? [String(day)] : [])),
  ];
  const said = [...rest.matchAll(TIME)].map(({ groups = {} }) => groups);
  const times = said.map(timeOf);
  const repeats = minutes ?? hours;
  const saysWhen =
    times.length > 0 ? isListOfTimes(rest) : (repeats ?? monthly ?? weekly ?? daily ?? weekdays[0]);
  const halves = said
    .filter(({ hour }) => Number(hour) % 12 > 0 && Number(hour) < 12)
    .map(({ half, suffix }) => Boolean(half ?? suffix));
  if (saysWhen && new Set(halves).size > 1)
    throw new BadSchedule("must say am or pm for each time, or for none");
  const clashes = (repeats && times.length > 0) || (minutes && hours) || (monthly && weekdays.length > 0);
  if (!saysWhen || clashes || rest.replace(TIME, " ").replace(FILLER, "").trim())
    throw new BadSchedule(HOW_TO_SAY_IT);

  const clock = minutes
    ? `${stepOf(minutes, 60, "minutes")} *`
    : hours
      ? `0 ${stepOf(hours, 24, "hours")}`
      : clockFields(times);
  const day = monthly ? (numberIn(dayOfMonth) ?? 1) : "*";
  return `${clock} ${day} * ${weekdays.join() || (weekly ? "0" : "*")}`;
}

/** One list, in which a bare number needs an "at" before it: in "monthly on 15" it could be anything. */
function isListOfTimes(text: string): boolean {
  const marked = text.replace(TIME, (time) => (/^\s*\d+\s*$/.test(time) ? " N " : " T "));
  return /^[^NT]*(?:\bat\s+N|T)(?:\s*(?:,|&|and|, and|와|과)\s*(?:at\s+)?[NT])*[^NT]*$/.test(marked);
}

function numberIn(match: RegExpExecArray | null): number | undefined {
  const digits = match?.slice(1).find(Boolean);
  return digits === undefined ? undefined : Number(digits);
}

function stepOf(match: RegExpExecArray, cycle: number, unit: string): string {
  const step = numberIn(match) ?? 1;
  if (cycle % step !== 0)
    throw new BadSchedule(
      `cannot repeat evenly every ${step} ${unit}: choose a number that divides ${cycle}`,
    );
  return step === 1 ? "*" : step === cycle ? "0" : `*/${step}`;
}

interface TimeOfDay {
  hour: number;
  minute: number;
}

function timeOf({ half, suffix, hour, minute, bun, ban }: Record<string, string | undefined>): TimeOfDay {
  const said = Number(hour);
  const afternoon = half === "오후" || suffix?.startsWith("p");
  if ((half ?? suffix) && said > 12 && !afternoon)
    throw new BadSchedule(`${said} is not an hour of the morning`);
  return {
    hour: (half ?? suffix) && said <= 12 ? (said % 12) + (afternoon ? 12 : 0) : said,
    minute: ban ? 30 : Number(minute ?? bun ?? 0),
  };
}

function clockFields(times: TimeOfDay[]): string {
  const minute = times[0]?.minute ?? 0;
  if (times.some((time) => time.minute !== minute))
    throw new BadSchedule("can have several times a day only at the same minute, such as 9:30 and 17:30");
  return `${minute} ${times.map(({ hour }) => hour).join() || 0}`;
}
