import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import type { LiveState } from "./keep-open";
import { messages } from "./messages";

export function LiveMark({ state }: { state: LiveState }): ReactNode {
  return (
    <span className="flex items-center gap-1.5 text-xs whitespace-nowrap text-muted">
      <span className={clsx("size-1.5 rounded-full", state === "live" ? "bg-good" : "bg-warn")} />
      <span className="rail:sr-only">{useMessages(messages).states[state]}</span>
    </span>
  );
}

export function LiveNotice({ state, forGuest }: { state: LiveState; forGuest?: boolean }): ReactNode {
  const t = useMessages(messages);
  if (state !== "lost" && state !== "held") return null;
  return (
    <div className={clsx(!forGuest && "mx-auto mb-4 w-full max-w-6xl rail:mb-2 rail:max-w-none")}>
      <Notice tone="warn">
        {state === "lost" ? (
          t.lost
        ) : (
          <>
            <span className="font-medium">{t.held}</span> {forGuest ? t.guestRemedy : t.remedy}
          </>
        )}
      </Notice>
    </div>
  );
}
