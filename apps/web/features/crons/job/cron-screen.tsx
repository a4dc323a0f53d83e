"use client";

import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { BackLink, PageTitle, WithAside } from "@/components/page";
import { useMessages } from "@/lib/i18n";
import { StateBadges } from "../status";
import { useScheduleText } from "../timing";
import { PingSetup } from "../watch/ping-setup";
import { type Defined, WithCron } from "../with-cron";
import { words } from "../words";
import { Actions } from "./actions";
import { Durations } from "./durations";
import { Facts } from "./facts";
import { History } from "./history";
import { HostLogs } from "./host-logs";
import { messages } from "./messages";
import { RunSection, useShownRun } from "./run-section";

export function CronScreen(): ReactNode {
  return <WithCron>{(job) => <CronPage {...job} />}</WithCron>;
}

function CronPage({ cron, definition }: Defined): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const schedule = useScheduleText(cron);
  const runId = useShownRun(cron);
  const lost = definition.secrets.flatMap((secret) => (secret.lost ? secret.name : []));
  return (
    <article className="flex flex-col gap-5">
      <PageTitle>{cron.name}</PageTitle>
      <header>
        <div className="flex items-center justify-between gap-2">
          <BackLink href="/crons">{w.jobs}</BackLink>
          <Actions cron={cron} />
        </div>
        <h1 className="mt-2 text-xl font-semibold tracking-tight">{cron.name}</h1>
        <p className="mt-1 flex flex-wrap items-center gap-x-2 text-[13px] text-muted">
          <StateBadges cron={cron} />
          {w.kinds[cron.kind]} · {schedule}
        </p>
        {cron.description && (
          <p className="mt-2 max-w-3xl text-[13px] whitespace-pre-line">{cron.description}</p>
        )}
      </header>
      {cron.sample && <Notice>{t.sampleNote}</Notice>}
      {lost.length > 0 && <Notice tone="bad">{t.lostSecrets(lost.join(", "))}</Notice>}
      {cron.host?.scheduleFault && (
        <Notice tone="warn">
          {w.badSchedule}: {cron.host.scheduleFault}
        </Notice>
      )}
      <WithAside
        aside={
          <>
            <Facts cron={cron} definition={definition} />
            <Durations cron={cron} shownId={runId} />
          </>
        }
      >
        <RunSection cron={cron} runId={runId} />
        {cron.host && <HostLogs id={cron.id} />}
        {cron.kind === "ping" && !cron.sample && <PingSetup cron={cron} />}
        {cron.lastRun && <History id={cron.id} shownId={runId} />}
      </WithAside>
    </article>
  );
}
