import { clsx } from "clsx";
import type { ReactNode } from "react";

interface Props<T extends string> {
  label: string;
  value: T;
  options: (readonly [value: T, text: ReactNode])[];
  onChange: (value: T) => void;
}

/** A row of buttons of which one is pressed. */
export function Tabs<T extends string>({ label, value, options, onChange }: Props<T>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex w-fit max-w-full flex-wrap gap-0.5 rounded-lg bg-raised p-0.5"
    >
      {options.map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className={clsx(
            "h-7 shrink-0 rounded-md px-2.5 text-[13px] font-medium whitespace-nowrap -outline-offset-2 pointer-coarse:h-9",
            option === value ? "bg-card shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
