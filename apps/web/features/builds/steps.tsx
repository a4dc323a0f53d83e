import { clsx } from "clsx";
import {
  ChevronRight,
  CircleCheck,
  CircleSlash,
  CircleX,
  Clock,
  CornerUpLeft,
  LoaderCircle,
  type LucideIcon,
  MessageCircleQuestion,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Log } from "@/components/log/log";
import { Markdown } from "@/components/markdown/markdown";
import { Loaded } from "@/components/states";
import { Elapsed } from "@/components/time";
import { compact, dollars, duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Build, BuildStep } from "@/lib/types";
import { messages } from "./messages";
import { words } from "./words";

const GOOD: [LucideIcon, string] = [CircleCheck, "text-good"];
const OUTCOMES: Record<NonNullable<BuildStep["outcome"]>, typeof GOOD> = {
  ...{ done: GOOD, passed: GOOD, approved: GOOD },
  asked: [MessageCircleQuestion, "text-warn"],
  changes_requested: [CornerUpLeft, "text-warn"],
  conflict: [CornerUpLeft, "text-warn"],
  waited: [Clock, "text-warn"],
  failed: [CircleX, "text-bad"],
  stopped: [CircleSlash, "text-muted"],
};

/** Null is a step that is running. */
export function OutcomeIcon({ outcome }: Pick<BuildStep, "outcome">): ReactNode {
  const [Icon, look] = outcome ? OUTCOMES[outcome] : [LoaderCircle, "text-accent animate-spin"];
  return <Icon size={15} className={clsx("shrink-0", look)} />;
}

export function Steps({ build }: { build: Build }): ReactNode {
  return (
    <ol className="divide-y overflow-hidden card text-[13px]">
      {build.steps.map((step) => (
        <Step key={step.id} step={step} taskId={build.taskId} />
      ))}
    </ol>
  );
}

/** It is open while it runs, unless the owner has said otherwise. */
function Step({ step, taskId }: { step: BuildStep; taskId: string }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const locale = useLocale();
  const [chosen, setOpen] = useState<boolean>();
  const { kind, outcome, note, costUsd, tokens } = step;
  const open = chosen ?? outcome === null;
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex min-h-9 w-full items-center gap-2 px-4 text-left -outline-offset-2 hover:bg-raised/50"
      >
        <OutcomeIcon outcome={outcome} />
        <span className="font-medium whitespace-nowrap">{w.steps[kind]}</span>
        <span className="mr-auto truncate text-muted">
          {outcome ? w.outcomes[outcome] : w.states.running}
        </span>
        <span className="flex gap-3 text-xs whitespace-nowrap text-muted tabular-nums">
          {tokens > 0 && <span className="max-sm:hidden">{t.tokens(compact(tokens, locale))}</span>}
          {costUsd !== null && <span>{dollars(costUsd)}</span>}
          <span>{outcome ? duration(step.activeMs, locale) : <Elapsed since={step.startedAt} />}</span>
        </span>
        <ChevronRight size={14} className={clsx("shrink-0 text-muted", open && "rotate-90")} />
      </button>
      {open && (
        <div className="divide-y border-t">
          {note && (
            <div tabIndex={0} className="max-h-72 overflow-y-auto px-4 py-3 -outline-offset-2">
              <Markdown>{note}</Markdown>
            </div>
          )}
          <Transcript step={step} taskId={taskId} />
        </div>
      )}
    </li>
  );
}

function Transcript({ step, taskId }: { step: BuildStep; taskId: string }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const runs = step.outcome === null;
  const query = trpc.builds.output.useQuery(
    { stepId: step.id },
    { meta: { subject: runs ? `task:${taskId}` : "" } },
  );
  return (
    <div className={clsx(!query.data?.length && "px-4 py-3 text-muted")}>
      <Loaded query={query}>
        {(pieces) =>
          pieces.length > 0 ? (
            <Log label={t.transcript(w.steps[step.kind])} pieces={pieces} />
          ) : runs ? (
            t.noOutputYet
          ) : (
            t.noOutput
          )
        }
      </Loaded>
    </div>
  );
}
