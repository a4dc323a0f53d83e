"use client";

import { clsx } from "clsx";
import { PanelRightClose, PanelRightOpen } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { PageTitle } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useNow } from "@/components/time";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Cron, OfficeState } from "@/lib/types";
import { useUrlFilter } from "@/lib/use-url-filter";
import { Dock } from "./dock";
import { OfficeList } from "./list/office-list";
import { office } from "./messages";
import { BoardBanner } from "./panels/board-banner";
import { StatusLine } from "./panels/status-line";
import { useSwitch } from "./panels/switches";
import { useJobToasts } from "./panels/use-job-toasts";
import { useLoad } from "./panels/use-load";
import { sceneOf } from "./scene/scene";
import { select, useSelection } from "./selection";
import { OfficeMap } from "./view/office-map";

export function OfficeScreen(): ReactNode {
  const state = trpc.office.state.useQuery();
  const jobs = trpc.crons.list.useQuery();
  useJobToasts();
  const query = {
    data: state.data && jobs.data && { state: state.data, jobs: jobs.data },
    error: state.error ?? jobs.error,
    refetch: () => Promise.all([state.refetch(), jobs.refetch()]),
  };
  return (
    <div className="flex flex-col lg:min-h-0 lg:flex-1">
      <PageTitle>{useMessages(office).title}</PageTitle>
      <Loaded query={query}>{(data) => <Office {...data} />}</Loaded>
    </div>
  );
}

function Office({ state, jobs }: { state: OfficeState; jobs: Cron[] }): ReactNode {
  const t = useMessages(office);
  const { timeZone } = useCompany().settings;
  const [load, now, selection] = [useLoad(), useNow(), useSelection()];
  const [view, setView] = useUrlFilter("view");
  const [watching] = useUrlFilter("debate");
  const [unsupported, setUnsupported] = useState(false);
  const [undocked, setUndocked] = useSwitch("undocked");
  const [noBanner, noStatus] = [useSwitch("no-banner")[0], useSwitch("no-status")[0]];
  const scene = useMemo(
    () => sceneOf({ state, jobs, load, now, timeZone, watching }),
    [state, jobs, load, now, timeZone, watching],
  );
  const asList = view === "list" || unsupported;
  const docked = !undocked || selection.room !== undefined || selection.task !== undefined;

  function toggleDock(): void {
    setUndocked(docked);
    if (docked) select({});
  }

  return (
    <div
      className={clsx(
        "grid min-h-0 flex-1 grid-cols-1 gap-x-3 gap-y-2 lg:grid-rows-[auto_minmax(0,1fr)]",
        docked && "lg:grid-cols-[minmax(0,1fr)_20rem]",
      )}
    >
      <header className="col-span-full flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className="text-xl font-semibold tracking-tight">{t.title}</h1>
        <div className="min-w-0 flex-1 max-sm:order-last max-sm:basis-full">
          {!noBanner && <BoardBanner debate={scene.debate} others={state.debates.length - 1} />}
        </div>
        <div className="ml-auto flex items-center gap-2">
          {!unsupported && (
            <Tabs
              label={t.view}
              value={asList ? "list" : ""}
              onChange={setView}
              options={[
                ["", t.asMap],
                ["list", t.asList],
              ]}
            />
          )}
          <Button
            look="quiet"
            icon={docked ? PanelRightClose : PanelRightOpen}
            aria-label={t.panels}
            title={t.panels}
            aria-expanded={docked}
            onClick={toggleDock}
            className="max-lg:hidden"
          />
        </div>
      </header>
      <div className="flex min-h-0 flex-col gap-2">
        {unsupported && <Notice tone="warn">{t.noWebGl}</Notice>}
        {asList ? (
          <OfficeList {...{ state, scene, jobs }} />
        ) : (
          <OfficeMap
            {...{ state, scene, load }}
            room={selection.room}
            onUnsupported={() => setUnsupported(true)}
          />
        )}
        {!noStatus && <StatusLine load={load} />}
      </div>
      {/* A narrow screen has no button to bring it back, so there it stays. */}
      <div className={clsx("contents", !docked && "lg:hidden")}>
        <Dock state={state} debate={scene.debate} />
      </div>
    </div>
  );
}
