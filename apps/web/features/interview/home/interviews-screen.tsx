"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { Notes } from "../notes";
import { ProgressView } from "../progress/progress-view";
import { words } from "../words";
import { History } from "./history";
import { messages } from "./messages";
import { OwnQuestions } from "./own-questions";
import { DueNotice, ReviewQueue } from "./review-queue";
import { StartForm } from "./start-form";

const VIEWS = {
  practise: Practise,
  progress: ProgressView,
  review: ReviewQueue,
  notes: Notes,
  questions: OwnQuestions,
};

export function InterviewsScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setView] = useUrlFilter("view");
  const view = keysOf(VIEWS).find((known) => known === asked) ?? "practise";
  const View = VIEWS[view];
  const tabs = (
    <Tabs<string> label={t.view} value={view} options={Object.entries(t.views)} onChange={setView} />
  );
  return (
    <Page wide title={useMessages(words).interviews} action={tabs}>
      <View />
    </Page>
  );
}

function Practise(): ReactNode {
  const options = trpc.interview.options.useQuery();
  return (
    <>
      <DueNotice />
      <div className="grid items-start gap-6 lg:grid-cols-[26rem_minmax(0,1fr)]">
        <div className="min-w-0">
          <Loaded query={options}>{(data) => <StartForm options={data} />}</Loaded>
        </div>
        <History />
      </div>
    </>
  );
}
