import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { leaveIfSignedOut } from "@/lib/providers";
import { trpc } from "@/lib/trpc";
import { Refresher } from "./refresher";
import { clearTyping, receiveTyping } from "./typing";

const REOPEN_MS = 3000;

export type LiveState = "connecting" | "live" | "lost";

/**
 * Keeps the page's queries fresh from the event stream. A hidden tab lets go of its stream,
 * because a browser allows a host only six connections, and catches up when it is shown again.
 */
export function useLive(): LiveState {
  const queryClient = useQueryClient();
  const { client } = trpc.useUtils();
  const [state, setState] = useState<LiveState>("connecting");

  useEffect(() => {
    const refresher = new Refresher(queryClient);
    let lastEventId: string | undefined;
    let stream: { unsubscribe(): void } | undefined;
    let timer: number | undefined;

    const close = (): void => {
      clearTimeout(timer);
      stream?.unsubscribe();
    };
    // The browser reconnects a cut stream by itself, but not one that was ended or answered with an error.
    const reopenSoon = (): void => {
      setState("lost");
      clearTimeout(timer);
      timer = window.setTimeout(open, REOPEN_MS);
    };
    function open(): void {
      close();
      if (document.hidden) return;
      stream = client.live.events.subscribe(
        { lastEventId },
        {
          onData({ id, data: frame }) {
            lastEventId = id;
            if (frame.kind === "event") return refresher.after(frame.event.area);
            if (frame.kind === "typing") return receiveTyping(frame.typing);
            setState("live");
            clearTyping();
            // Even on a resumed stream: a fetch may have failed meanwhile, or the variables changed.
            refresher.everything();
          },
          onConnectionStateChange: ({ error }) => error && setState("lost"),
          onStopped: reopenSoon,
          onError(error) {
            leaveIfSignedOut(error);
            reopenSoon();
          },
        },
      );
    }

    open();
    document.addEventListener("visibilitychange", open);
    return () => {
      document.removeEventListener("visibilitychange", open);
      close();
    };
  }, [client, queryClient]);

  return state;
}
