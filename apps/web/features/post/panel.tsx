import { UserPlus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Menu, MenuItem } from "@/components/menu";
import { Section } from "@/components/page";
import { PositionBadge } from "@/features/debate/badges";
import { useTyping } from "@/features/live/typing";
import { RetryButton, TroubleText } from "@/features/trouble/trouble";
import { SourceLink } from "@/features/wiki/source-link";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Debate, Post, Seat } from "@/lib/types";
import { messages } from "./messages";
import { TypingDots } from "./typing-dots";

interface Props {
  post: Post;
  debate: Debate;
}

export function Panel({ post, debate }: Props): ReactNode {
  const t = useMessages(messages);
  const open = debate.stage !== "closed" && !debate.concluding;
  return (
    <Section
      title={debate.mode === "checklist" ? t.lenses : t.panel}
      action={open && <AskIn post={post} debate={debate} />}
    >
      <ul className="divide-y card">
        {debate.seats.map((seat) => (
          <SeatRow key={seat.agentId} post={post} debate={debate} seat={seat} />
        ))}
      </ul>
    </Section>
  );
}

function SeatRow({ post, debate, seat }: Props & { seat: Seat }): ReactNode {
  const t = useMessages(messages);
  const { agent, nameOf } = useCompany();
  const { agentId, stance, choice, reason, detail } = seat;
  const pending = seat.opening === "pending" || seat.rebuttal === "pending";
  const typing = useTyping(`post:${post.id}`).some((mark) => mark.agentId === agentId && !mark.parentId);
  const failed = post.troubledJobs.filter(
    ({ kind, state, payload }) =>
      state === "failed" && payload.agentId === agentId && kind.startsWith("debate."),
  );
  // A stalled round has one notice and one Retry for the whole panel.
  const explained = reason !== null && !debate.stalled;

  return (
    <li className="px-3 py-2">
      <div className="flex items-center gap-2.5">
        <Avatar id={agentId} name={nameOf(agentId)} />
        <div className="min-w-0 flex-1">
          <Link
            href={`/agents/${agentId}`}
            prefetch={false}
            className="text-[13px] font-medium hover:underline"
          >
            {nameOf(agentId)}
          </Link>
          <div className="text-xs text-muted">
            {seat.sceptic && `${t.sceptic} · `}
            {agent(agentId)?.lens}
          </div>
        </div>
        {pending && typing ? (
          <TypingDots />
        ) : stance ? (
          <PositionBadge stance={stance} choice={choice} />
        ) : (
          seat.opening !== "done" && (
            <Badge tone={pending ? "neutral" : "bad"}>{pending ? t.waiting : t.absent}</Badge>
          )
        )}
      </div>
      {explained && (
        <div className="mt-2 flex flex-col items-start gap-1.5 text-xs">
          <p>
            {seat.rebuttal === "absent" && `${t.missedRebuttal}. `}
            <TroubleText reason={reason} detail={detail} />
          </p>
          {failed.length > 0 && debate.stage !== "closed" && (
            <RetryButton keys={failed.map(({ key }) => key)} />
          )}
        </div>
      )}
    </li>
  );
}

function AskIn({ post, debate }: Props): ReactNode {
  const t = useMessages(messages);
  const askIn = trpc.board.askIn.useMutation();
  const others = useCompany().agents.filter(
    ({ id, lens, firedAt }) => lens && !firedAt && !debate.seats.some((seat) => seat.agentId === id),
  );
  if (others.length === 0) return null;
  return (
    <Menu
      trigger={
        <Button look="quiet" small icon={UserPlus} busy={askIn.isPending}>
          {t.askIn}
        </Button>
      }
    >
      {others.map(({ id, name, role, lens }) => (
        <MenuItem key={id} textValue={name} onSelect={() => askIn.mutate({ postId: post.id, agentId: id })}>
          <Avatar id={id} name={name} />
          <span>
            <span className="font-medium">{name}</span>
            <span className="block text-xs text-muted">
              {role} · {lens}
            </span>
          </span>
        </MenuItem>
      ))}
    </Menu>
  );
}

export function Evidence({ debate }: { debate: Debate }): ReactNode {
  const t = useMessages(messages);
  if (debate.evidence.length === 0) return null;
  return (
    <Section title={t.evidence}>
      <ol className="divide-y card">
        {debate.evidence.map(({ number, title, text, ...origin }) => (
          <li
            key={number}
            id={`evidence-${number}`}
            className="flex gap-2 px-3 py-2 text-xs target:bg-accent/10"
          >
            <span className="shrink-0 leading-5 text-muted tabular-nums">[{number}]</span>
            <div className="min-w-0">
              <div className="text-[13px] leading-5 font-medium">
                {origin.kind === "company" || origin.kind === "figures" ? (
                  t[origin.kind]
                ) : (
                  <SourceLink {...origin}>
                    {origin.kind === "research" ? t.researched(title) : title}
                  </SourceLink>
                )}
              </div>
              <p className="line-clamp-8 text-muted" title={text}>
                {text}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
