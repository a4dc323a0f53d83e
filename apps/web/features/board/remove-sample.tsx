import type { ReactNode } from "react";
import { ActionDialog } from "@/components/dialog";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

export default function RemoveSample({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const remove = trpc.board.removeSample.useMutation({ onSuccess: onClose });
  return (
    <ActionDialog
      title={t.removeSample}
      action={t.removeSample}
      busy={remove.isPending}
      onAction={() => remove.mutate()}
      onClose={onClose}
    >
      <p className="text-muted">{t.removeSampleText}</p>
    </ActionDialog>
  );
}
