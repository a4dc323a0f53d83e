import { GitMerge } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Build, Task } from "@/lib/types";
import { CancelButton } from "./controls";
import { Changes } from "./diff/changes";
import { messages } from "./messages";
import { unheardOf } from "./notes";
import { NowHeading } from "./now-card";
import { Report } from "./report";
import { type Parked, SendBack } from "./send-back";
import { lookOf, shortCommit } from "./status";
import { words } from "./words";

/** Merge stays in view while the diff scrolls: in the heading where there is room, and else in a bar at the foot. */
export function Review({ task, build, turn }: Parked & { task: Task }): ReactNode {
  const t = useMessages(messages);
  const { reasons, cautions } = useMessages(words);
  const [title] = reasons.review;
  const unheard = unheardOf(build).length;
  const decide = (
    <>
      <SendBack build={build} turn={turn} />
      <Merge build={build} unheard={unheard} />
    </>
  );
  return (
    <section aria-label={t.review} className="@container lg:@2xl:*:[--stuck:4.05rem]">
      <div className="top-0 z-20 rounded-t-lg border bg-card *:gap-y-0 lg:@2xl:sticky lg:@2xl:[&_p]:truncate">
        <NowHeading
          {...lookOf(build)}
          title={build.reverts ? `${t.revertPrefix}: ${title}` : title}
          text={unheard > 0 ? t.comments(unheard) : t.mergeInto(build.project?.baseBranch ?? "")}
          actions={
            <div className="hidden gap-2 lg:@2xl:flex">
              <CancelButton build={build} />
              {decide}
            </div>
          }
        />
      </div>
      <div className="mb-6 space-y-4 rounded-b-lg border border-t-0 bg-card p-4">
        {build.cautions.map((caution) => (
          <Notice key={caution} tone="bad">
            {cautions[caution]}
          </Notice>
        ))}
        <Report build={build} task={task} />
      </div>
      <Changes build={build} />
      <div className="sticky bottom-[calc(3.25rem+var(--safe-bottom))] z-10 mt-3 flex gap-2 bg-card px-4 pt-2 pb-3 *:flex-1 max-md:-mx-4 max-md:border-t md:bottom-4 md:card md:p-2 md:shadow-lg lg:@2xl:hidden keyboard-up:hidden">
        {decide}
      </div>
      <div className="mt-2 text-center lg:@2xl:hidden">
        <CancelButton build={build} />
      </div>
    </section>
  );
}

function Merge({ build: { id, headCommit }, unheard }: { build: Build; unheard: number }): ReactNode {
  const t = useMessages(messages);
  const [asking, setAsking] = useState(false);
  const merge = trpc.builds.merge.useMutation();
  const send = (): void => merge.mutate({ buildId: id, headCommit: headCommit ?? undefined });
  return (
    <>
      <Button
        look={unheard > 0 ? "plain" : "primary"}
        icon={GitMerge}
        busy={merge.isPending}
        onClick={() => (unheard > 0 ? setAsking(true) : send())}
      >
        {t.merge} <code className="text-xs font-normal">{shortCommit(headCommit)}</code>
      </Button>
      {asking && (
        <ActionDialog
          title={t.merge}
          action={t.mergeAnyway}
          busy={merge.isPending}
          onAction={send}
          onClose={() => setAsking(false)}
        >
          <p className="text-muted">{t.unsent(unheard)}</p>
        </ActionDialog>
      )}
    </>
  );
}
