import { Check, CheckCheck } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { messages } from "./messages";
import { taskPath } from "./paths";
import { usePlanOf } from "./plan";
import { isAwaiting } from "./rules";
import { refOf, RejectDialog } from "./task-dialogs";

/** Approves each task's text and plan as they are on the screen. */
export function useApprove(): { busy: boolean; approve: (tasks: Task[], onDone?: () => void) => void } {
  const t = useMessages(messages);
  const router = useRouter();
  const planOf = usePlanOf();
  const { mutate, isPending } = trpc.devTasks.approveMany.useMutation({
    onSuccess(_, { tasks }) {
      const built = tasks.filter(({ projectId }) => projectId).map(({ id }) => taskPath(id));
      const href = built.length > 1 ? "/dev-tasks?view=kanban" : built[0];
      if (href === location.pathname) return;
      toast.success(t.approved(tasks.length), {
        action: href && { label: t.watch, onClick: () => router.push(href) },
      });
    },
  });
  return {
    busy: isPending,
    approve: (tasks, onSuccess) =>
      mutate({ tasks: tasks.map((task) => ({ ...refOf(task), ...planOf(task) })) }, { onSuccess }),
  };
}

export function Decide({ task, prominent }: { task: Task; prominent?: boolean }): ReactNode {
  const t = useMessages(messages);
  const { busy, approve } = useApprove();
  const [rejecting, setRejecting] = useState(false);
  return (
    <div className="flex gap-1">
      <Button look="quiet" small={!prominent} onClick={() => setRejecting(true)}>
        {t.reject}
      </Button>
      <Button
        look={prominent ? "primary" : "plain"}
        small={!prominent}
        icon={Check}
        busy={busy}
        onClick={() => approve([task])}
      >
        {t.approve}
      </Button>
      {rejecting && <RejectDialog tasks={[task]} onClose={() => setRejecting(false)} />}
    </div>
  );
}

/** Decides those of a discussion's tasks that are on the screen and await approval. */
export function BulkActions({ tasks }: { tasks: Task[] }): ReactNode {
  const t = useMessages(messages);
  const awaiting = tasks.filter(isAwaiting);
  const { busy, approve } = useApprove();
  const [rejecting, setRejecting] = useState(false);
  if (awaiting.length < 2) return null;
  return (
    <div className="flex gap-1">
      <Button look="quiet" small onClick={() => setRejecting(true)}>
        {t.rejectAll}
      </Button>
      <Button look="primary" small icon={CheckCheck} busy={busy} onClick={() => approve(awaiting)}>
        {t.approveAll(awaiting.length)}
      </Button>
      {rejecting && <RejectDialog tasks={awaiting} onClose={() => setRejecting(false)} />}
    </div>
  );
}
