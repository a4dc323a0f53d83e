"use client";

import { Landmark, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Page } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { BusinessDialog } from "./business-dialog";
import { Charts, Headline, WithFigures } from "./charts";
import { messages } from "./messages";
import { Recommendations } from "./recommendations";
import { SampleNotice } from "./sample";
import type { Advisor } from "./types";
import { UploadButton } from "./upload/upload-button";
import { Uploads } from "./uploads";

export function AdvisorScreen(): ReactNode {
  const t = useMessages(messages);
  const advisor = trpc.advisor.get.useQuery();
  const [describing, setDescribing] = useState(false);
  const business = advisor.data?.business;
  const action = advisor.data && (
    <div className="flex gap-2">
      <Button look={business ? "plain" : "primary"} icon={Pencil} onClick={() => setDescribing(true)}>
        {business ? t.business : t.describe}
      </Button>
      {business && <UploadButton />}
    </div>
  );
  return (
    <Page title={t.advisor} wide action={action}>
      <Loaded query={advisor}>
        {(data) => (data.uploads.length > 0 ? <Books advisor={data} /> : <NoBooks advisor={data} />)}
      </Loaded>
      {describing && <BusinessDialog business={business ?? null} onClose={() => setDescribing(false)} />}
    </Page>
  );
}

function NoBooks({ advisor }: { advisor: Advisor }): ReactNode {
  const t = useMessages(messages);
  const load = trpc.advisor.loadSample.useMutation();
  return (
    <Empty icon={Landmark} title={t.empty} text={advisor.business ? t.emptyText : t.undescribedText}>
      <Button busy={load.isPending} onClick={() => load.mutate()}>
        {t.loadSample}
      </Button>
    </Empty>
  );
}

function Books({ advisor }: { advisor: Advisor }): ReactNode {
  const unfinished = advisor.uploads.filter(({ state }) => state !== "counted");
  return (
    <>
      {advisor.uploads.every(({ sample }) => sample) && <SampleNotice />}
      <TroubleNotice jobs={advisor.troubledJobs} />
      <Uploads unfinished uploads={unfinished} />
      <WithFigures>
        {(figures) => (
          <>
            <Headline figures={figures} />
            <Recommendations advisor={advisor} />
            <Charts figures={figures} />
          </>
        )}
      </WithFigures>
      <Uploads uploads={advisor.uploads.filter(({ state }) => state === "counted")} />
    </>
  );
}
