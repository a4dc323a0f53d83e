import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge, type Tone, TONES } from "@/components/badge";
import { useMessages } from "@/lib/i18n";
import type { Grade, Point } from "./types";
import { words } from "./words";

export const MARK_TONES: Record<Point["mark"], Tone> = { covered: "good", partly: "warn", missed: "bad" };

export function toneOf(score: number): "good" | "warn" | "bad" {
  if (score >= 70) return "good";
  return score >= 40 ? "warn" : "bad";
}

/** A score that no model gave here always says so. */
export function Score({ score, by, large }: Pick<Grade, "score" | "by"> & { large?: boolean }): ReactNode {
  const { graders } = useMessages(words);
  const figure = (
    <span
      className={clsx(
        "inline-flex items-center justify-center rounded font-semibold tabular-nums",
        large ? "h-10 min-w-13 px-2 text-xl" : "h-5 min-w-8 px-1 text-xs",
        TONES[toneOf(score)],
      )}
    >
      {score}
    </span>
  );
  return (
    <span className={clsx("inline-flex shrink-0 items-center gap-1.5", !large && "flex-row-reverse")}>
      {figure}
      {by !== "model" && <Badge>{graders[by]}</Badge>}
    </span>
  );
}
