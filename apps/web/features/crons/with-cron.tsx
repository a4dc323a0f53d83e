import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Loaded } from "@/components/states";
import { NotFound } from "@/features/shell/dead-ends";
import { errorCode } from "@/lib/errors";
import { trpc } from "@/lib/trpc";
import type { Cron, CronDefinition } from "@/lib/types";

export interface Defined {
  cron: Cron;
  definition: CronDefinition;
}

/** The editor starts from what it is first given, which must not be a copy from an earlier visit. */
const FRESH = { gcTime: 0 };

/** Loads the job that the URL names. */
export function WithCron({ children }: { children: (job: Defined) => ReactNode }): ReactNode {
  const id = decodeURIComponent(useParams<{ id: string }>().id);
  const cron = trpc.crons.get.useQuery({ id }, FRESH);
  const definition = trpc.crons.definition.useQuery({ id }, FRESH);
  if (errorCode(cron.error) === "NOT_FOUND") return <NotFound />;
  const both = {
    data: cron.data && definition.data && { cron: cron.data, definition: definition.data },
    error: cron.error ?? definition.error,
    refetch: () => Promise.all([cron.refetch(), definition.refetch()]),
  };
  return (
    <div className="mx-auto max-w-6xl">
      <Loaded query={both}>{children}</Loaded>
    </div>
  );
}
