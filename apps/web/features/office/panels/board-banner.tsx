import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Time } from "@/components/time";
import { messages as debateMessages } from "@/features/debate/messages";
import { useMessages } from "@/lib/i18n";
import type { OfficeDebate } from "@/lib/types";
import { messages } from "./messages";

export function RoundBadge({ stage, paused }: Pick<OfficeDebate, "stage" | "paused">): ReactNode {
  const t = useMessages(debateMessages);
  return (
    <Badge tone={paused || stage === "waiting" ? "warn" : "accent"}>
      {paused ? t.paused : t.stages[stage]}
    </Badge>
  );
}

export function BoardBanner({
  debate,
  others,
}: {
  debate: OfficeDebate | undefined;
  others: number;
}): ReactNode {
  const t = useMessages(messages);
  const { closes } = useMessages(debateMessages);
  if (!debate) return <p className="truncate text-[13px] text-muted">{t.noDebate}</p>;
  return (
    <p className="flex min-w-0 items-center gap-2 text-[13px] whitespace-nowrap">
      <RoundBadge stage={debate.stage} paused={debate.paused} />
      <Link
        href={`/posts/${debate.postId}`}
        prefetch={false}
        className="truncate font-medium hover:underline"
      >
        {debate.title}
      </Link>
      {!debate.paused && debate.stage !== "waiting" && (
        <span className="text-xs text-muted max-md:hidden">
          {closes} <Time at={debate.closesAt} />
        </span>
      )}
      {others > 0 && (
        <Link href="/?status=active" prefetch={false} className="text-xs link">
          {t.moreDebates(others)}
        </Link>
      )}
    </p>
  );
}
