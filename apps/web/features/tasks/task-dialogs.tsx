import { type ReactNode, useState } from "react";
import { ActionDialog } from "@/components/dialog";
import { Input, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { PrioritySelect } from "@/features/debate/priority-select";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

/** Names the revision on the screen, so that the server refuses a decision on text that has since changed. */
export function refOf({ id, revision }: Task): Pick<Task, "id" | "revision"> {
  return { id, revision };
}

interface Ending {
  onClose: () => void;
  onDone?: () => void;
}

export function RejectDialog({ tasks, onClose, onDone = onClose }: Ending & { tasks: Task[] }): ReactNode {
  const t = useMessages(messages);
  const [note, setNote] = useState("");
  const reject = trpc.devTasks.rejectMany.useMutation({ onSuccess: onDone });
  const submit = (): void => reject.mutate({ tasks: tasks.map(refOf), note });
  return (
    <ActionDialog
      title={t.rejectTitle(tasks.length)}
      action={t.reject}
      busy={reject.isPending}
      onAction={submit}
      onClose={onClose}
    >
      <TextArea
        label={t.note}
        hint={t.noteHint}
        rows={3}
        maxLength={LIMITS.note}
        value={note}
        onChange={setNote}
      />
    </ActionDialog>
  );
}

export function ConfirmDialog({
  verb,
  task,
  onClose,
  onDone = onClose,
}: Ending & { verb: "reopen" | "delete"; task: Task }): ReactNode {
  const t = useMessages(messages);
  const mutation = trpc.devTasks[verb].useMutation({ onSuccess: onDone });
  const [action, text] = verb === "reopen" ? [t.reopen, t.reopenText] : [t.deleteTitle, t.deleteText];
  return (
    <ActionDialog
      title={action}
      action={action}
      busy={mutation.isPending}
      onAction={() => mutation.mutate(refOf(task))}
      onClose={onClose}
    >
      <p className="font-medium">{task.title}</p>
      <p className="text-muted">{text}</p>
    </ActionDialog>
  );
}

export function EditDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { save } = useMessages(common);
  // The revision that the edit started from, even if another tab changes the task meanwhile.
  const [{ id, revision, title, detail, doneWhen, priority }] = useState(task);
  const [draft, update, finish] = useDraft(
    `task:${id}:${revision}`,
    { title, detail, doneWhen, priority },
    onClose,
  );
  const edit = trpc.devTasks.edit.useMutation({ onSuccess: finish });
  return (
    <ActionDialog
      wide
      title={t.editTitle}
      action={save}
      busy={edit.isPending}
      onAction={() => edit.mutate({ id, revision, ...draft })}
      onClose={onClose}
      onCancel={finish}
    >
      <div className="grid gap-3 sm:grid-cols-[1fr_8rem]">
        <Input
          label={t.title}
          required
          maxLength={LIMITS.title}
          value={draft.title}
          onChange={(text) => update({ title: text })}
        />
        <PrioritySelect value={draft.priority} onChange={(level) => update({ priority: level })} />
      </div>
      <TextArea
        label={t.detail}
        rows={6}
        value={draft.detail}
        onChange={(text) => update({ detail: text })}
      />
      <TextArea
        label={t.doneWhen}
        rows={2}
        value={draft.doneWhen}
        onChange={(text) => update({ doneWhen: text })}
      />
      {task.status !== "awaiting_approval" && <Notice>{t.editDecided}</Notice>}
    </ActionDialog>
  );
}
