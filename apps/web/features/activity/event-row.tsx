import type { Outputs } from "@jarvis/api";
import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { words as agentWords } from "@/features/agents/words";
import { shortCommit } from "@/features/builds/status";
import { words as buildWords } from "@/features/builds/words";
import { cronPath } from "@/features/crons/paths";
import { messages as debateMessages } from "@/features/debate/messages";
import { messages as decisionMessages } from "@/features/decisions/messages";
import { messages as governanceMessages } from "@/features/governance/messages";
import { interviewPath } from "@/features/interview/paths";
import { messages as noticeMessages } from "@/features/notices/messages";
import { office } from "@/features/office/messages";
import { messages as postMessages } from "@/features/post/messages";
import { projectPath } from "@/features/projects/paths";
import { taskPath } from "@/features/tasks/paths";
import { CallButton } from "@/features/tools/call-button";
import { messages as toolMessages } from "@/features/tools/messages";
import { useToolWords } from "@/features/tools/names";
import { messages as troubleMessages } from "@/features/trouble/messages";
import { useCompany } from "@/lib/company";
import { clockTime, dollars } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { common } from "@/lib/messages";
import { messages } from "./messages";

type Event = Outputs["activity"]["list"]["items"][number];

function useDetails({ area, payload }: Event): string {
  const t = useMessages(messages);
  const locale = useLocale();
  const { checklist, purposes } = useMessages(common);
  const { reasons } = useMessages(troubleMessages);
  const { stages } = useMessages(debateMessages);
  const { tiers } = useMessages(agentWords);
  const { outcomes } = useMessages(decisionMessages);
  const { votes } = useMessages(postMessages);
  const { faults } = useMessages(noticeMessages);
  const builds = useMessages(buildWords);
  const { room: rooms } = useMessages(office);
  const governance = useMessages(governanceMessages);
  const { levels } = useMessages(toolMessages);
  const { nameOf } = useCompany();
  const { mode, kind, agentId, stage, purpose, provider, model, tokens, costUsd, reason, note, fields } =
    payload;
  return [
    (mode === "checklist" || kind === "checklist") && checklist,
    agentId && nameOf(String(agentId)),
    area === "tool" && lookUp(levels, String(payload.level)),
    lookUp(rooms, String(payload.room)),
    lookUp(stages, String(stage)),
    lookUp(purposes, String(purpose)),
    lookUp(tiers, String(payload.tier)),
    lookUp(builds.steps, String(payload.step)),
    lookUp(area === "build" ? builds.outcomes : outcomes, String(payload.outcome)),
    lookUp(votes, String(payload.vote)),
    lookUp(governance.monitors, String(payload.monitor))?.[0],
    lookUp(governance.settings, String(payload.setting)),
    lookUp(governance.conditions, String(payload.condition)),
    payload.emoji,
    payload.file,
    lookUp(faults, String(payload.fault))?.[0],
    payload.message,
    provider,
    model,
    tokens !== undefined && t.tokens(Number(tokens).toLocaleString(locale)),
    costUsd !== undefined && (costUsd === null ? t.unpriced : dollars(Number(costUsd))),
    lookUp(area === "build" ? builds.reasons : reasons, String(reason))?.[0],
    payload.commit && shortCommit(String(payload.commit)),
    note,
    fields,
  ]
    .filter(Boolean)
    .join(" · ");
}

function pageOf({ subject, type, payload }: Event): string | null {
  if (subject.startsWith("cron:") && type !== "cron.deleted")
    return cronPath(subject.slice("cron:".length), Number(payload.runId));
  if (subject.startsWith("post:")) return `/posts/${subject.slice("post:".length)}`;
  if (subject.startsWith("agent:")) return `/agents/${subject.slice("agent:".length)}`;
  if (subject.startsWith("project:") && type !== "project.removed")
    return projectPath(subject.slice("project:".length));
  if (subject.startsWith("channel:") && type !== "notice.channel_removed") return "/settings#notices";
  if (subject.startsWith("interview:") && type !== "interview.deleted")
    return interviewPath(subject.slice("interview:".length));
  if (subject.startsWith("skill:") && type !== "skill.removed") return "/settings#skills";
  if (subject === "tools")
    return `${payload.agentId ? `/agents/${String(payload.agentId)}` : "/settings"}#tools`;
  if (subject === "advisor") return "/advisor";
  if (subject === "generations") return "/agents?view=generations";
  return subject.startsWith("task:") && type !== "task.deleted"
    ? taskPath(subject.slice("task:".length))
    : null;
}

export function EventRow({ event }: { event: Event }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { nameOf, settings } = useCompany();
  const actor = nameOf(event.actor);
  const details = useDetails(event);
  const href = pageOf(event);
  const toolWords = useToolWords();
  const { tool, title: about } = event.payload;
  const title = [tool && toolWords(String(tool)).label, about].filter(Boolean).join(": ");

  return (
    <li className="@container flex gap-2.5 px-4 py-2 text-[13px] leading-5">
      <Avatar id={event.actor} name={actor} size={20} />
      <div className="flex min-w-0 flex-1 justify-between gap-x-4 @max-lg:flex-col">
        <p>
          <span className="font-medium">{actor}</span>{" "}
          <span className={clsx(event.type.endsWith(".failed") ? "text-bad" : "text-muted")}>
            {lookUp(t.events, event.type) ?? event.type}
          </span>{" "}
          {href && title && (
            <Link href={href} prefetch={false} className="mr-1 hover:underline">
              {title}
            </Link>
          )}{" "}
          {!href && title} {details && <span className="mr-1 text-xs text-muted">· {details}</span>}{" "}
          {href && !title && (
            <Link href={href} prefetch={false} className="text-xs whitespace-nowrap link">
              {t.open}
            </Link>
          )}
          {event.subject.startsWith("call:") && (
            <CallButton id={event.subject.slice("call:".length)}>{t.open}</CallButton>
          )}
        </p>
        <time dateTime={event.at} className="shrink-0 text-xs leading-5 text-muted tabular-nums">
          {clockTime(event.at, locale, settings.timeZone)}
        </time>
      </div>
    </li>
  );
}
