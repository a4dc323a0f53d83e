import Link from "next/link";
import type { ReactNode } from "react";
import {
  ChecklistBadge,
  Deadline,
  OutsideBadge,
  PostByline,
  StageBadge,
  VerdictBadge,
} from "@/features/debate/badges";
import { messages } from "@/features/debate/messages";
import { TallyMarks } from "@/features/debate/tally-marks";
import { OutcomeBadge } from "@/features/decisions/outcome";
import { useMessages } from "@/lib/i18n";
import type { FeedItem } from "@/lib/types";

export function FeedRow({ post }: { post: FeedItem }): ReactNode {
  const t = useMessages(messages);
  const { debate } = post;
  const resolution = debate?.resolution;
  const dissents = resolution?.dissent.length ?? 0;
  return (
    <li>
      <Link
        href={`/posts/${post.id}`}
        prefetch={false}
        className="flex gap-x-6 gap-y-2 px-4 py-3 -outline-offset-2 hover:bg-raised/50 max-sm:flex-col"
      >
        <div className="min-w-0 flex-1">
          <h3 className="font-medium">{post.title}</h3>
          {resolution && (
            <p className="mt-0.5 line-clamp-2 text-[13px] text-muted sm:line-clamp-1">{resolution.summary}</p>
          )}
          <PostByline post={post}>{debate && <Deadline debate={debate} />}</PostByline>
        </div>
        {debate && (
          <div className="flex shrink-0 flex-wrap items-center gap-2 sm:flex-col sm:items-end">
            {resolution?.finalAt && resolution.verdict ? (
              <span className="flex gap-1">
                <VerdictBadge {...resolution} />
                <OutcomeBadge {...resolution} />
              </span>
            ) : (
              <StageBadge debate={debate} />
            )}
            {resolution?.fromOutside ? <OutsideBadge /> : debate.mode === "checklist" && <ChecklistBadge />}
            <span className="flex items-center gap-2 text-xs text-muted">
              {dissents > 0 && t.dissents(dissents)}
              <TallyMarks debate={debate} />
            </span>
          </div>
        )}
      </Link>
    </li>
  );
}
