import {
  CircleDashed,
  CircleSlash,
  CircleX,
  Clock,
  Eye,
  FileText,
  GitMerge,
  LoaderCircle,
  type LucideIcon,
  MessageCircleQuestion,
  Pause,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/badge";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import type { Build } from "@/lib/types";
import { words } from "./words";

interface Standing {
  state: Build["state"];
  reason?: string | null;
}

export interface Look {
  tone: Tone;
  icon: LucideIcon;
}

const LOOKS: Record<Build["state"], Look> = {
  queued: { tone: "neutral", icon: CircleDashed },
  running: { tone: "accent", icon: LoaderCircle },
  waiting: { tone: "warn", icon: Clock },
  parked: { tone: "warn", icon: Eye },
  paused: { tone: "neutral", icon: Pause },
  merged: { tone: "good", icon: GitMerge },
  failed: { tone: "bad", icon: CircleX },
  cancelled: { tone: "neutral", icon: CircleSlash },
};

export function lookOf({ state, reason }: Standing): Look {
  const icon = lookUp({ question: MessageCircleQuestion, spec: FileText }, reason ?? "");
  return { ...LOOKS[state], ...(icon && { icon }) };
}

export function BuildBadge({ build }: { build: Standing & Pick<Build, "step"> }): ReactNode {
  const w = useMessages(words);
  const { state, step, reason } = build;
  return (
    <Badge {...lookOf(build)}>
      {state === "running" ? w.doing[step] : (lookUp(w.parked, reason ?? "") ?? w.states[state])}
    </Badge>
  );
}

export function shortCommit(commit: string | null): string {
  return commit?.slice(0, 7) ?? "";
}
