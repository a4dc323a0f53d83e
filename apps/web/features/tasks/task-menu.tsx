import { Activity, Ellipsis, Pencil, RotateCcw, Trash2, X } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Menu, MenuItem } from "@/components/menu";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { messages } from "./messages";
import { canDelete, canEdit, canReopen, hasRun } from "./rules";
import { ConfirmDialog, EditDialog, refOf, RejectDialog } from "./task-dialogs";

interface Props {
  task: Task;
  small?: boolean;
  onDeleted?: () => void;
}

export function TaskMenu({ task, small, onDeleted }: Props): ReactNode {
  const t = useMessages(messages);
  const [dialog, setDialog] = useState<"edit" | "reject" | "reopen" | "delete" | null>(null);
  const reopen = trpc.devTasks.reopen.useMutation();
  const close = (): void => setDialog(null);
  const trigger = (
    <Button
      look={small ? "quiet" : "plain"}
      small={small}
      icon={Ellipsis}
      aria-label={t.more}
      busy={reopen.isPending}
    />
  );
  return (
    <>
      <Menu trigger={trigger}>
        {canEdit(task) && (
          <MenuItem onSelect={() => setDialog("edit")}>
            <Pencil size={14} />
            {t.edit}
          </MenuItem>
        )}
        {task.status === "approved" && (
          <MenuItem onSelect={() => setDialog("reject")}>
            <X size={14} />
            {t.reject}
          </MenuItem>
        )}
        {canReopen(task) && (
          <MenuItem onSelect={() => (hasRun(task) ? setDialog("reopen") : reopen.mutate(refOf(task)))}>
            <RotateCcw size={14} />
            {t.reopen}
          </MenuItem>
        )}
        <MenuItem asChild>
          <Link href={`/activity?subject=task:${encodeURIComponent(task.id)}`} prefetch={false}>
            <Activity size={14} />
            {t.history}
          </Link>
        </MenuItem>
        {canDelete(task) && (
          <MenuItem onSelect={() => setDialog("delete")}>
            <Trash2 size={14} />
            {t.deleteTitle}
          </MenuItem>
        )}
      </Menu>
      {dialog === "reopen" && <ConfirmDialog verb="reopen" task={task} onClose={close} />}
      {dialog === "delete" && <ConfirmDialog verb="delete" task={task} onClose={close} onDone={onDeleted} />}
      {dialog === "edit" && <EditDialog task={task} onClose={close} />}
      {dialog === "reject" && <RejectDialog tasks={[task]} onClose={close} />}
    </>
  );
}
