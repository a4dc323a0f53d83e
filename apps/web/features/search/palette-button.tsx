import { Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useMessages } from "@/lib/i18n";
import { letterOf } from "@/lib/keyboard";
import { messages } from "./messages";
// Not loaded lazily: the keys typed while it loaded would be lost.
import { Palette } from "./palette";

/** Opens the palette, as Cmd-K and Ctrl-K do from anywhere. It renders only in the browser. */
export function PaletteButton(): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (letterOf(event) !== "k" || !(event.metaKey || event.ctrlKey) || event.shiftKey || event.altKey)
        return;
      event.preventDefault();
      setOpen((was) => !was);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-label={t.palette}
        aria-keyshortcuts="Meta+K Control+K"
        onClick={() => setOpen(true)}
        className="flex h-8 shrink-0 items-center gap-2.5 rounded-md px-2 text-[13px] text-muted hover:text-ink max-md:ml-auto md:border md:bg-card rail:justify-center rail:px-0"
      >
        <Search size={16} />
        <span className="max-md:hidden rail:hidden">{t.search}</span>
        <kbd className="ml-auto font-sans text-xs max-md:hidden rail:hidden">
          {navigator.userAgent.includes("Mac") ? "⌘K" : "Ctrl K"}
        </kbd>
      </button>
      {open && <Palette onClose={() => setOpen(false)} />}
    </>
  );
}
