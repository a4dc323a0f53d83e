import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Build } from "@/lib/types";
import { messages } from "./messages";
import { words } from "./words";

type Stage = Build["step"] | "you";

/** How far an open build has come. A failed check or a review can take it back a stage. */
export function Pipeline({ build, specFirst }: { build: Build; specFirst: boolean }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const project = trpc.projects.list.useQuery().data?.find(({ id }) => id === build.project?.id);
  const { step, reverts } = build;
  const stages: (Stage | false)[] = [
    "prepare",
    specFirst && !reverts && "spec",
    step === "resolve" ? step : "implement",
    "check",
    "review",
    !project?.mergeWithoutAsking && "you",
    "merge",
  ];
  const isPlainRevert = reverts && (step === "prepare" || step === "merge");
  const shown: Stage[] = isPlainRevert ? ["prepare", "merge"] : stages.filter((stage) => stage !== false);
  const at = shown.indexOf(step);
  return (
    <ol aria-label={t.pipeline} className="flex gap-1 text-xs">
      {shown.map((stage, i) => (
        <li
          key={stage}
          aria-current={i === at ? "step" : undefined}
          className={clsx("flex-1", i !== at && "min-w-0")}
        >
          <div
            className={clsx(
              "mb-1.5 h-1 rounded-full",
              i < at ? "bg-good" : i === at ? "bg-accent" : "bg-line",
              i === at && build.state === "running" && "animate-pulse",
            )}
          />
          <span className={i === at ? "font-medium whitespace-nowrap" : "text-muted max-sm:sr-only"}>
            {stage === "you" ? t.you : w.steps[stage]}
          </span>
        </li>
      ))}
    </ol>
  );
}
