// The words and colours for positions, verdicts and stages, shared by the feed and the post page.
import { Check, CircleDashed, ClipboardList, Eye, Import, Pause, X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, PriorityBadge, SampleBadge, type Tone } from "@/components/badge";
import { Time } from "@/components/time";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { common } from "@/lib/messages";
import type { FeedItem, Position, Resolution } from "@/lib/types";
import { messages } from "./messages";

export const STANCES = {
  support: { tone: "good", icon: Check },
  conditional: { tone: "warn", icon: CircleDashed },
  oppose: { tone: "bad", icon: X },
} as const;

const VERDICT_TONES: Record<NonNullable<Resolution["verdict"]>, Tone> = {
  adopt: "good",
  reject: "bad",
  defer: "warn",
  option: "accent",
};

export function PositionBadge({ stance, choice }: Position): ReactNode {
  const t = useMessages(messages);
  if (choice === null) return <Badge {...STANCES[stance]}>{t.stances[stance]}</Badge>;
  return (
    <Badge tone="accent">
      {t.option(choice)}
      {stance === "conditional" && ` · ${t.stances.conditional}`}
    </Badge>
  );
}

export function VerdictBadge({ verdict, choice }: Pick<Resolution, "verdict" | "choice">): ReactNode {
  const t = useMessages(messages);
  if (verdict === null) return null;
  return (
    <Badge tone={VERDICT_TONES[verdict]}>
      {verdict === "option" ? t.option(choice ?? "") : t.verdicts[verdict]}
    </Badge>
  );
}

export function ChecklistBadge(): ReactNode {
  return <Badge icon={ClipboardList}>{useMessages(common).checklist}</Badge>;
}

export function OutsideBadge(): ReactNode {
  return <Badge icon={Import}>{useMessages(common).fromOutside}</Badge>;
}

export function StageBadge({ debate }: { debate: NonNullable<FeedItem["debate"]> }): ReactNode {
  const t = useMessages(messages);
  const { stage, resolution } = debate;
  if (stage === "closed") return <Badge>{resolution?.finalAt ? t.stages.closed : t.noResolution}</Badge>;
  if (debate.stalled) return <Badge tone="bad">{t.stalled}</Badge>;
  if (debate.pausedAt)
    return (
      <Badge tone="warn" icon={Pause}>
        {t.paused}
      </Badge>
    );
  return <Badge tone={stage === "waiting" ? "warn" : "accent"}>{t.stages[stage]}</Badge>;
}

/** A post's type and tags, and its priority where that is not the usual one. */
export function PostLabels({
  post,
}: {
  post: Pick<FeedItem, "type" | "priority" | "tags" | "sample" | "automatic" | "sharing">;
}): ReactNode {
  const t = useMessages(common);
  return (
    <>
      {post.sample && <SampleBadge />}
      {post.automatic && <Badge>{t.automatic}</Badge>}
      {post.sharing !== "none" && (
        <Badge tone="accent" icon={Eye}>
          {t.shared}
        </Badge>
      )}
      {post.priority !== "medium" && <PriorityBadge priority={post.priority} />}
      <span>
        {lookUp(t.types, post.type) ?? (post.type === "note" ? t.note : `${t.note} (${post.type})`)}
      </span>
      {post.tags.map((tag) => (
        <span key={tag}>#{tag}</span>
      ))}
    </>
  );
}

/** The line under a post's title in a list. */
export function PostByline({
  post,
  children,
}: {
  post: Omit<FeedItem, "debate">;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="mt-1.5 flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
      <PostLabels post={post} />
      <span>
        {post.authorName}, <Time at={post.createdAt} />
      </span>
      {children}
    </div>
  );
}

/** Shown only while the round's clock is running. */
export function Deadline({ debate }: { debate: NonNullable<FeedItem["debate"]> }): ReactNode {
  const t = useMessages(messages);
  const isStopped = useCompany().settings.agentsPaused || debate.pausedAt;
  if (debate.stage === "closed" || debate.stage === "waiting" || isStopped || debate.concluding) return null;
  return (
    <span>
      {t.closes} <Time at={debate.closesAt} />
    </span>
  );
}
