import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { onIntent } from "@/components/on-demand";
import { letterOf } from "@/lib/keyboard";

interface Props {
  icon: LucideIcon;
  label: string;
  /** Beside the icon, where the label is too long for that. */
  text?: string;
  /** With Cmd or Ctrl, it presses the button from anywhere. */
  letter: string;
  open: boolean;
  onChange: (open: boolean) => void;
  /** Fetches what it opens. */
  preload: () => void;
}

/** Opens something that every page has. It renders only in the browser. */
export function Launcher({
  icon: Icon,
  label,
  text = label,
  letter,
  open,
  onChange,
  preload,
}: Props): ReactNode {
  const toggle = useEffectEvent(() => onChange(!open));
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isChord = (event.metaKey || event.ctrlKey) && !event.shiftKey && !event.altKey;
      if (isChord) preload();
      if (!isChord || letterOf(event) !== letter.toLowerCase()) return;
      event.preventDefault();
      toggle();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [letter, preload]);

  return (
    <button
      type="button"
      title={label}
      aria-expanded={open}
      aria-keyshortcuts={`Meta+${letter} Control+${letter}`}
      onClick={() => onChange(!open)}
      {...onIntent(preload)}
      className="flex h-8 shrink-0 items-center gap-2.5 rounded-md px-2 text-[13px] text-muted hover:text-ink aria-expanded:text-accent max-md:size-10 max-md:justify-center md:border md:bg-card rail:justify-center rail:px-0"
    >
      <Icon className="size-4.5 md:size-4" />
      <span className="max-md:sr-only rail:sr-only">{text}</span>
      <kbd aria-hidden className="ml-auto font-sans text-xs max-md:hidden rail:hidden">
        {navigator.userAgent.includes("Mac") ? `⌘${letter}` : `Ctrl ${letter}`}
      </kbd>
    </button>
  );
}
