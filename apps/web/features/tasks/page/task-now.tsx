// What the owner can do with a task that no build has in hand.
import {
  Check,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleSlash,
  CircleX,
  ListChecks,
  Play,
  RotateCcw,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { TextArea } from "@/components/form";
import { NowCard } from "@/features/builds/now-card";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { Decide } from "../decide";
import { messages as taskMessages } from "../messages";
import { TaskPlan, usePlanOf } from "../plan";
import { refOf } from "../task-dialogs";
import { TaskText } from "../task-text";
import { messages } from "./messages";

export function TaskNow({ task }: { task: Task }): ReactNode {
  const t = useMessages(messages);
  const { statuses, reopen } = useMessages(taskMessages);
  const { projectId } = usePlanOf()(task);
  const move = trpc.devTasks.move.useMutation();
  const { status, detail, doneWhen, resultSummary, rejectionNote } = task;
  const title = statuses[status];
  const moveTo = (next: Task["status"]): { busy: boolean; onClick: () => void } => ({
    busy: move.isPending,
    onClick: () => move.mutate({ ...refOf(task), status: next }),
  });
  const reopenButton = (
    <Button icon={RotateCcw} {...moveTo("awaiting_approval")}>
      {reopen}
    </Button>
  );

  switch (status) {
    case "awaiting_approval":
      return (
        <NowCard
          icon={ListChecks}
          tone="warn"
          title={t.toApprove}
          text={projectId ? t.willBuild : t.wontBuild}
          actions={
            <>
              <TaskPlan task={task} />
              <Decide prominent task={task} />
            </>
          }
        >
          {(detail || doneWhen) && <TaskText task={{ detail, doneWhen }} className="flex flex-col gap-2" />}
        </NowCard>
      );
    case "approved": {
      if (projectId)
        return <NowCard icon={CircleDashed} tone="neutral" title={t.inLine} text={t.inLineText} />;
      const start = (
        <Button look="primary" icon={Play} {...moveTo("in_progress")}>
          {t.start}
        </Button>
      );
      return <NowCard icon={CircleDashed} tone="good" title={title} text={t.byHand} actions={start} />;
    }
    case "in_progress": {
      const ends = !task.build && (
        <>
          <End task={task} status="failed" />
          <End task={task} status="done" />
        </>
      );
      return <NowCard icon={CircleDot} tone="accent" title={title} actions={ends} />;
    }
    case "done":
      return (
        <NowCard icon={CircleCheck} tone="good" title={title}>
          {resultSummary && <TaskText task={{ resultSummary }} className="" />}
        </NowCard>
      );
    case "failed": {
      const ways = (
        <>
          {reopenButton}
          <End task={task} status="done" />
        </>
      );
      return (
        <NowCard icon={CircleX} tone="bad" title={title} actions={ways}>
          {resultSummary && <TaskText task={{ resultSummary }} className="" />}
        </NowCard>
      );
    }
    case "rejected":
      return (
        <NowCard
          icon={CircleSlash}
          tone="neutral"
          title={title}
          text={rejectionNote}
          actions={reopenButton}
        />
      );
  }
}

function End({ task, status }: { task: Task; status: "done" | "failed" }): ReactNode {
  const t = useMessages(messages);
  const { resultSummary: label } = useMessages(taskMessages);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const [{ text }, update, finish] = useDraft(`result:${task.id}:${status}`, { text: "" }, close);
  const move = trpc.devTasks.move.useMutation({ onSuccess: finish });
  const action = status === "done" ? t.finish : t.fail;
  return (
    <>
      <Button {...(status === "done" && { look: "primary", icon: Check })} onClick={() => setOpen(true)}>
        {action}
      </Button>
      {open && (
        <ActionDialog
          title={action}
          action={action}
          busy={move.isPending}
          onAction={() => move.mutate({ ...refOf(task), status, resultSummary: text })}
          onClose={close}
        >
          <TextArea
            label={label}
            hint={t.resultHint}
            rows={3}
            value={text}
            onChange={(typed) => update({ text: typed })}
          />
        </ActionDialog>
      )}
    </>
  );
}
