import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

/** Links to the sections that begin each part of the page. The keys of `parts` are their anchors. */
export function Contents(): ReactNode {
  const t = useMessages(messages);
  return (
    <nav aria-label={t.contents} className="flex flex-wrap gap-x-3 text-[13px] leading-7">
      {Object.entries(t.parts).map(([anchor, name]) => (
        <a key={anchor} href={`#${anchor}`} className="text-muted hover:text-ink">
          {name}
        </a>
      ))}
    </nav>
  );
}
