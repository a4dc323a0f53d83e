import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { leaveIfSignedOut } from "@/lib/providers";
import { trpc } from "@/lib/trpc";
import { receiveEvent } from "./events";
import { keepOpen } from "./keep-open";
import { Refresher } from "./refresher";
import { clearTyping, receiveTyping } from "./typing";

export type LiveState = "connecting" | "live" | "lost";

/** Keeps the page's queries fresh from the event stream. */
export function useLive(): LiveState {
  const queryClient = useQueryClient();
  const { client } = trpc.useUtils();
  const [state, setState] = useState<LiveState>("connecting");

  useEffect(() => {
    const refresher = new Refresher(queryClient);
    let lastEventId: string | undefined;
    return keepOpen((reopenSoon) => {
      const onStopped = (): void => {
        setState("lost");
        reopenSoon();
      };
      return client.live.events.subscribe(
        { lastEventId },
        {
          onData({ id, data: frame }) {
            lastEventId = id;
            if (frame.kind === "event") {
              receiveEvent(frame.event);
              return refresher.after(frame.event);
            }
            if (frame.kind === "output") return refresher.afterOutput(frame.subject);
            if (frame.kind === "typing") return receiveTyping(frame.typing);
            setState("live");
            clearTyping();
            // Even on a resumed stream: a fetch may have failed meanwhile, or the variables changed.
            refresher.everything();
          },
          onConnectionStateChange: ({ error }) => error && setState("lost"),
          onStopped,
          onError(error) {
            leaveIfSignedOut(error);
            onStopped();
          },
        },
      );
    });
  }, [client, queryClient]);

  return state;
}
