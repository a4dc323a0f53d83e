import { keepPreviousData } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Section } from "@/components/page";
import { Paged } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { UrlSearch, useUrlSearch } from "@/components/url-search";
import { useCompany } from "@/lib/company";
import { clockTime, duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import type { Run } from "@/lib/types";
import { useSettled } from "@/lib/use-settled";
import { useUrlFilter } from "@/lib/use-url-filter";
import { hasFailed } from "../state";
import { RunIcon, useRunText } from "../status";
import { words } from "../words";
import { messages } from "./messages";
import { showRun } from "./run-section";

const TYPING_MS = 200;

export function History({ id, shownId }: { id: string; shownId: number | undefined }): ReactNode {
  const t = useMessages(messages);
  const [failed, setFailed] = useUrlFilter("failed");
  const query = useSettled(useUrlSearch().trim(), TYPING_MS);
  const runs = trpc.crons.runs.useInfiniteQuery(
    { id, query, failedOnly: failed !== "", limit: 15 },
    { ...PAGED, placeholderData: keepPreviousData },
  );
  return (
    <Section title={t.history}>
      <search className="mb-2 flex items-center gap-3">
        <UrlSearch label={t.searchRuns} placeholder={t.searchRuns} className="flex-1" />
        <Tabs
          label={t.history}
          value={failed && "1"}
          options={[
            ["", t.allRuns],
            ["1", t.failedOnly],
          ]}
          onChange={setFailed}
        />
      </search>
      <Paged query={runs} empty={<p className="card px-4 py-3 text-[13px] text-muted">{t.noRunMatches}</p>}>
        {(items) => (
          <ol className="divide-y overflow-hidden card">
            {items.map((run) => (
              <Row key={run.id} run={run} shown={run.id === shownId} />
            ))}
          </ol>
        )}
      </Paged>
    </Section>
  );
}

function Row({ run, shown }: { run: Run; shown: boolean }): ReactNode {
  const t = useMessages(messages);
  const { statuses } = useMessages(words);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  const text = useRunText()(run);
  const isUsual = ["schedule", "ping", "host"].includes(run.trigger);
  return (
    <li>
      <button
        type="button"
        aria-current={shown}
        onClick={() => showRun(run.id)}
        className="flex w-full items-center gap-x-2.5 px-4 py-2 text-left text-[13px] whitespace-nowrap tabular-nums -outline-offset-2 hover:bg-raised/40 aria-[current=true]:bg-accent/5"
      >
        <RunIcon status={run.status} />
        <time dateTime={run.at}>{clockTime(run.at, locale, timeZone)}</time>
        <span className={clsx("flex-1 truncate", hasFailed(run) ? "text-bad" : "text-muted")}>
          {text || statuses[run.status]}
        </span>
        {!isUsual && <span className="text-xs text-muted max-sm:hidden">{t.triggers[run.trigger]}</span>}
        <span className="text-right text-xs text-muted sm:min-w-12">
          {run.durationMs !== null && duration(run.durationMs, locale)}
        </span>
      </button>
    </li>
  );
}
