import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button } from "@/components/button";
import { Loading } from "@/components/states";
import { messages as troubleMessages } from "@/features/trouble/messages";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Call } from "@/lib/types";

const StoredCall = lazy(() => import("./stored-call"));

/** A call that is decided here keeps its place, to show how it ended, until the page is left. */
export function useCallItems({ calls, failedCalls }: { calls: Call[]; failedCalls: Call[] }): ReactNode[] {
  const t = useMessages(troubleMessages);
  const [decided, setDecided] = useState<Call[]>([]);
  const dismiss = trpc.tools.dismiss.useMutation({
    onSuccess: (_, { id }) => setDecided((before) => before.filter((call) => call.id !== id)),
  });
  const byId = new Map([...decided, ...calls, ...failedCalls].map((call) => [call.id, call]));
  return [...byId.values()]
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt) || a.id.localeCompare(b.id))
    .map((call) => (
      <li key={`call ${call.id}`} className="flex flex-col px-4 py-3">
        <Suspense fallback={<Loading />}>
          <StoredCall id={call.id} known={call} onDecide={() => setDecided((before) => [...before, call])} />
        </Suspense>
        {failedCalls.includes(call) && (
          <Button look="quiet" small className="self-end" onClick={() => dismiss.mutate({ id: call.id })}>
            {t.dismiss}
          </Button>
        )}
      </li>
    ));
}
