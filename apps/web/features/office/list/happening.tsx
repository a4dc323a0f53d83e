// In words, what the people on the map are doing.
import Link from "next/link";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Badge } from "@/components/badge";
import { Select } from "@/components/form";
import { words as buildWords } from "@/features/builds/words";
import { ChecklistBadge, PositionBadge } from "@/features/debate/badges";
import { taskPath } from "@/features/tasks/paths";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { OfficeDebate, OfficeState } from "@/lib/types";
import { setUrlFilters } from "@/lib/use-url-filter";
import { office } from "../messages";
import { select } from "../selection";

const ROW = "flex w-full items-start gap-2 px-3 py-1.5 text-left text-[13px] -outline-offset-2";

export function Happening({
  state,
  debate,
}: {
  state: OfficeState;
  debate: OfficeDebate | undefined;
}): ReactNode {
  const t = useMessages(office);
  const steps = useMessages(buildWords).doing;
  const { nameOf } = useCompany();
  const { waiting, waitingTotal, working, debates } = state;
  const face = (id: string): ReactNode => <Avatar id={id} name={nameOf(id)} size={24} />;
  return (
    <div className="divide-y card">
      {!debate && waiting.length + working.length === 0 && (
        <p className="p-3 text-[13px] text-muted">
          {t.quiet}{" "}
          <Link href="/" className="link">
            {t.askTheBoard}
          </Link>
        </p>
      )}
      {waiting.length > 0 && (
        <Group title={t.waitingCount(waitingTotal)}>
          <ul className="max-h-44 overflow-y-auto">
            {waiting.map(({ taskId, title, agentId }) => (
              <li key={taskId}>
                <button
                  type="button"
                  onClick={() => select({ task: taskId })}
                  className={`${ROW} hover:bg-raised/50`}
                >
                  {face(agentId)}
                  <span className="line-clamp-2 self-center">{title}</span>
                </button>
              </li>
            ))}
          </ul>
          {waitingTotal > waiting.length && (
            <Link href="/dev-tasks" className={`${ROW} link`}>
              {t.allTasks}
            </Link>
          )}
        </Group>
      )}
      {debate && (
        <Group title={t.inTheMeetingRoom}>
          <div className="flex flex-col gap-1.5 px-3 pb-1">
            {debates.length > 1 && (
              <Select
                label={t.watch}
                value={debate.postId}
                onChange={(postId) => setUrlFilters({ debate: postId }, true)}
                hideLabel
                options={debates.map(({ postId, title }) => [postId, title])}
              />
            )}
            <Link href={`/posts/${debate.postId}`} prefetch={false} className="text-[13px] font-medium link">
              {debates.length > 1 ? t.openPost : debate.title}
            </Link>
            {debate.mode === "checklist" && (
              <div className="flex">
                <ChecklistBadge />
              </div>
            )}
          </div>
          <ul>
            {debate.seats.map(({ agentId, stance, choice, position, absent }) => (
              <li key={agentId} className={ROW}>
                {face(agentId)}
                <div className="min-w-0 flex-1">
                  <div className="flex items-center justify-between gap-2">
                    <span className="shrink-0 font-medium">{nameOf(agentId)}</span>
                    {stance ? (
                      <PositionBadge stance={stance} choice={choice?.id ?? null} />
                    ) : (
                      debate.mode !== "checklist" && <Badge>{absent ? t.absent : t.thinking}</Badge>
                    )}
                  </div>
                  {choice && <p className="text-xs">{choice.text}</p>}
                  <p className="text-xs text-muted">{position}</p>
                </div>
              </li>
            ))}
          </ul>
        </Group>
      )}
      {working.length > 0 && (
        <Group title={t.atWork}>
          <ul>
            {working.map(({ taskId, title, agentId, step }) => (
              <li key={taskId}>
                <Link href={taskPath(taskId)} prefetch={false} className={`${ROW} hover:bg-raised/50`}>
                  {face(agentId)}
                  <span className="min-w-0">
                    <span className="line-clamp-2">{title}</span>
                    <span className="block text-xs text-muted">
                      {nameOf(agentId)} · {step ? steps[step] : t.elsewhere}
                    </span>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </Group>
      )}
    </div>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="pb-1.5">
      <h2 className="px-3 pt-2.5 pb-1 text-xs font-semibold text-muted">{title}</h2>
      {children}
    </section>
  );
}
