import { type ReactNode, useEffect } from "react";
import { Avatar } from "@/components/avatar";
import { SampleBadge } from "@/components/badge";
import { Button } from "@/components/button";
import { Markdown } from "@/components/markdown/markdown";
import { Notice } from "@/components/notice";
import { Loaded } from "@/components/states";
import { cronPath } from "@/features/crons/paths";
import { RunIcon, useRunText } from "@/features/crons/status";
import { words as cronWords } from "@/features/crons/words";
import { VerdictBadge } from "@/features/debate/badges";
import { OutcomeBadge } from "@/features/decisions/outcome";
import { TypingDots } from "@/features/post/typing-dots";
import { messages as taskMessages } from "@/features/tasks/messages";
import { taskPath } from "@/features/tasks/paths";
import { TroubleText } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { common } from "@/lib/messages";
import { READ_ONLY, trpc } from "@/lib/trpc";
import type { RoomBriefing, RoomId } from "@/lib/types";
import { RoundBadge } from "./board-banner";
import { messages } from "./messages";
import { Meter, Note, Row, SpendMeters } from "./parts";
import { JobHealth, useSizes } from "./status-line";
import { useLatestLoad } from "./use-load";

export function Briefing({ room }: { room: RoomId }): ReactNode {
  const language = useLocale();
  const { hasModel } = useCompany().settings;
  const query = trpc.office.briefing.useQuery({ room, language });
  // Its events say what it has made stale.
  const { mutate: summarise, error } = trpc.office.summarise.useMutation(READ_ONLY);
  useEffect(() => {
    if (hasModel) summarise({ room, language });
  }, [hasModel, room, language, summarise]);
  return (
    <Loaded query={query}>
      {({ summary, ...facts }) => (
        <>
          {error && <Notice tone="bad">{errorText(error, language)}</Notice>}
          {summary && (
            <Summary summary={summary} onAsk={hasModel ? () => summarise({ room, language }) : undefined} />
          )}
          <Facts {...facts} />
        </>
      )}
    </Loaded>
  );
}

/** A room that is left open spends nothing: what has changed is written up only when the owner asks. */
function Summary({
  summary,
  onAsk,
}: {
  summary: NonNullable<RoomBriefing["summary"]>;
  onAsk?: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const { retry } = useMessages(common);
  const { text, pending, stale, problem } = summary;
  return (
    <div role="note" className="flex flex-col gap-1 rounded-md bg-accent/6 px-3 py-2 text-[13px]">
      <p className="text-xs text-muted">
        {pending ? (
          <>
            {t.writing} <TypingDots />
          </>
        ) : (
          [t.byModel, stale && t.outOfDate].filter(Boolean).join(" · ")
        )}
      </p>
      {text && <Markdown>{text}</Markdown>}
      {problem && (
        <p className={pending ? "text-warn" : "text-bad"}>
          <TroubleText {...problem} />
        </p>
      )}
      {onAsk && !pending && (stale || problem) && (
        <Button small className="self-start" onClick={onAsk}>
          {problem ? retry : t.refresh}
        </Button>
      )}
    </div>
  );
}

function Part({
  title,
  note,
  children,
}: {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div>
      <h3 className="flex justify-between gap-2 text-xs font-medium text-muted">
        {title} <span className="font-normal">{note}</span>
      </h3>
      {children}
    </div>
  );
}

function List({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <Part title={title}>
        <ul>{children}</ul>
      </Part>
    )
  );
}

function Facts(facts: Omit<RoomBriefing, "summary">): ReactNode {
  const t = useMessages(messages);
  const { statuses } = useMessages(taskMessages);
  const w = useMessages(cronWords);
  const { nameOf } = useCompany();
  const [runText, sizesOf, latest] = [useRunText(), useSizes(), useLatestLoad()];
  const { lead, members, jobs, failingJobs, tasks, debates, decisions, spend } = facts;
  const load = facts.load && (latest ?? facts.load);
  return (
    <>
      {jobs.total + tasks.length + debates.length === 0 && <Note>{t.quiet}</Note>}
      {load && (
        <Part title={t.machine}>
          {keysOf(t.load).map((part) => (
            <Meter key={part} label={t.load[part]} share={load[part] / 100}>
              {load[part]}% · {sizesOf(load)[part]}
            </Meter>
          ))}
        </Part>
      )}
      {jobs.total > 0 && (
        <Part title={w.jobs} note={<JobHealth {...jobs} />}>
          <ul>
            {failingJobs.map(({ id, name, sample, run }) => (
              <Row
                key={id}
                href={cronPath(id, run?.id)}
                title={name}
                before={<RunIcon status="failed" />}
                after={sample && <SampleBadge />}
              >
                {run && runText(run)}
              </Row>
            ))}
          </ul>
        </Part>
      )}
      <List title={t.tasks}>
        {tasks.map(({ id, title, status, agentId }) => (
          <Row key={id} href={taskPath(id)} title={title}>
            {statuses[status]} · {nameOf(agentId)}
          </Row>
        ))}
      </List>
      <List title={t.debates}>
        {debates.map(({ postId, title, ...round }) => (
          <Row key={postId} href={`/posts/${postId}`} title={title} after={<RoundBadge {...round} />} />
        ))}
      </List>
      <List title={t.decisions}>
        {decisions.map(({ postId, title, summary, ...decision }) => (
          <Row
            key={postId}
            href={`/posts/${postId}`}
            title={title}
            after={decision.outcome ? <OutcomeBadge {...decision} /> : <VerdictBadge {...decision} />}
          >
            {summary}
          </Row>
        ))}
      </List>
      {spend && (
        <Part title={t.spend}>
          <SpendMeters spend={spend} />
        </Part>
      )}
      <List title={t.team}>
        {members
          .filter(({ id }) => id !== lead?.id)
          .map(({ id, name, role }) => (
            <Row
              key={id}
              href={`/agents/${id}`}
              title={name}
              before={<Avatar id={id} name={name} size={20} />}
            >
              {role}
            </Row>
          ))}
      </List>
    </>
  );
}
