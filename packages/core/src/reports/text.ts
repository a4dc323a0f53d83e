// A report in words: its title, its post and its one-line summary.
import { DateTime } from "luxon";
import { digits, dollars } from "../text/amounts.ts";
import type { Language } from "../text/language.ts";
import { escapeMarkdown, plainTextOf } from "../text/outline.ts";
import type { Figures, OpenFigures, Period, Series } from "./shapes.ts";
import { WORDS } from "./words.ts";

export interface Written<F = OpenFigures> {
  period: Period;
  figures: F;
  language: Language;
  narrative: string | null;
}

const IN_POST = ["tasksDone", "tasksFailed", "decisions", "outcomes", "runs", "runsFailed"] as const;

function amountOf({ total, atLeast }: Series, language: Language, format: typeof digits = digits): string {
  if (total === null) return WORDS[language].unknown;
  return atLeast ? WORDS[language].atLeast(format(total)) : format(total);
}

function changeOf({ total, before }: Series): string | null {
  if (total === null || before === null) return null;
  return (total - before).toLocaleString("en-US", { signDisplay: "exceptZero" });
}

function datesOf({ firstDay, lastDay }: Period["before"], language: Language): string {
  return firstDay === lastDay ? firstDay : `${firstDay} ${WORDS[language].to} ${lastDay}`;
}

export function titleOf({ period, language }: Written): string {
  const words = WORDS[language];
  const isMonth = period.kind === "monthly" && period.firstDay.endsWith("-01");
  const dates = isMonth ? period.firstDay.slice(0, 7) : datesOf(period, language);
  return `${words.kinds[period.kind]}, ${dates}${period.partial ? ` (${words.soFar})` : ""}`;
}

/** For the owner alone. It always has the tasks finished, and leaves out any other figure that is zero. */
export function summaryOf({ figures, language }: Written<Figures>): string {
  const { measures } = WORDS[language];
  return (Object.keys(measures) as (keyof typeof measures)[])
    .flatMap((name) => {
      const series = figures[name];
      if (!series || (series.total === 0 && name !== "tasksDone")) return [];
      const isMoney = name.endsWith("Usd");
      const change = !isMoney && series.total !== series.before && changeOf(series);
      return `${measures[name]} ${amountOf(series, language, isMoney ? dollars : digits)}${change ? ` (${change})` : ""}`;
    })
    .join(" · ");
}

/** Keys read the post, so the type admits only what they may know. */
export function markdownOf(report: Written): string {
  const words = WORDS[report.language];
  const [span, ...facts] = factsOf(report);
  const unfounded = unfoundedNumbers(report);
  const narrative = report.narrative && [
    `## ${words.narrative}`,
    escapeMarkdown(report.narrative),
    unfounded.length > 0 && `*${words.unfounded(unfounded.join(", "))}*`,
  ];
  const footer = [words.byCode, !narrative && words.noModel, words.ownersOnly].filter(Boolean).join(" ");
  return [span, ...(narrative || []), ...facts, `*${footer}*`].filter(Boolean).join("\n\n");
}

/** All that a model is shown. */
export function briefOf(report: Written): string {
  return plainTextOf(factsOf(report).join("\n\n"));
}

/** The numbers in its narrative that the model was not shown. */
export function unfoundedNumbers(report: Written): string[] {
  const numbersIn = (text: string): string[] => text.match(/\d+(?:,\d{3})*(?:\.\d+)?%?/g) ?? [];
  const valueOf = (number: string): string => number.replaceAll(",", "").replace(/^0+(?=\d)/, "");
  const said = numbersIn(report.narrative ?? "");
  const known = new Set(said.length > 0 ? numbersIn(briefOf(report)).map(valueOf) : []);
  return [...new Set(said.filter((number) => !known.has(valueOf(number))))];
}

/** Blocks of markdown, of which the first says what the report covers. */
function factsOf({ period, figures, language }: Written): string[] {
  const words = WORDS[language];
  const { timeZone, before } = period;
  const clock = (time: string): string =>
    DateTime.fromISO(time, { zone: timeZone }).toFormat("yyyy-MM-dd HH:mm");
  const span = [
    escapeMarkdown(words.covers(datesOf(period, language), timeZone, datesOf(before, language))),
    period.partial && `**${words.partial(clock(period.until), clock(before.until))}**`,
  ];
  const rows = IN_POST.map((name) => {
    const series = figures[name];
    const earlier = series.before === null ? "–" : digits(series.before);
    return [words.measures[name], amountOf(series, language), earlier, changeOf(series) ?? "–"];
  });
  const table = [words.columns, ["---", "--:", "--:", "--:"], ...rows].map((row) => `| ${row.join(" | ")} |`);
  const { atLeast, gaps } = figures.runs;
  const caveats = [
    gaps.length > 0 && (atLeast ? words.runsIncomplete : words.runsUncompared),
    ...gaps.map(({ source }) => source && words.cannotRead(source)),
  ];

  const link = (page: string, { id, title }: { id: string | null; title: string }): string =>
    id === null ? escapeMarkdown(title) : `[${escapeMarkdown(title)}](</${page}/${encodeURIComponent(id)}>)`;
  const section = (heading: string, items: string[], { total }: Pick<Series, "total">): string[] => {
    const more = (total ?? 0) - items.length;
    const lines = [...items, ...(more > 0 ? [words.more(more)] : [])].map((item) => `- ${item}`);
    return items.length > 0 ? [`## ${heading}`, lines.join("\n")] : [];
  };
  const task = (item: OpenFigures["done"][number]): string => link("dev-tasks", item);
  const decided = figures.decided.map(
    (item) =>
      `${link("posts", item)}: ${item.verdict ? `${words.verdicts[item.verdict]}. ` : ""}${escapeMarkdown(item.summary)}`,
  );
  const checked = figures.checked.map((item) => `${link("posts", item)}: ${words.outcomes[item.outcome]}`);
  const failing = figures.failingJobs.map((item) => `${link("crons", item)}: ${digits(item.failures)}`);
  return [
    span.filter(Boolean).join(" "),
    `## ${words.figures}`,
    table.join("\n"),
    [words.standing(figures.inProgress, figures.issues), ...caveats].filter(Boolean).join(" "),
    ...section(words.measures.tasksDone, figures.done.map(task), figures.tasksDone),
    ...section(words.measures.tasksFailed, figures.failed.map(task), figures.tasksFailed),
    ...section(words.measures.decisions, decided, figures.decisions),
    ...section(words.measures.outcomes, checked, figures.outcomes),
    ...section(words.failingJobs, failing, { total: null }),
  ];
}
