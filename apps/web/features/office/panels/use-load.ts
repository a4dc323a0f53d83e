import { useEffect, useState } from "react";
import { keepOpen } from "@/features/live/keep-open";
import { trpc } from "@/lib/trpc";
import type { MachineLoad } from "@/lib/types";

/** Null until the first figures have come. Each call opens a stream, so a page makes one and passes the value down. */
export function useLoad(): MachineLoad | null {
  const { client } = trpc.useUtils();
  const [load, setLoad] = useState<MachineLoad | null>(null);
  useEffect(
    () =>
      keepOpen((reopenSoon) =>
        client.office.load.subscribe(undefined, {
          onData: setLoad,
          onStopped: reopenSoon,
          onError: reopenSoon,
        }),
      ),
    [client],
  );
  return load;
}
