// Runs as small coloured cells.
import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import type { Cron, Run } from "@/lib/types";
import { hasFailed } from "./state";
import { words } from "./words";

/** Success is paler than failure, so that the two differ by more than their hue. */
export const COLOURS = {
  failed: "var(--color-bad)",
  running: "var(--color-accent)",
  success: "color-mix(in oklab, var(--color-good) 50%, var(--color-card))",
  skipped: "color-mix(in oklab, var(--color-muted) 60%, var(--color-card))",
  planned: "color-mix(in oklab, var(--color-edge) 80%, var(--color-card))",
};
export type Mark = keyof typeof COLOURS;

export const MARK_OF: Record<Run["status"], Mark> = {
  waiting: "running",
  running: "running",
  success: "success",
  failed: "failed",
  interrupted: "failed",
  cancelled: "skipped",
  skipped: "skipped",
};

export interface Cell {
  step: number;
  mark: Mark;
  /** Its foot and its height, as shares of the whole. By default it fills its step. */
  from?: number;
  height?: number;
}

/** One path for each colour, so that a page of 150 jobs is a few hundred elements. */
export function Cells({
  label,
  steps,
  cells,
  className,
}: {
  label: string;
  steps: number;
  cells: Cell[];
  className: string;
}): ReactNode {
  const pathOf = (wanted: Mark): string =>
    cells
      .filter(({ mark }) => mark === wanted)
      .map(({ step, from = 0, height = 1 }) => `M${step + 0.15} ${1 - from}h.7v${-height}h-.7z`)
      .join("");
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${steps} 1`}
      preserveAspectRatio="none"
      className={className}
    >
      {keysOf(COLOURS).map((mark) => {
        const path = pathOf(mark);
        return path && <path key={mark} d={path} style={{ fill: COLOURS[mark] }} />;
      })}
    </svg>
  );
}

const IN_A_STRIP = 20;

/** The newest is on the right. */
export function RunStrip({ runs, className }: { runs: Cron["recent"]; className: string }): ReactNode {
  const t = useMessages(words);
  const cells = Array.from({ length: IN_A_STRIP }, (_, age): Cell => {
    const [run, step] = [runs[age], IN_A_STRIP - 1 - age];
    return run
      ? { step, mark: MARK_OF[run.status], height: hasFailed(run) ? 1 : 0.75 }
      : { step, mark: "planned", height: 0.2 };
  });
  return (
    <Cells
      label={t.recent(runs.length, runs.filter(hasFailed).length)}
      steps={IN_A_STRIP}
      cells={cells}
      className={className}
    />
  );
}
