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

export function BoardBanner({ debates }: { debates: OfficeDebate[] }): ReactNode {
  const t = useMessages(messages);
  const { closes } = useMessages(debateMessages);
  const [first, ...others] = debates;
  if (!first) return <p className="truncate text-[13px] text-muted">{t.noDebate}</p>;
  return (
    <p className="flex min-w-0 items-center gap-2 text-[13px] whitespace-nowrap">
      <RoundBadge stage={first.stage} paused={first.paused} />
      <Link href={`/posts/${first.postId}`} prefetch={false} className="truncate font-medium hover:underline">
        {first.title}
      </Link>
      {!first.paused && first.stage !== "waiting" && (
        <span className="text-xs text-muted max-md:hidden">
          {closes} <Time at={first.closesAt} />
        </span>
      )}
      {others.length > 0 && (
        <Link href="/?status=active" prefetch={false} className="text-xs link">
          {t.moreDebates(others.length)}
        </Link>
      )}
    </p>
  );
}
