import { TextQuote } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Markdown } from "@/components/markdown/markdown";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { messages } from "./messages";
import type { Target } from "./reactions";

interface Props {
  post: Post;
  target: Target;
  summary: Post["summary"];
}

function troubledFor({ post, target }: Props): Post["troubledJobs"] {
  return post.troubledJobs.filter(({ payload }) => payload.target === (target.commentId ?? target.postId));
}

/** Shown for as long as asking would give something new. */
export function SummariseButton(props: Props): ReactNode {
  const t = useMessages(messages);
  const { hasModel } = useCompany().settings;
  const summarise = trpc.board.summarise.useMutation();
  const { target, summary } = props;
  const isCurrent = summary?.text && !summary.stale && (summary.byModel || !hasModel);
  if (isCurrent || troubledFor(props).length > 0) return null;
  return (
    <Button
      look="quiet"
      small
      icon={TextQuote}
      busy={summarise.isPending || summary?.pending}
      onClick={() => summarise.mutate(target)}
    >
      {summary?.text ? t.summariseAgain : target.commentId ? t.summarise : t.summariseDiscussion}
    </Button>
  );
}

export function Summary(props: Props): ReactNode {
  const t = useMessages(messages);
  const { summary } = props;
  return (
    <>
      {summary?.text && (
        <div role="note" className="rounded-md bg-accent/6 px-3 py-2 text-[13px]">
          <p className="mb-1 text-xs text-muted">
            {summary.byModel ? t.summary : t.keySentences}
            {summary.stale && ` · ${t.staleSummary}`}
          </p>
          <Markdown>{summary.text}</Markdown>
        </div>
      )}
      <TroubleNotice jobs={troubledFor(props)} />
    </>
  );
}
