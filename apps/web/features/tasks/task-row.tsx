import { Check, CheckCheck, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { Badge, PriorityBadge } from "@/components/badge";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { messages } from "./messages";
import { ConfirmDialog, EditDialog, refOf, RejectDialog } from "./task-dialogs";
import { TaskRun } from "./task-run";

const FACTS = ["doneWhen", "expectedImpact", "resultSummary", "actualImpact"] as const;
const TONES = {
  approved: "good",
  in_progress: "accent",
  done: "good",
  failed: "bad",
  rejected: "bad",
} as const;

/** As plain text and in full: an approval covers exactly this, and rendered markdown could hide part of it. */
export function TaskText({
  task,
  footer,
  children,
}: {
  task: Pick<Task, "title" | "detail" | "doneWhen"> & Partial<Pick<Task, (typeof FACTS)[number]>>;
  footer?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="min-w-0 flex-1 basis-72">
      <div className="flex flex-wrap items-center gap-x-2">
        <h3 className="font-medium">{task.title}</h3>
        {children}
      </div>
      <div className="text-[13px] whitespace-pre-wrap text-muted *:mt-0.5">
        {task.detail && <p>{task.detail}</p>}
        {FACTS.map(
          (field) =>
            task[field] && (
              <p key={field}>
                <span className="font-medium">{t[field]}:</span> {task[field]}
              </p>
            ),
        )}
      </div>
      {footer}
    </div>
  );
}

function useApprove(tasks: Task[]): { busy: boolean; onClick: () => void } {
  const t = useMessages(messages);
  const approve = trpc.devTasks.approveMany.useMutation({
    onSuccess: (_, sent) => void toast.success(t.approved(sent.tasks.length)),
  });
  return { busy: approve.isPending, onClick: () => approve.mutate({ tasks: tasks.map(refOf) }) };
}

export function TaskRow({ task }: { task: Task }): ReactNode {
  const t = useMessages(messages);
  const [dialog, setDialog] = useState<"edit" | "reject" | "reopen" | "delete" | null>(null);
  const approve = useApprove([task]);
  const reopen = trpc.devTasks.reopen.useMutation();
  const close = (): void => setDialog(null);
  const awaiting = task.status === "awaiting_approval";
  const hasRun = ["in_progress", "done", "failed"].includes(task.status);

  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-2 px-4 py-2.5">
      <TaskText task={task} footer={<TaskRun task={task} hasRun={hasRun} />}>
        <PriorityBadge priority={task.priority} />
        {task.status !== "awaiting_approval" && (
          <Badge tone={TONES[task.status]}>{t.statuses[task.status]}</Badge>
        )}
        {task.outsideWork && <Badge>{t.outsideWork}</Badge>}
        {task.rejectionNote && <q className="text-[13px] text-bad">{task.rejectionNote}</q>}
      </TaskText>
      <div className="ml-auto flex gap-1">
        {(awaiting || task.status === "rejected" || task.status === "failed") && (
          <Button
            look="quiet"
            small
            icon={Trash2}
            aria-label={t.deleteTitle}
            title={t.deleteTitle}
            onClick={() => setDialog("delete")}
          />
        )}
        {task.status !== "in_progress" && task.status !== "done" && (
          <Button
            look="quiet"
            small
            icon={Pencil}
            aria-label={t.edit}
            title={t.edit}
            onClick={() => setDialog("edit")}
          />
        )}
        {awaiting ? (
          <>
            <Button look="quiet" small onClick={() => setDialog("reject")}>
              {t.reject}
            </Button>
            <Button small icon={Check} {...approve}>
              {t.approve}
            </Button>
          </>
        ) : (
          <Button
            look="quiet"
            small
            busy={reopen.isPending}
            onClick={() => (hasRun ? setDialog("reopen") : reopen.mutate(refOf(task)))}
          >
            {t.reopen}
          </Button>
        )}
      </div>
      {(dialog === "reopen" || dialog === "delete") && (
        <ConfirmDialog verb={dialog} task={task} onClose={close} />
      )}
      {dialog === "edit" && <EditDialog task={task} onClose={close} />}
      {dialog === "reject" && <RejectDialog tasks={[task]} onClose={close} />}
    </li>
  );
}

/** Decides those of a discussion's tasks that are on the screen and await approval. */
export function BulkActions({ tasks }: { tasks: Task[] }): ReactNode {
  const t = useMessages(messages);
  const awaiting = tasks.filter((task) => task.status === "awaiting_approval");
  const approve = useApprove(awaiting);
  const [rejecting, setRejecting] = useState(false);
  if (awaiting.length < 2) return null;
  return (
    <div className="flex gap-1">
      <Button look="quiet" small onClick={() => setRejecting(true)}>
        {t.rejectAll}
      </Button>
      <Button look="primary" small icon={CheckCheck} {...approve}>
        {t.approveAll(awaiting.length)}
      </Button>
      {rejecting && <RejectDialog tasks={awaiting} onClose={() => setRejecting(false)} />}
    </div>
  );
}
