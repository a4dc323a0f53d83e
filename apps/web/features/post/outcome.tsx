// The tally and the resolution.
import { clsx } from "clsx";
import { Check, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { PriorityBadge } from "@/components/badge";
import { Markdown } from "@/components/markdown/markdown";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { ChecklistBadge, OutsideBadge, PositionBadge, VerdictBadge } from "@/features/debate/badges";
import { messages as debateMessages } from "@/features/debate/messages";
import { Tally } from "@/features/debate/tally";
import { BulkActions } from "@/features/tasks/decide";
import { TaskRow } from "@/features/tasks/task-row";
import { TaskText } from "@/features/tasks/task-text";
import { SaveToWiki } from "@/features/wiki/save-to-wiki";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Debate, Post, Resolution } from "@/lib/types";
import { CheckBack } from "./check-back";
import { messages } from "./messages";

const STAGES = ["openings", "rebuttals", "drafting"] as const;

export function Outcome({ post, debate }: { post: Post; debate: Debate }): ReactNode {
  const t = useMessages(messages);
  const { resolution } = debate;
  const standing = Boolean(resolution?.finalAt ?? resolution?.fromOutside) && debate === post.debates.at(-1);
  return (
    <div className="flex min-w-0 flex-col gap-6">
      <Section
        title={resolution && !resolution.finalAt ? t.draft : t.resolution}
        action={standing && resolution?.finalAt && <SaveToWiki postId={post.id} />}
      >
        <div className="divide-y card *:p-4">
          {resolution ? <Verdict debate={debate} resolution={resolution} /> : <Progress debate={debate} />}
          {debate.mode === "model" && debate.seats.length > 0 && (
            <div>
              <Tally debate={debate} />
            </div>
          )}
          {resolution && !resolution.fromOutside && <Grounds debate={debate} resolution={resolution} />}
          {resolution && <CheckBack post={post} debate={debate} resolution={resolution} />}
          {resolution && !resolution.fromOutside && (
            <Latecomers post={post} debate={debate} resolution={resolution} />
          )}
        </div>
      </Section>
      {resolution &&
        (standing ? (
          <RealTasks debate={debate} postId={post.id} />
        ) : (
          <ProposedTasks debate={debate} resolution={resolution} />
        ))}
    </div>
  );
}

function Progress({ debate }: { debate: Debate }): ReactNode {
  const t = useMessages(messages);
  const { stages } = useMessages(debateMessages);
  if (debate.stage === "closed") return <p className="text-muted">{t.nothingDecided}</p>;
  const current = STAGES.findIndex((stage) => stage === debate.stage);
  const moving = !debate.stalled && !debate.pausedAt;
  return (
    <div>
      <ol className="flex flex-wrap gap-x-5 gap-y-1 font-medium">
        {STAGES.map((stage, i) => (
          <li
            key={stage}
            aria-current={i === current ? "step" : undefined}
            className={clsx("flex items-center gap-1.5", i !== current && "text-muted")}
          >
            {i < current && <Check size={15} className="text-good" />}
            {i === current && moving && <LoaderCircle size={15} className="animate-spin text-accent" />}
            {stages[stage]}
          </li>
        ))}
      </ol>
      {moving && <p className="mt-1 text-[13px] text-muted">{t.comingUp}</p>}
    </div>
  );
}

interface Props {
  debate: Debate;
  resolution: Resolution;
}

function Verdict({ debate, resolution }: Props): ReactNode {
  const t = useMessages(messages);
  const checklist = debate.mode === "checklist";
  if (resolution.consensus) {
    return (
      <div className="flex flex-col gap-2">
        <span className="flex">
          <OutsideBadge />
        </span>
        <Markdown>{resolution.consensus}</Markdown>
      </div>
    );
  }
  return (
    <div className="flex flex-col items-start gap-2">
      {checklist ? <ChecklistBadge /> : <VerdictBadge {...resolution} />}
      <p className="text-base leading-snug font-medium">{resolution.summary}</p>
      {checklist && <p className="text-[13px] text-muted">{t.checklistText}</p>}
    </div>
  );
}

function Grounds({ debate, resolution }: Props): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const dissenters = debate.seats.filter((seat) => resolution.dissent.includes(seat.agentId));
  return (
    <dl className="grid gap-x-4 gap-y-1 empty:hidden sm:grid-cols-[5.5rem_minmax(0,1fr)] sm:gap-y-4">
      <Points label={t.reasons} points={resolution.reasons} />
      <Points label={t.openPoints} points={resolution.openPoints} />
      {debate.mode === "model" && (
        <Entry label={t.dissent}>
          {dissenters.length === 0 && <span className="text-muted">{t.noDissent}</span>}
          <ul aria-label={t.dissent} className="flex flex-col gap-2.5">
            {dissenters.map(({ agentId, stance, choice, position }) => (
              <li key={agentId}>
                <div className="flex flex-wrap items-center gap-2 font-medium">
                  <Avatar id={agentId} name={nameOf(agentId)} size={20} />
                  {nameOf(agentId)}
                  {stance && <PositionBadge stance={stance} choice={choice} />}
                </div>
                <p className="mt-0.5">{position}</p>
              </li>
            ))}
          </ul>
        </Entry>
      )}
      {resolution.expectedOutcome && <Entry label={t.outcome}>{resolution.expectedOutcome}</Entry>}
    </dl>
  );
}

function Latecomers({ post, debate, resolution }: Props & { post: Post }): ReactNode {
  const t = useMessages(messages);
  const late = post.comments.filter(
    (c) => c.debateId === debate.id && c.statement && c.createdAt > resolution.draftedAt,
  );
  if (late.length === 0) return null;
  return (
    <p className="text-[13px] text-muted">
      {t.late([...new Set(late.map((c) => c.authorName))].join(", "))}{" "}
      {debate.stage !== "closed" && t.lateRemedy}
    </p>
  );
}

function Entry({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-[13px] text-muted max-sm:not-first:mt-3">{label}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Points({ label, points }: { label: string; points: string[] }): ReactNode {
  return (
    points.length > 0 && (
      <Entry label={label}>
        <ul className="flex list-disc flex-col gap-1 pl-4 marker:text-edge">
          {points.map((point, i) => (
            <li key={i}>{point}</li>
          ))}
        </ul>
      </Entry>
    )
  );
}

function NoTasks({ debate }: { debate: Debate }): ReactNode {
  const t = useMessages(messages);
  return (
    <p className="card px-4 py-3 text-[13px] text-muted">
      {debate.mode === "checklist" && !debate.resolution?.fromOutside ? t.noCheckboxes : t.noTasks}
    </p>
  );
}

function ProposedTasks({ debate, resolution: { tasks } }: Props): ReactNode {
  const t = useMessages(messages);
  return (
    <Section
      title={t.proposedTasks}
      note={debate.stage !== "closed" && tasks.length > 0 ? t.proposedNote : undefined}
    >
      {tasks.length === 0 ? (
        <NoTasks debate={debate} />
      ) : (
        <ul className="divide-y card">
          {tasks.map((task, i) => (
            <li key={i} className="px-4 py-2.5">
              <div className="mb-0.5 flex flex-wrap items-center gap-x-2">
                <h3 className="text-[13px] font-medium">{task.title}</h3>
                <PriorityBadge priority={task.priority} />
              </div>
              <TaskText task={task} />
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

function RealTasks({ debate, postId }: { debate: Debate; postId: string }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.devTasks.list.useQuery({ postId, limit: 100 });
  return (
    <Section title={t.tasks} action={<BulkActions tasks={query.data?.items ?? []} />}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <NoTasks debate={debate} />
          ) : (
            <ul className="divide-y card">
              {items.toReversed().map((task) => (
                <TaskRow key={task.id} task={task} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
