import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { keepOpen } from "@/features/live/keep-open";
import { trpc } from "@/lib/trpc";
import type { MachineLoad } from "@/lib/types";

const queryKey = [["load"]];

/** What the page's `useLoad` has last heard. */
export function useLatestLoad(): MachineLoad | null {
  return useQuery<MachineLoad>({ queryKey, queryFn: skipToken, gcTime: 0 }).data ?? null;
}

/** Null until the first figures have come. Each call opens a stream, so a page makes one and passes the value down. */
export function useLoad(): MachineLoad | null {
  const queryClient = useQueryClient();
  const { client } = trpc.useUtils();
  useEffect(() => {
    const onData = (load: MachineLoad): void => void queryClient.setQueryData(queryKey, load);
    return keepOpen((handlers) => client.office.load.subscribe(undefined, handlers), {
      onData,
      refresh: () => void client.office.loadNow.query().then(onData, () => undefined),
    });
  }, [client, queryClient]);
  return useLatestLoad();
}
