import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { MachineLoad } from "@/lib/types";
import { messages } from "./messages";
import { fillOf } from "./parts";

/** What each percentage is a share of. */
export function useSizes(): (load: MachineLoad) => Record<"cpu" | "memory" | "disk", string> {
  const t = useMessages(messages);
  const locale = useLocale();
  const size = (gigabytes: number): string =>
    `${gigabytes.toLocaleString(locale, { maximumFractionDigits: 1 })} GB`;
  // Memory is sold in powers of two, and disks in powers of ten.
  return ({ cores, memoryBytes, diskFreeBytes }) => ({
    cpu: t.cores(cores),
    memory: t.ofMemory(size(memoryBytes / 2 ** 30)),
    disk: t.free(size(diskFreeBytes / 1e9)),
  });
}

export function StatusLine({ load }: { load: MachineLoad | null }): ReactNode {
  const t = useMessages(messages);
  const sizesOf = useSizes();
  const { data: jobs, error } = trpc.crons.list.useQuery();
  const failing = jobs?.filter(({ state }) => state === "failing").length ?? 0;
  return (
    <div
      role="group"
      aria-label={t.status}
      className="flex items-center gap-x-3 text-xs whitespace-nowrap text-muted sm:gap-x-5"
    >
      {keysOf(t.load).map((part) => (
        <span key={part} title={load ? sizesOf(load)[part] : undefined} className="flex items-center gap-1.5">
          {t.load[part]}
          <span aria-hidden className="h-1.5 w-10 overflow-hidden rounded-full bg-line max-sm:hidden">
            {load && (
              <span
                className={clsx("block h-full", fillOf(load[part] / 100))}
                style={{ width: `${load[part]}%` }}
              />
            )}
          </span>
          <span className="text-ink tabular-nums sm:w-8">{load ? `${load[part]}%` : "–"}</span>
        </span>
      ))}
      {(jobs ?? error) && (
        <Link
          href="/crons"
          prefetch={false}
          className={clsx(
            "ml-auto truncate hover:underline",
            (failing > 0 || !jobs) && "font-medium text-bad",
          )}
        >
          {jobs ? <JobHealth total={jobs.length} failing={failing} /> : t.jobsUnknown}
        </Link>
      )}
    </div>
  );
}

export function JobHealth({ total, failing }: { total: number; failing: number }): ReactNode {
  const t = useMessages(messages);
  return total === 0 ? t.noJobs : failing > 0 ? t.jobsFailing(failing, total) : t.jobsWell(total);
}
