// A build that is over: merged, failed or cancelled.
import { RotateCw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Form, TextArea } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Build } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { RemedyLink } from "./controls";
import { messages } from "./messages";
import { NowCard } from "./now-card";
import { Report } from "./report";
import { lookOf, shortCommit } from "./status";
import { words } from "./words";

/** These quote an agent or a command's report. The others name files, or repeat a program's error. */
const IN_MARKDOWN: Build["reason"][] = ["setup_failed", "checks_failed", "too_many_rounds", "no_changes"];

/** What a wait or a failure names. */
export function Detail({ build: { reason, detail } }: { build: Build }): ReactNode {
  if (!detail) return null;
  return (
    <div tabIndex={0} className="max-h-72 overflow-y-auto text-[13px]">
      {IN_MARKDOWN.includes(reason) ? (
        <Markdown>{detail}</Markdown>
      ) : (
        <pre className="rounded-md bg-raised px-3 py-2 text-xs leading-5 whitespace-pre-wrap">{detail}</pre>
      )}
    </div>
  );
}

function RevertButton({ build, children }: { build: Build; children: string }): ReactNode {
  const revert = trpc.builds.revert.useMutation();
  return (
    <Button icon={Undo2} busy={revert.isPending} onClick={() => revert.mutate({ buildId: build.id })}>
      {children}
    </Button>
  );
}

export function Merged({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { reverts, project, mergeCommit, endedAt } = build;
  const canRevert = !reverts && project;
  return (
    <NowCard
      {...(reverts ? { tone: "neutral", icon: Undo2 } : lookOf(build))}
      title={reverts ? t.reverted : project ? t.merged(project.baseBranch) : w.states.merged}
      text={
        <>
          <code className="text-xs">{shortCommit(mergeCommit)}</code> · {endedAt && <Time at={endedAt} />}
          {reverts ? ` · ${t.revertedText}` : canRevert && ` · ${t.mergedText}`}
        </>
      }
      actions={canRevert && <RevertButton build={build}>{t.revert}</RevertButton>}
    >
      {!reverts && <Report build={build} />}
    </NowCard>
  );
}

/** `original` is the build that this one was to revert. */
export function Unmerged({ build, original }: { build: Build; original?: Build }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { reason, reverts, project } = build;
  const [title, text] = reason ? w.reasons[reason] : [t.cancelled, t.cancelledText];
  return (
    <NowCard
      {...lookOf(build)}
      title={reverts ? `${t.revertPrefix}: ${title}` : title}
      text={project ? text : t.projectGone}
      actions={
        <>
          <RemedyLink build={build} />
          {original && project && <RevertButton build={original}>{t.revertAgain}</RevertButton>}
        </>
      }
    >
      <Detail build={build} />
      {!reverts && project && <Retry build={build} />}
    </NowCard>
  );
}

function Retry({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [{ note }, update, finish] = useDraft(`retry:${build.id}`, { note: "" });
  const retry = trpc.builds.retry.useMutation({ onSuccess: finish });
  const send = (keepWork: boolean): void => retry.mutate({ buildId: build.id, keepWork, note });
  const hasWork = build.headCommit !== build.baseCommit || build.spec !== null;
  return (
    <Form onSubmit={() => send(true)} className="flex flex-col gap-3">
      <TextArea
        label={t.retryNote}
        placeholder={t.retryNoteHint}
        rows={2}
        maxLength={LIMITS.agentComment}
        value={note}
        onChange={(text) => update({ note: text })}
      />
      <div className="flex flex-wrap justify-end gap-2">
        {hasWork && (
          <Button disabled={retry.isPending} onClick={() => send(false)}>
            {t.afresh}
          </Button>
        )}
        <Button type="submit" look="primary" icon={RotateCw} busy={retry.isPending}>
          {hasWork ? t.retry : c.retry}
        </Button>
      </div>
    </Form>
  );
}
