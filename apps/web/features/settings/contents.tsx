import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

/** Links to the sections that begin each part of the page. The keys of `parts` are their anchors. */
export function Contents(): ReactNode {
  const t = useMessages(messages);
  return (
    <nav aria-label={t.contents} className="flex flex-wrap gap-1 text-[13px]">
      {Object.entries(t.parts).map(([anchor, name]) => (
        <a
          key={anchor}
          href={`#${anchor}`}
          className="rounded-md px-2 py-1 text-muted hover:bg-raised hover:text-ink pointer-coarse:bg-raised pointer-coarse:py-2"
        >
          {name}
        </a>
      ))}
    </nav>
  );
}
