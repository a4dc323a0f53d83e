"use client";

import { EyeOff } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { BackLink, PageTitle, Section } from "@/components/page";
import { Empty } from "@/components/states";
import { Time } from "@/components/time";
import { PositionBadge } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { GuestFrame } from "./guest-frame";
import { messages } from "./messages";
import { Byline, type Discussion, Masked } from "./parts";

export function GuestPostScreen(): ReactNode {
  const t = useMessages(messages);
  const { id } = useParams<{ id: string }>();
  return (
    <GuestFrame>
      {({ discussions }) => {
        const discussion = discussions.find((shown) => shown.id === id);
        return (
          <div className="flex flex-col items-start gap-1 *:last:w-full">
            <PageTitle>{discussion?.title ?? t.notShown}</PageTitle>
            <BackLink href="/guest">{t.discussions}</BackLink>
            {discussion ? (
              <Shown discussion={discussion} />
            ) : (
              <Empty heading="h1" icon={EyeOff} title={t.notShown} text={t.notShownText} />
            )}
          </div>
        );
      }}
    </GuestFrame>
  );
}

function Shown({ discussion }: { discussion: Discussion }): ReactNode {
  const t = useMessages(messages);
  const { title, text, resolution, comments } = discussion;
  return (
    <article className="flex flex-col gap-6">
      <header>
        <h1 className="text-xl font-semibold tracking-tight">
          <Masked>{title}</Masked>
        </h1>
        <Byline discussion={discussion} />
        <p className="mt-3 whitespace-pre-line">
          <Masked>{text}</Masked>
        </p>
      </header>
      {resolution?.summary && (
        <Section title={t.resolution}>
          <div className="flex flex-col gap-3 card p-4">
            <p className="text-base leading-snug font-medium">
              <Masked>{resolution.summary}</Masked>
            </p>
            <ul className="flex list-disc flex-col gap-1 pl-4 marker:text-edge empty:hidden">
              {resolution.reasons.map((reason, i) => (
                <li key={i}>
                  <Masked>{reason}</Masked>
                </li>
              ))}
            </ul>
            {resolution.dissent.length > 0 && (
              <p className="text-[13px] text-muted">
                {t.dissent}: <Masked>{resolution.dissent.join(", ")}</Masked>
              </p>
            )}
          </div>
        </Section>
      )}
      {comments.length > 0 && (
        <Section title={t.thread}>
          <ul className="divide-y card *:p-4">
            {comments.map((comment) => (
              <Said
                key={comment.id}
                comment={comment}
                parent={comments.find(({ id }) => id === comment.parentId)}
              />
            ))}
          </ul>
        </Section>
      )}
    </article>
  );
}

type Comment = Discussion["comments"][number];

function Said({
  comment: { author, stance, choice, text, createdAt },
  parent,
}: {
  comment: Comment;
  parent?: Comment;
}): ReactNode {
  const t = useMessages(messages);
  const name = author ?? t.owner;
  return (
    <li className="flex gap-3">
      <Avatar id={name} name={name} />
      <div className="min-w-0 flex-1">
        <div className="flex min-h-7 flex-wrap items-center gap-x-2 text-xs text-muted">
          <span className="text-sm font-medium text-ink">
            <Masked>{name}</Masked>
          </span>
          {stance && <PositionBadge stance={stance} choice={choice} />}
          {parent && (
            <span>
              <Masked>{t.replyTo(parent.author ?? t.owner)}</Masked>
            </span>
          )}
          <Time at={createdAt} />
        </div>
        <p className="whitespace-pre-line">
          <Masked>{text}</Masked>
        </p>
      </div>
    </li>
  );
}
