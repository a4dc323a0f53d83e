// What a message says, whichever service carries it.
import type { Channel } from "@jarvis/db";
import { siteOf } from "../config/site.ts";
import type { Reader } from "../context.ts";
import { describeRun, FAILURES } from "../crons/runs.ts";
import { cronOrTaskOf, idIn, pathOf } from "../events/subject.ts";
import { alertWords, type Said } from "../governance/words.ts";
import { clipLine } from "../text/clip.ts";
import { language } from "../text/language.ts";
import { type Kind, ruleOf } from "./kinds.ts";
import type { Waiting } from "./load.ts";
import { SERVICES } from "./services/index.ts";
import type { Line, Request } from "./services/service.ts";
import type { Target } from "./target.ts";
import { kindToTell } from "./timing.ts";
import { wordsFor } from "./words.ts";

const MAX_LINES = 10;
const MAX_TEXT = 200;
export const MAX_NOTE = 600;

export function linkTo(r: Reader, kind: Kind, subject: string): string {
  const { url } = siteOf(r);
  if (ruleOf(kind).topic === "cap" || kind === "provider") return `${url}/settings`;
  if (kind === "advice") return `${url}/advisor`;
  if (kind === "topics_ran_out") return `${url}/settings#auto-poster`;
  return url + pathOf(subject);
}

/** Scrubbed before it is cut, since half a secret would not be found. */
export function asLine(r: Reader, text: string, max: number = MAX_TEXT): string {
  return clipLine(r.scrubber.scrub(text).replace(/[\p{Cc}\p{Bidi_Control}]/gu, " "), max);
}

/** One message: as many of the notices as fit, each whole, and a count of the rest. */
export async function compose(r: Reader, channel: Channel, to: Target, notices: Waiting[]): Promise<Request> {
  const words = wordsFor(channel);
  const labels = notices.map((notice) => words.kinds[kindToTell(notice)]);
  const lines: Line[] = [];
  for (const notice of notices.slice(0, MAX_LINES)) {
    const { title, text, subject } = await contentOf(r, channel, notice);
    lines.push({
      label: words.kinds[kindToTell(notice)],
      text: asLine(r, title),
      note: asLine(r, text, MAX_NOTE),
      url: linkTo(r, notice.kind, subject),
    });
  }
  for (let shown = lines.length; shown >= 0; shown--) {
    const rest = labels.slice(shown);
    const counts = [...new Set(rest)].map(
      (label) => `${label} × ${rest.filter((each) => each === label).length}`,
    );
    const tail = {
      label: `${shown > 0 ? `${words.also}: ` : ""}${counts.join(", ")}`,
      url: `${siteOf(r).url}/`,
    };
    const request = SERVICES[channel.kind].request(
      to,
      [...lines.slice(0, shown), ...(rest.length > 0 ? [tail] : [])],
      channel,
    );
    if (request) return request;
  }
  throw new Error("Not even a count of the notices fits in a message.");
}

async function contentOf(r: Reader, channel: Channel, notice: Waiting): Promise<Said & { subject: string }> {
  const { kind, subject } = notice;
  const alert = kind === "alert" && (await r.db.alert.findUnique({ where: { matter: idIn(subject) } }));
  if (!alert) return { subject, title: await titleOf(r, notice), text: await noteOf(r, notice) };
  const { title, text } = alertWords.parse(alert.words)[language.parse(channel.language)];
  return {
    subject: alert.subject,
    title,
    text: alert.paused ? `${wordsFor(channel).agentPaused} ${text}` : text,
  };
}

async function titleOf(r: Reader, { kind, subject, payload }: Waiting): Promise<string> {
  if (ruleOf(kind).topic === "cap" || kind === "login_ending") return "";
  // Not its title, which is a model's text that nobody has allowed to leave yet.
  if (payload.tool) return String(payload.tool);
  if (kind !== "work_failed") return String(payload.title ?? payload.provider ?? payload.count ?? "");
  const found =
    (await cronOrTaskOf(r, subject)) ?? (await r.db.post.findUnique({ where: { id: idIn(subject) } }));
  return found?.title ?? String(payload.kind);
}

async function noteOf({ db }: Reader, { kind, subject, payload }: Waiting): Promise<string> {
  if (kind !== "job_failed") return String(payload.summary ?? "");
  const run = await db.cronRun.findFirst({
    where: { status: { in: FAILURES }, cronId: idIn(subject) },
    orderBy: { id: "desc" },
  });
  return run ? describeRun(run) : "";
}
