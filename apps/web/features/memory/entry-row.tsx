import { Ellipsis, Pencil, Pin, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Toggle } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { TextArea } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Menu, MenuItem } from "@/components/menu";
import { calendarDate } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Entry, Shelf } from "./files";
import { messages } from "./messages";

interface Props {
  agentId: string;
  shelf: Shelf["shelf"];
  entry: Entry;
}

/** A refusal mostly means that the file has changed, so it is read again. */
function useRereading(): { onError: () => void } {
  const { memory } = trpc.useUtils();
  return { onError: () => void memory.get.invalidate() };
}

export function EntryRow({
  onAsk,
  agentId,
  shelf,
  entry,
}: Props & { onAsk: (to: "edit" | "delete") => void }): ReactNode {
  const t = useMessages(messages);
  const { edit, remove } = useMessages(common);
  const locale = useLocale();
  const pin = trpc.memory.pin.useMutation(useRereading());
  const { id, text, date, heading, pinned } = entry;
  return (
    <li className="flex items-start gap-1 py-2">
      <div className="min-w-0 flex-1">
        <Markdown>{text}</Markdown>
        <p className="text-xs text-muted">
          {[date && calendarDate(date.slice(0, 10), locale), heading].filter(Boolean).join(" · ")}
        </p>
      </div>
      <Toggle
        icon={Pin}
        pressed={pinned}
        aria-label={t.pin}
        title={t.pinHint}
        disabled={pin.isPending}
        onClick={() => pin.mutate({ agentId, shelf, id, pinned: !pinned })}
      />
      <Menu trigger={<Button look="quiet" small icon={Ellipsis} aria-label={t.more} />}>
        <MenuItem onSelect={() => onAsk("edit")}>
          <Pencil size={14} /> {edit}
        </MenuItem>
        <MenuItem onSelect={() => onAsk("delete")}>
          <Trash2 size={14} /> {remove}
        </MenuItem>
      </Menu>
    </li>
  );
}

type DialogProps = Props & { onClose: () => void };

export function EditDialog({ agentId, shelf, entry, onClose }: DialogProps): ReactNode {
  const t = useMessages(messages);
  const [text, setText] = useState(entry.text);
  const edit = trpc.memory.edit.useMutation({ ...useRereading(), onSuccess: onClose });
  return (
    <ActionDialog
      wide
      title={t.editTitle}
      action={useMessages(common).save}
      busy={edit.isPending}
      onAction={() => edit.mutate({ agentId, shelf, id: entry.id, text })}
      onClose={onClose}
    >
      <TextArea
        label={t.text}
        required
        rows={4}
        maxLength={2 * LIMITS.memory}
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}

export function DeleteDialog({ agentId, shelf, entry, onClose }: DialogProps): ReactNode {
  const remove = trpc.memory.delete.useMutation({ ...useRereading(), onSettled: onClose });
  return (
    <ActionDialog
      title={useMessages(messages).deleteTitle}
      action={useMessages(common).remove}
      busy={remove.isPending}
      onAction={() => remove.mutate({ agentId, shelf, id: entry.id })}
      onClose={onClose}
    >
      <Markdown>{entry.text}</Markdown>
    </ActionDialog>
  );
}
