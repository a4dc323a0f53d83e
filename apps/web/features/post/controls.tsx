// The owner's controls over a round, and the reasons why one is not moving.
import { Gavel, Pause, Play, RotateCcw, TimerReset } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { MenuItem } from "@/components/menu";
import { Notice } from "@/components/notice";
import { DebateButton } from "@/features/debate/debate-button";
import { PanelSizeSelect } from "@/features/debate/panel-size-select";
import { ResearchChoice } from "@/features/research/research-choice";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Debate, Post } from "@/lib/types";
import { messages } from "./messages";
import { PostMenu } from "./post-menu";

interface Props {
  post: Post;
  debate: Debate;
}

export function Controls({ post, debate }: Props): ReactNode {
  const t = useMessages(messages);
  const { hasModel } = useCompany().settings;
  const [restarting, setRestarting] = useState(false);
  const conclude = trpc.board.conclude.useMutation();
  const pause = trpc.board.pause.useMutation();
  const resume = trpc.board.resume.useMutation();
  const extend = trpc.board.extend.useMutation();
  const target = { postId: post.id };
  const active = debate.stage !== "closed" && debate.stage !== "waiting" && !debate.stalled;
  const running = active && !debate.concluding;

  return (
    <div className="ml-auto flex flex-wrap justify-end gap-2">
      {debate.mode === "checklist" && hasModel && (
        <Button onClick={() => setRestarting(true)}>{t.withModel}</Button>
      )}
      {debate.pausedAt && (
        <Button icon={Play} busy={resume.isPending} onClick={() => resume.mutate(target)}>
          {t.resume}
        </Button>
      )}
      {active && (
        <Button
          look="primary"
          icon={Gavel}
          busy={conclude.isPending || debate.concluding}
          onClick={() => conclude.mutate(target)}
        >
          {debate.concluding ? t.concluding : t.conclude}
        </Button>
      )}
      <PostMenu post={post}>
        {running && !debate.pausedAt && (
          <MenuItem onSelect={() => pause.mutate(target)}>
            <Pause size={14} />
            {t.pause}
          </MenuItem>
        )}
        {running && (
          <MenuItem onSelect={() => extend.mutate(target)}>
            <TimerReset size={14} />
            {t.extend}
          </MenuItem>
        )}
        <MenuItem onSelect={() => setRestarting(true)}>
          <RotateCcw size={14} />
          {t.restart}
        </MenuItem>
      </PostMenu>
      {restarting && <RestartDialog post={post} debate={debate} onClose={() => setRestarting(false)} />}
    </div>
  );
}

function RestartDialog({ post, debate, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { hasModel } = useCompany().settings;
  const [panelSize, setPanelSize] = useState(debate.panelSize);
  const [research, setResearch] = useState(false);
  const restart = trpc.board.restart.useMutation({ onSuccess: onClose });
  const submit = (): void =>
    restart.mutate({ postId: post.id, panelSize, research, mode: hasModel ? "model" : "checklist" });
  const action = debate.mode === "checklist" && hasModel ? t.withModel : t.restart;
  return (
    <ActionDialog
      title={t.restartTitle}
      action={action}
      busy={restart.isPending}
      onAction={submit}
      onClose={onClose}
    >
      <p className="text-muted">{t.restartText}</p>
      <PanelSizeSelect
        value={panelSize}
        onChange={setPanelSize}
        hint={hasModel ? t.calls(2 * panelSize + 1) : undefined}
      />
      {hasModel && (
        <ResearchChoice checked={research} shared={post.sharing === "chosen"} onChange={setResearch} />
      )}
    </ActionDialog>
  );
}

export function Holdups({ post, debate }: Props): ReactNode {
  const t = useMessages(messages);
  const conclude = trpc.board.conclude.useMutation();
  const restart = trpc.board.restart.useMutation();
  const jobs = post.troubledJobs.filter(({ kind }) => kind.startsWith("debate."));
  const someSpoke = debate.stage === "openings" && debate.seats.some((seat) => seat.opening === "done");
  const giveUp = (
    <Button small busy={conclude.isPending} onClick={() => conclude.mutate({ postId: post.id })}>
      {debate.resolution ? t.keepDraft : someSpoke ? t.goOn : t.giveUp}
    </Button>
  );

  if (debate.stage === "waiting") {
    return (
      <Notice
        tone="warn"
        action={
          <>
            <DebateButton postId={post.id} />
            {giveUp}
          </>
        }
      >
        {t.held}
      </Notice>
    );
  }
  const asChecklist = (
    <Button
      small
      busy={restart.isPending}
      onClick={() => restart.mutate({ postId: post.id, mode: "checklist" })}
    >
      {t.asChecklist}
    </Button>
  );
  if (!debate.stalled) {
    const waiting = jobs.filter((job) => job.state === "pending");
    return <TroubleNotice jobs={waiting}>{waiting[0]?.reason.includes("cap") && asChecklist}</TroubleNotice>;
  }
  // Newest first: when the draft has failed, that is the cause to show.
  const failed = jobs.filter((job) => job.state === "failed").reverse();
  return (
    <TroubleNotice jobs={failed.length > 0 ? failed : jobs}>
      {asChecklist}
      {giveUp}
    </TroubleNotice>
  );
}
