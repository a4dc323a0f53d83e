import type { Typing } from "@jarvis/api";
import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Badge } from "@/components/badge";
import { Markdown } from "@/components/markdown/markdown";
import { Time } from "@/components/time";
import { PositionBadge } from "@/features/debate/badges";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Comment } from "@/lib/types";
import { messages } from "./messages";
import { TypingDots } from "./typing-dots";

interface MessageProps {
  author: string;
  name: string;
  at?: string;
  editedAt?: string | null;
  /** Follows the name, in place of the role. */
  aside?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Message({ author, name, at, editedAt, aside, action, children }: MessageProps): ReactNode {
  const t = useMessages(messages);
  const role = useCompany().agent(author)?.role;
  return (
    <div>
      <div className="flex items-center gap-2.5">
        <Avatar id={author} name={name} />
        <div className="flex min-w-0 flex-wrap items-center gap-x-2 text-xs text-muted">
          <span className="text-[13px] font-semibold text-ink">{name}</span>
          {aside ?? (role && <span>{role}</span>)}
          {at && <Time at={at} />}
          {editedAt && (
            <span>
              ({t.edited} <Time at={editedAt} />)
            </span>
          )}
        </div>
        {action}
      </div>
      {children && <div className="mt-1.5 flex flex-col gap-2 sm:pl-9.5">{children}</div>}
    </div>
  );
}

export function TypingMessage({ typing: { agentId, text } }: { typing: Typing }): ReactNode {
  const t = useMessages(messages);
  const name = useCompany().nameOf(agentId);
  return (
    <Message
      author={agentId}
      name={name}
      aside={
        <>
          {t.typing}
          <TypingDots />
        </>
      }
    >
      {text && <Markdown>{text}</Markdown>}
    </Message>
  );
}

export function CommentHeading({
  comment,
  imported,
  ...rest
}: { comment: Comment; imported: boolean } & Pick<MessageProps, "action" | "children">): ReactNode {
  const t = useMessages(messages);
  const { agent } = useCompany();
  const { author, authorName, createdAt, editedAt, kind, findings } = comment;
  const outside = (kind === "comment" || kind === "conclusion") && author !== "owner" && !imported;
  const aside = outside ? (
    <Badge>{t.viaKey}</Badge>
  ) : findings ? (
    <span>{agent(author)?.lens}</span>
  ) : undefined;
  return (
    <Message {...rest} author={author} name={authorName} at={createdAt} editedAt={editedAt} aside={aside} />
  );
}

export function CommentBody({ comment: { statement, findings, content } }: { comment: Comment }): ReactNode {
  if (statement) return <Statement said={statement} />;
  return findings ? <Findings findings={findings} /> : <Markdown>{content}</Markdown>;
}

function Statement({ said }: { said: NonNullable<Comment["statement"]> }): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      <p className="font-medium">
        <span className="mr-2 align-[0.05em]">
          <PositionBadge stance={said.stance} choice={said.choice} />
        </span>
        {said.position}
      </p>
      {said.change && (
        <p className="rounded-md bg-raised px-2.5 py-1.5 text-[13px]">
          {t.changed} <PositionBadge {...said.change.from} /> {said.change.why}
        </p>
      )}
      <Markdown>{said.argument}</Markdown>
      {said.risk && (
        <p className="text-[13px] text-muted">
          <span className="font-medium text-ink">{t.risk}:</span> {said.risk}
        </p>
      )}
      <div className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        <span>{t.confidence(said.confidence)}</span>
        {said.probability !== null && <span>{t.chance(said.probability)}</span>}
        {said.cites.length > 0 && (
          <span className="flex gap-1">
            {t.cites}
            {said.cites.map((n) => (
              <a key={n} href={`#evidence-${n}`} className="link">
                [{n}]
              </a>
            ))}
          </span>
        )}
      </div>
    </>
  );
}

function Findings({ findings }: { findings: NonNullable<Comment["findings"]> }): ReactNode {
  const t = useMessages(messages);
  return (
    <ul className="flex flex-col gap-1.5">
      {findings.map(({ question, quote }) => (
        <li key={question} className="flex gap-2">
          {quote === null ? (
            <CircleDashed size={15} className="mt-0.5 shrink-0 text-warn" />
          ) : (
            <CircleCheck size={15} role="img" aria-label={t.answered} className="mt-0.5 shrink-0 text-good" />
          )}
          <div>
            {question}{" "}
            {quote === null ? (
              <span className="text-xs whitespace-nowrap text-warn">{t.open}</span>
            ) : (
              <q className="block text-[13px] text-muted">{quote}</q>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
