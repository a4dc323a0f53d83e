// One run: how it went, why it failed, and its output.
import type { Outputs } from "@jarvis/api";
import { keepPreviousData } from "@tanstack/react-query";
import { clsx } from "clsx";
import { Square } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Log } from "@/components/log/log";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { useCompany } from "@/lib/company";
import { clockTime, duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Cron } from "@/lib/types";
import { setUrlFilters, useUrlFilter } from "@/lib/use-url-filter";
import { hasFailed, isOpen, runsHere } from "../state";
import { RunIcon, useRunText } from "../status";
import { words } from "../words";
import { Diagnosis } from "./diagnosis";
import { messages } from "./messages";

/** A run that was skipped or waits its turn should not hide the one that it gave way to. */
function latestOf({ recent }: Cron): number | undefined {
  return (
    recent.find(({ status }) => status === "running") ??
    recent.find(({ status }) => status !== "skipped") ??
    recent[0]
  )?.id;
}

/** The run that the URL names, or else the latest. */
export function useShownRun(cron: Cron): number | undefined {
  const [asked] = useUrlFilter("run");
  return /^[1-9]\d{0,14}$/.test(asked) ? Number(asked) : latestOf(cron);
}

export function showRun(id: number): void {
  setUrlFilters({ run: String(id) });
  document.getElementById("run")?.scrollIntoView({ block: "nearest" });
}

export function RunSection({ cron, runId }: { cron: Cron; runId: number | undefined }): ReactNode {
  const t = useMessages(messages);
  const run = trpc.crons.run.useQuery(
    { runId: runId ?? 0 },
    { enabled: runId !== undefined, placeholderData: keepPreviousData },
  );
  const isLatest = runId === latestOf(cron);
  const toLatest = (
    <Button look="quiet" small onClick={() => setUrlFilters({ run: "" })}>
      {t.toLatest}
    </Button>
  );
  return (
    <Section id="run" title={isLatest ? t.latestRun : t.earlierRun} action={!isLatest && toLatest}>
      {runId === undefined ? (
        <p className="card px-4 py-3 text-[13px] text-muted">{cron.kind === "ping" ? t.noPing : t.notRun}</p>
      ) : (
        <Loaded query={run}>
          {(data) =>
            data.cronId === cron.id ? (
              <RunCard key={data.id} cron={cron} run={data} />
            ) : (
              <Notice>{t.otherJob}</Notice>
            )
          }
        </Loaded>
      )}
    </Section>
  );
}

function RunCard({ cron, run }: { cron: Cron; run: Outputs["crons"]["run"] }): ReactNode {
  const t = useMessages(messages);
  const { statuses } = useMessages(words);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  const text = useRunText()(run);
  const cancel = trpc.crons.cancel.useMutation();
  const open = isOpen(run);
  const pieces = run.output ?? [];
  const facts = [
    clockTime(run.at, locale, timeZone),
    run.durationMs !== null && duration(run.durationMs, locale),
    t.triggers[run.trigger],
    run.attempts > 1 && t.attempt(run.attempts),
  ];
  return (
    <div className="divide-y overflow-hidden card text-[13px]">
      <div className="px-4 py-2.5">
        <div className="flex min-h-7 flex-wrap items-center gap-x-2">
          <span aria-hidden>
            <RunIcon status={run.status} />
          </span>
          <span role="status" className="font-medium">
            {statuses[run.status]}
          </span>
          <span className="mr-auto text-muted tabular-nums">{facts.filter(Boolean).join(" · ")}</span>
          {open && runsHere(cron) && (
            <Button
              small
              icon={Square}
              busy={cancel.isPending || cancel.isSuccess}
              onClick={() => cancel.mutate({ runId: run.id })}
            >
              {t.cancelRun}
            </Button>
          )}
        </div>
        {text && (run.cause !== null || hasFailed(run) || pieces.length === 0) && (
          <p className={clsx("pl-5.75", hasFailed(run) ? "text-bad" : "text-muted")}>
            {text}{" "}
            {run.retryAt && (
              <>
                (<Time at={run.retryAt} />)
              </>
            )}
          </p>
        )}
      </div>
      {hasFailed(run) && <Diagnosis run={run} sample={cron.sample} />}
      {pieces.length > 0 ? (
        <Log label={t.output} pieces={pieces} />
      ) : (
        runsHere(cron) &&
        run.status !== "skipped" && (
          <p className="px-4 py-3 text-muted">{open ? t.noOutputYet : t.noOutput}</p>
        )
      )}
    </div>
  );
}
