import type { ReactNode } from "react";

/** Text with a search's hits marked. */
export function Marked({ children }: { children: { text: string; hit: boolean }[] }): ReactNode {
  return children.map(({ text, hit }, i) =>
    hit ? (
      <mark key={i} className="rounded-xs bg-warn/20 text-ink">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}
