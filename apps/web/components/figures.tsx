import { clsx } from "clsx";
import type { ReactNode } from "react";

export interface Figure {
  label: string;
  value: ReactNode;
  note?: string;
}

/** A few headline numbers. `className` sets the columns. */
export function Figures({ figures, className }: { figures: Figure[]; className: string }): ReactNode {
  return (
    <dl className={clsx("grid gap-x-4 gap-y-3", className)}>
      {figures.map(({ label, value, note }) => (
        <div key={label} className="min-w-0">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-lg font-semibold tracking-tight tabular-nums">{value}</dd>
          {note && <dd className="text-xs text-muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
