"use client";

import { ClipboardPaste, Plus, SearchX } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { onDemand } from "@/components/on-demand";
import { Page } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Cron } from "@/lib/types";
import { useUrlFilter } from "@/lib/use-url-filter";
import { words } from "../words";
import { CronList } from "./cron-list";
import { clearFilters, Filters, useFiltered } from "./filters";
import { HostNotices, HostPlace } from "./host";
import { messages } from "./messages";
import { Overview } from "./overview";
import { Lanes } from "./timeline";
import { WaysIn } from "./ways-in";

const CrontabDialog = onDemand(async () => (await import("../watch/crontab-dialog")).default);

export function CronsScreen(): ReactNode {
  const t = useMessages(messages);
  const crons = trpc.crons.list.useQuery();
  const [pasting, setPasting] = useState(false);
  const paste = (): void => setPasting(true);
  const actions = (
    <div className="flex gap-2">
      <Button icon={ClipboardPaste} onClick={paste}>
        {t.pasteCrontab}
      </Button>
      <Link href="/crons/new" className={buttonClass("primary")}>
        <Plus size={14} />
        {t.newJob}
      </Link>
    </div>
  );
  return (
    <Page wide title={useMessages(words).jobs} action={crons.data?.length !== 0 && actions}>
      <HostNotices />
      <Loaded query={crons}>
        {(all) => (all.length > 0 ? <Tower crons={all} /> : <WaysIn onPaste={paste} />)}
      </Loaded>
      {crons.data && <HostPlace crons={crons.data} />}
      {pasting && <CrontabDialog typedInto onClose={() => setPasting(false)} />}
    </Page>
  );
}

function Tower({ crons }: { crons: Cron[] }): ReactNode {
  const t = useMessages(messages);
  const [view, setView] = useUrlFilter("view");
  const shown = useFiltered(crons);
  const Shown = view === "today" ? Lanes : CronList;
  return (
    <>
      <Overview crons={crons} />
      <div className="flex flex-col gap-3">
        <Filters>
          <Tabs
            label={t.view}
            value={view === "today" ? view : ""}
            onChange={setView}
            options={[
              ["", t.list],
              ["today", t.today],
            ]}
          />
        </Filters>
        {shown.length > 0 ? (
          <Shown crons={shown} />
        ) : (
          <Empty icon={SearchX} title={t.noMatch} text={t.noMatchText}>
            <Button onClick={clearFilters}>{t.clear}</Button>
          </Empty>
        )}
      </div>
    </>
  );
}
