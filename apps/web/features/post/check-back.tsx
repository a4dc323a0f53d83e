import { CalendarCheck } from "lucide-react";
import type { ReactNode } from "react";
import { messages } from "@/features/decisions/messages";
import { CheckBackButton, OutcomeBadge, OutcomeNote } from "@/features/decisions/outcome";
import { calendarDate } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Debate, Post, Resolution } from "@/lib/types";

/** How a resolution turned out, or when the owner will be asked. */
export function CheckBack({
  post,
  debate,
  resolution,
}: {
  post: Post;
  debate: Debate;
  resolution: Resolution;
}): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const due = trpc.inbox.needsYou.useQuery().data?.checkBacks.some(({ debateId }) => debateId === debate.id);
  const { outcome, finalAt, askOn, checkOn } = resolution;
  const date = finalAt ? askOn : checkOn;
  if (!finalAt && (!date || debate.stage === "closed")) return null;

  const decision = { ...resolution, debateId: debate.id, options: debate.options, post };
  return (
    <div className="flex flex-col gap-1 py-2.5! text-[13px]">
      <div className="flex min-h-7 items-center gap-2">
        <CalendarCheck size={15} className="shrink-0 text-muted" />
        <span className="mr-auto flex text-muted">
          {outcome ? (
            <OutcomeBadge {...resolution} />
          ) : due || !date ? (
            t.question
          ) : (
            t.checkOn(calendarDate(date, locale))
          )}
        </span>
        {finalAt && <CheckBackButton decision={decision} due={due} />}
      </div>
      <OutcomeNote decision={decision} />
    </div>
  );
}
