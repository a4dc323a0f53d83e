// The map as a list: for the keyboard, for screen readers, and for browsers without WebGL.
import { MessageCircle } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { cronPath } from "@/features/crons/paths";
import { StateIcon } from "@/features/crons/status";
import { ConditionBadge } from "@/features/governance/condition";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Cron, OfficeState } from "@/lib/types";
import { office } from "../messages";
import type { Scene } from "../scene/scene";
import { select } from "../selection";
import { useDoingText } from "../use-doing-text";

export function OfficeList({
  state,
  scene,
  jobs,
}: {
  state: OfficeState;
  scene: Scene;
  jobs: Cron[];
}): ReactNode {
  const t = useMessages(office);
  const { nameOf } = useCompany();
  const doingText = useDoingText();
  const doingOf = new Map(scene.people.map(({ id, doing }) => [id, doing]));
  return (
    <div className="relative grid min-h-0 flex-1 auto-rows-max grid-cols-1 gap-3 sm:grid-cols-2 lg:overflow-y-auto xl:grid-cols-3">
      {state.rooms.map(({ id: room, leadId, failingJobs }) => (
        <section
          key={room}
          aria-labelledby={`room-${room}`}
          className={`card p-3 text-[13px] ${room === "cron" ? "col-span-full" : ""}`}
        >
          <header className="flex items-center gap-2">
            <h2 id={`room-${room}`} className="font-semibold">
              {t.room[room]}
            </h2>
            {failingJobs > 0 && <Badge tone="bad">{t.failing(failingJobs)}</Badge>}
            <span className="ml-auto flex gap-1">
              <Button small aria-label={t.briefingOf(t.room[room])} onClick={() => select({ room })}>
                {t.briefing}
              </Button>
              {leadId && (
                <Button
                  small
                  icon={MessageCircle}
                  aria-label={t.talkTo(nameOf(leadId))}
                  title={t.talkTo(nameOf(leadId))}
                  onClick={() => select({ room, chat: true })}
                />
              )}
            </span>
          </header>
          {state.agents
            .filter((agent) => agent.room === room)
            .map(({ id, name, role, condition }) => {
              const doing = doingOf.get(id);
              return (
                <div key={id} className="mt-2 flex items-start gap-2">
                  <Avatar id={id} name={name} size={32} />
                  <div className="min-w-0">
                    <Link
                      href={`/agents/${encodeURIComponent(id)}`}
                      prefetch={false}
                      className="font-medium hover:underline"
                    >
                      {name}
                    </Link>
                    <p className="text-xs text-muted">{role}</p>
                    {condition !== "fine" && <ConditionBadge condition={condition} />}
                    {doing && doing.kind !== "free" && (
                      <p className="text-xs text-accent">{doingText(doing)}</p>
                    )}
                  </div>
                </div>
              );
            })}
          {room === "meeting" && (
            <p className="mt-2 text-muted">
              {scene.debate ? t.doing.debating(scene.debate.title) : t.noDebate}
            </p>
          )}
          {room === "server" && <p className="mt-2 text-muted">{t.seeStatusLine}</p>}
          {room === "cron" && (
            <ul className="mt-2 grid grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] gap-x-3">
              {jobs.length === 0 && <li className="text-muted">{t.noJobs}</li>}
              {jobs.map((job) => (
                <li key={job.id}>
                  <Link
                    href={cronPath(job.id)}
                    prefetch={false}
                    className="flex h-7 items-center gap-1.5 hover:underline"
                  >
                    <StateIcon cron={job} />
                    <span className="truncate">{job.name}</span>
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </section>
      ))}
    </div>
  );
}
