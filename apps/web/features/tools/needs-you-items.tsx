import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { onDemand } from "@/components/on-demand";
import { Loading } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Call } from "@/lib/types";

const StoredCall = onDemand(async () => (await import("./stored-call")).default, Loading);

/** A call that is decided here keeps its place, to show how it ended, until the page is left. */
export function useCallItems({ calls, failedCalls }: { calls: Call[]; failedCalls: Call[] }): ReactNode[] {
  const t = useMessages(common);
  const [decided, setDecided] = useState<Call[]>([]);
  const dismiss = trpc.tools.dismiss.useMutation({
    onSuccess: (_, { id }) => setDecided((before) => before.filter((call) => call.id !== id)),
  });
  const byId = new Map([...decided, ...calls, ...failedCalls].map((call) => [call.id, call]));
  return [...byId.values()]
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id))
    .map((call) => (
      <li key={`call ${call.id}`} className="flex flex-col px-4 py-3">
        <StoredCall id={call.id} known={call} onDecide={() => setDecided((before) => [...before, call])} />
        {failedCalls.includes(call) && (
          <Button look="quiet" small className="self-end" onClick={() => dismiss.mutate({ id: call.id })}>
            {t.dismiss}
          </Button>
        )}
      </li>
    ));
}
