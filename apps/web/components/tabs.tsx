import { clsx } from "clsx";
import type { ReactNode } from "react";

interface Props<T extends string> {
  label: string;
  value: T;
  options: (readonly [value: T, text: ReactNode])[];
  onChange: (value: T) => void;
}

function centre(tab: HTMLElement | null): void {
  const row = tab?.parentElement;
  if (row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

/** A row of buttons of which one is pressed. It scrolls sideways where the page is too narrow. */
export function Tabs<T extends string>({ label, value, options, onChange }: Props<T>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="relative flex w-fit max-w-full [scrollbar-width:none] gap-0.5 overflow-x-auto rounded-lg bg-raised p-0.5"
    >
      {options.map(([option, text]) => (
        <button
          key={option}
          ref={option === value ? centre : undefined}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className={clsx(
            "h-7 shrink-0 rounded-md px-2.5 text-[13px] font-medium whitespace-nowrap -outline-offset-2 pointer-coarse:h-9 pointer-coarse:min-w-10",
            option === value
              ? "bg-[light-dark(var(--color-card),var(--color-edge))] text-ink shadow-xs"
              : "text-muted hover:text-ink",
          )}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
