import { clsx } from "clsx";
import type { ReactNode } from "react";

export function Bar({ share, className = "bg-accent" }: { share: number; className?: string }): ReactNode {
  return (
    <div className="mt-1.5 h-1.5 rounded-full bg-raised">
      <div
        className={clsx("h-full rounded-full", share > 0 && "min-w-1.5", className)}
        style={{ width: `${Math.min(share || 0, 1) * 100}%` }}
      />
    </div>
  );
}

/** One column for each value, scaled to the largest. `className` sets the height. */
export function Columns({
  values,
  className,
}: {
  values: { label: string; value: number }[];
  className: string;
}): ReactNode {
  const peak = Math.max(...values.map(({ value }) => value));
  return (
    <ol className={clsx("flex gap-0.5 sm:gap-1", className)}>
      {values.map(({ label, value }) => (
        <li key={label} title={label} className="flex flex-1 items-end hover:bg-raised">
          <span className="sr-only">{label}</span>
          <span
            className={clsx("min-h-0.5 w-full rounded-t-xs", value > 0 ? "bg-accent" : "bg-line")}
            style={{ height: `${(100 * value) / peak || 0}%` }}
          />
        </li>
      ))}
    </ol>
  );
}
