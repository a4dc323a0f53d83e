import { Flame, HeartPulse, type LucideIcon, Pause, TriangleAlert, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/badge";
import { useMessages } from "@/lib/i18n";
import type { Condition } from "@/lib/types";
import { messages } from "./messages";

export const CONDITION_LOOKS: Record<Condition, { tone: Tone; icon: LucideIcon }> = {
  paused: { tone: "warn", icon: Pause },
  over_budget: { tone: "warn", icon: Wallet },
  failing: { tone: "bad", icon: TriangleAlert },
  busy: { tone: "accent", icon: Flame },
  fine: { tone: "good", icon: HeartPulse },
};

export function ConditionBadge({ condition }: { condition: Condition }): ReactNode {
  return <Badge {...CONDITION_LOOKS[condition]}>{useMessages(messages).conditions[condition]}</Badge>;
}
