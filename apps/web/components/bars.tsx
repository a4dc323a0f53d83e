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

/** One column for each value, and one beside it for what it is set `against`, scaled to the largest or to `top`. `className` sets the height. */
export function Columns({
  values,
  top = 0,
  className,
}: {
  values: { label: string; value: number; against?: number }[];
  top?: number;
  className: string;
}): ReactNode {
  const peak = Math.max(top, ...values.flatMap(({ value, against = 0 }) => [value, against]));
  const column = (value: number, colour: string): ReactNode => (
    <span
      className={clsx("min-h-0.5 w-full rounded-t-xs", value > 0 ? colour : "bg-line")}
      style={{ height: `${(100 * Math.max(value, 0)) / peak || 0}%` }}
    />
  );
  return (
    <ol className={clsx("flex gap-0.5 sm:gap-1", className)}>
      {values.map(({ label, value, against }) => (
        <li
          key={label}
          title={label}
          className={clsx("flex flex-1 items-end hover:bg-raised", against !== undefined && "px-0.5 sm:px-1")}
        >
          <span className="sr-only">{label}</span>
          {column(value, "bg-accent")}
          {against !== undefined && column(against, "bg-warn")}
        </li>
      ))}
    </ol>
  );
}
