// The frame of the guests' pages. It and they call only the guest router.
import { Link2Off } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect } from "react";
import { Badge } from "@/components/badge";
import { buttonClass } from "@/components/button";
import { Logo } from "@/components/logo";
import { Notice } from "@/components/notice";
import { Empty, Loaded } from "@/components/states";
import { keepOpen } from "@/features/live/keep-open";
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
  useChanges(!shutOut);
  return (
    <div className="mx-auto flex max-w-3xl flex-col gap-6 px-4 py-5">
      <header className="flex items-center justify-between gap-3">
        <Logo />
        <Badge>{t.guestView}</Badge>
      </header>
      <main className="flex flex-col gap-6">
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
function useChanges(enabled: boolean): void {
  const utils = trpc.useUtils();
  useEffect(() => {
    if (!enabled) return;
    const refresh = (): void => void utils.guest.board.invalidate();
    return keepOpen((reopenSoon) => {
      const onStopped = (): void => {
        refresh();
        reopenSoon();
      };
      return utils.client.guest.changes.subscribe(undefined, {
        onData: refresh,
        onStopped,
        onError: onStopped,
      });
    });
  }, [enabled, utils]);
}
