import type { LiveFrame } from "@jarvis/api";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { leaveIfSignedOut } from "@/lib/providers";
import { trpc } from "@/lib/trpc";
import { receiveEvent } from "./events";
import { keepOpen, type LiveState } from "./keep-open";
import { Refresher } from "./refresher";
import { clearTyping, receiveTyping } from "./typing";

/** Keeps the page's queries fresh from the event stream. */
export function useLive(): LiveState {
  const queryClient = useQueryClient();
  const { client } = trpc.useUtils();
  const [state, setState] = useState<LiveState>("connecting");

  useEffect(() => {
    const refresher = new Refresher(queryClient);
    let lastEventId: string | undefined;
    return keepOpen<{ id: string; data: LiveFrame }>(
      (handlers) => client.live.events.subscribe({ lastEventId }, handlers),
      {
        onData({ id, data: frame }) {
          lastEventId = id;
          if (frame.kind === "event") {
            receiveEvent(frame.event);
            return refresher.after(frame.event);
          }
          if (frame.kind === "output") return refresher.afterOutput(frame.subject);
          if (frame.kind === "typing") return receiveTyping(frame.typing);
          clearTyping();
          // Even on a resumed stream: a fetch may have failed meanwhile, or the variables changed.
          refresher.everything();
        },
        onEnded: leaveIfSignedOut,
        onState: setState,
        refresh() {
          // A backlog could fill the proxy's buffer and come through, and the stream would pass for live.
          lastEventId = undefined;
          clearTyping();
          refresher.everything();
        },
      },
    );
  }, [client, queryClient]);

  return state;
}
