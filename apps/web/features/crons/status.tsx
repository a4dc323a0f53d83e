// How a job's state and a run's outcome are shown, wherever they are.
import { clsx } from "clsx";
import {
  Bot,
  CircleCheck,
  CircleDashed,
  CircleMinus,
  CirclePause,
  CircleSlash,
  CircleX,
  Clock,
  Globe,
  LoaderCircle,
  type LucideIcon,
  Radio,
  Server,
  SquareTerminal,
} from "lucide-react";
import type { ReactNode } from "react";
import { Badge, SampleBadge, type Tone } from "@/components/badge";
import { useNow } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import type { Cron, Run } from "@/lib/types";
import { type State, stateOf } from "./state";
import { words } from "./words";

export const KIND_ICONS: Record<Cron["kind"], LucideIcon> = {
  shell: SquareTerminal,
  http: Globe,
  prompt: Bot,
  ping: Radio,
  host: Server,
};

const LOOKS: Record<State | Run["status"], [LucideIcon, Tone]> = {
  failing: [CircleX, "bad"],
  late: [Clock, "warn"],
  running: [LoaderCircle, "accent"],
  ok: [CircleCheck, "good"],
  new: [CircleDashed, "neutral"],
  paused: [CirclePause, "neutral"],
  waiting: [Clock, "warn"],
  success: [CircleCheck, "good"],
  failed: [CircleX, "bad"],
  interrupted: [CircleX, "bad"],
  cancelled: [CircleSlash, "neutral"],
  skipped: [CircleMinus, "neutral"],
};
const INKS: Record<Tone, string> = {
  neutral: "text-muted",
  accent: "text-accent",
  good: "text-good",
  warn: "text-warn",
  bad: "text-bad",
};

function Mark({ look, label }: { look: keyof typeof LOOKS; label: string }): ReactNode {
  const [Icon, tone] = LOOKS[look];
  return (
    <span role="img" aria-label={label} title={label} className={clsx("shrink-0", INKS[tone])}>
      <Icon size={15} className={clsx(look === "running" && "animate-spin")} />
    </span>
  );
}

function useStateOf(cron: Cron): [State, label: string] {
  const t = useMessages(words);
  const state = stateOf(cron, useNow());
  return [state, state === "paused" && cron.host ? t.disabled : t.states[state]];
}

export function StateIcon({ cron }: { cron: Cron }): ReactNode {
  const [state, label] = useStateOf(cron);
  return <Mark look={state} label={label} />;
}

export function RunIcon({ status }: Pick<Run, "status">): ReactNode {
  return <Mark look={status} label={useMessages(words).statuses[status]} />;
}

/** With `unusual`, only what its icon could leave unclear. */
export function StateBadges({ cron, unusual }: { cron: Cron; unusual?: boolean }): ReactNode {
  const t = useMessages(words);
  const [state, label] = useStateOf(cron);
  return (
    <>
      {(!unusual || state === "late" || state === "paused") && <Badge tone={LOOKS[state][1]}>{label}</Badge>}
      {cron.running && state !== "running" && <Badge tone="accent">{t.states.running}</Badge>}
      {cron.sample && <SampleBadge />}
      {cron.host?.listed === false && <Badge>{t.onlyInLog}</Badge>}
    </>
  );
}

/** Its cause and its last words. It is empty for a run that has neither. */
export function useRunText(): (run: Pick<Run, "cause" | "exitCode" | "message" | "trigger">) => string {
  const t = useMessages(words);
  return ({ cause, exitCode, message, trigger }) => {
    const isPlain = cause === "exit" || cause === "reported";
    // A host's own line already says that it failed, and with what code.
    if (isPlain && trigger === "host" && message) return message;
    const why = cause && (exitCode && isPlain ? t.exitCode(exitCode) : t.causes[cause]);
    return [why, message].filter(Boolean).join(": ");
  };
}

export function FailureText({ cron }: { cron: Pick<Cron, "failures" | "lastFailure"> }): ReactNode {
  const t = useMessages(words);
  const textOf = useRunText();
  const cause = (cron.lastFailure && textOf(cron.lastFailure)) || t.statuses.failed;
  return cron.failures > 1 ? `${t.inARow(cron.failures)} · ${cause}` : cause;
}
