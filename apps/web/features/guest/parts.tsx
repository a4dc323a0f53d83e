import { Fragment, type ReactNode } from "react";
import { Badge, SampleBadge } from "@/components/badge";
import { Time } from "@/components/time";
import { VerdictBadge } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { common } from "@/lib/messages";
import type { GuestView } from "@/lib/types";
import { messages } from "./messages";

export type Discussion = GuestView["discussions"][number];

/** Plain text, with a chip wherever the server has hidden something. */
export function Masked({ children }: { children: string }): ReactNode {
  const t = useMessages(messages);
  return children.split("[hidden]").map((piece, i) => (
    <Fragment key={i}>
      {i > 0 && (
        <span className="rounded bg-raised px-1 text-[0.85em] font-normal text-muted">{t.hidden}</span>
      )}
      {piece}
    </Fragment>
  ));
}

export function Byline({ discussion }: { discussion: Discussion }): ReactNode {
  const t = useMessages(messages);
  const { types } = useMessages(common);
  const { resolution, status, type, tags, author, createdAt, comments } = discussion;
  return (
    <div className="mt-2 flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
      {resolution?.verdict ? (
        <VerdictBadge {...resolution} />
      ) : (
        <Badge tone={status === "resolved" ? "neutral" : "accent"}>
          {status === "resolved" ? t.resolved : t.running}
        </Badge>
      )}
      {discussion.sample && <SampleBadge />}
      <span>{lookUp(types, type)}</span>
      {tags.map((tag, i) => (
        <span key={i}>
          #<Masked>{tag}</Masked>
        </span>
      ))}
      <span>
        <Masked>{author ?? t.owner}</Masked>, <Time at={createdAt} />
      </span>
      <span>{t.comments(comments.length)}</span>
    </div>
  );
}
