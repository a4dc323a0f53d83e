// A room's facts as a model gets them. A summary is kept for as long as these stay the same, so they hold no clock,
// no count of runs and no exact figure of load or spend.
import type { Quote } from "@jarvis/llm";
import type { Reader } from "../../context.ts";
import { describeRun } from "../../crons/runs.ts";
import { hasSample } from "../../sample/sample.ts";
import { clipLine } from "../../text/clip.ts";
import type { RoomId } from "../rooms.ts";
import type { RoomFacts } from "./facts.ts";

/** What each room looks after. */
export const CONCERNS: Record<RoomId, string> = {
  executive: "the company as a whole",
  sre: "the reliability of its systems",
  strategy: "trends, models and the roadmap",
  data: "its data and its records",
  qa: "quality and compliance",
  finance: "costs and budgets",
  archive: "what has been decided before",
  marketing: "the brand and marketing",
  meeting: "the board's debates",
  talent: "growth and learning",
  concierge: "whatever the owner needs",
  server: "the health of the machine",
  cron: "all the scheduled jobs",
};

const NEARLY_FULL = 0.9;

export function listQuote(label: string, lines: string[]): Quote {
  return { label, text: lines.join("\n") };
}

function level(name: string, used: number, cap: number): string {
  return `${name}: ${used > 0 && used >= NEARLY_FULL * cap ? "at or near its limit" : "within its limit"}`;
}

/** Empty where the room has nothing to tell. */
export async function factQuotes(r: Reader, facts: RoomFacts): Promise<Quote[]> {
  const { jobs, failingJobs, tasks, debates, decisions, load, spend } = facts;
  const quotes = [
    listQuote("scheduled jobs", [
      ...(jobs.total > 0 ? [`${jobs.total} in all, ${jobs.failing} failing, ${jobs.paused} paused`] : []),
      // A run's last line often has a time in it.
      ...failingJobs.map(
        ({ name, run }) => `Failing: ${name}. ${run ? describeRun({ ...run, message: "" }) : ""}`,
      ),
    ]),
    listQuote(
      "some open tasks",
      tasks.map(({ title, status }) => `${title} (${status})`),
    ),
    listQuote(
      "open debates",
      debates.map(({ title, stage, paused }) => `${title} (${paused ? "paused" : stage})`),
    ),
    listQuote(
      "latest decisions",
      decisions.map(
        ({ title, verdict, summary, outcome }) =>
          `${title} (${[verdict ?? "consensus", outcome ?? "outcome unknown"].join(", ")}): ${clipLine(summary, 300)}`,
      ),
    ),
    listQuote(
      "the machine",
      load ? (["cpu", "memory", "disk"] as const).map((part) => level(part, load[part], 100)) : [],
    ),
    listQuote(
      "today's spend",
      spend
        ? (["models", "chat", "builds", "unpricedTokens"] as const).map((on) =>
            level(on, spend[on].used, spend[on].cap),
          )
        : [],
    ),
  ].filter(({ text }) => text);
  if (quotes.length > 0 && (await hasSample(r)))
    quotes.push({
      label: "note",
      // It outlasts the facts that it is about.
      worth: 1,
      text: "The sample company is loaded, so some of these are invented examples.",
    });
  return quotes;
}
