import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import type { Priority } from "@/lib/types";

export const TONES = {
  neutral: "bg-raised text-muted",
  accent: "bg-accent/10 text-accent",
  good: "bg-good/10 text-good",
  warn: "bg-warn/10 text-warn",
  bad: "bg-bad/10 text-bad",
};
export type Tone = keyof typeof TONES;

export function Badge({
  tone = "neutral",
  icon: Icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex h-5 max-w-full shrink-0 items-center gap-1 rounded px-1.5 text-xs font-medium",
        TONES[tone],
      )}
    >
      {Icon && <Icon size={12} className="shrink-0" />}
      <span className="truncate">{children}</span>
    </span>
  );
}

export function PriorityBadge({ priority }: { priority: Priority }): ReactNode {
  const tone = priority === "urgent" ? "bad" : priority === "high" ? "warn" : "neutral";
  return <Badge tone={tone}>{useMessages(common).priorities[priority]}</Badge>;
}

export function SampleBadge(): ReactNode {
  return (
    <span className="inline-flex h-5 shrink-0 items-center rounded border border-dashed border-edge px-1.5 text-xs font-medium text-muted">
      {useMessages(common).sample}
    </span>
  );
}
