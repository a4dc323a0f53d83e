// The frame of the guests' pages. It and they call only the guest router.
import { Link2Off } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { Badge } from "@/components/badge";
import { buttonClass } from "@/components/button";
import { Logo } from "@/components/logo";
import { Notice } from "@/components/notice";
import { Empty, Loaded } from "@/components/states";
import { keepOpen, type LiveState } from "@/features/live/keep-open";
import { LiveNotice } from "@/features/live/status";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { GuestView } from "@/lib/types";
import { messages } from "./messages";

export function GuestFrame({ children }: { children: (view: GuestView) => ReactNode }): ReactNode {
  const t = useMessages(messages);
  const view = trpc.guest.board.useQuery();
  const isOwner = trpc.access.status.useQuery().data?.signedIn;
  const shutOut = errorCode(view.error) === "UNAUTHORIZED";
  const live = useChanges(!shutOut);
  return (
    <div className="mx-auto flex max-w-3xl flex-col gap-6 px-4 py-5">
      <header className="flex items-center justify-between gap-3">
        <Logo />
        <Badge>{t.guestView}</Badge>
      </header>
      <main className="flex flex-col gap-6">
        {!shutOut && <LiveNotice forGuest state={live} />}
        {isOwner && (
          <Notice
            tone="accent"
            action={
              <Link href="/settings#guests" className={buttonClass("plain", true)}>
                {t.toSettings}
              </Link>
            }
          >
            {t.preview}
          </Notice>
        )}
        {shutOut ? (
          <>
            <title>{t.noLink}</title>
            <Empty heading="h1" icon={Link2Off} title={t.noLink} text={t.noLinkText} />
          </>
        ) : (
          <Loaded query={view}>{children}</Loaded>
        )}
      </main>
    </div>
  );
}

/** The stream says only that something has changed, so the view is read again. It also ends when the link does. */
function useChanges(enabled: boolean): LiveState {
  const utils = trpc.useUtils();
  const [state, setState] = useState<LiveState>("connecting");
  useEffect(() => {
    if (!enabled) return;
    const refresh = (): void => void utils.guest.board.invalidate();
    return keepOpen((handlers) => utils.client.guest.changes.subscribe(undefined, handlers), {
      onData: refresh,
      onEnded: refresh,
      onState: setState,
      refresh,
    });
  }, [enabled, utils]);
  return state;
}
