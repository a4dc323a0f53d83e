import { CornerUpLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import type { Build } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";
import { NoteList, unheardOf } from "./notes";

export interface Parked {
  build: Build;
  /** Names the drafts that answer the build's last turn. */
  turn: string;
}

export function SendBack({ build, turn, hint }: Parked & { hint?: string }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const [{ text }, update, finish] = useDraft(`send-back:${turn}`, { text: "" }, close);
  const send = trpc.builds.sendBack.useMutation({ onSuccess: finish });
  const notes = unheardOf(build);
  return (
    <>
      <Button look={notes.length > 0 ? "primary" : "plain"} icon={CornerUpLeft} onClick={() => setOpen(true)}>
        {t.sendBack}
      </Button>
      {open && (
        <ActionDialog
          wide
          title={t.sendBack}
          action={t.sendBack}
          busy={send.isPending}
          onAction={() => send.mutate({ buildId: build.id, text })}
          onClose={close}
        >
          {notes.length > 0 && (
            <div className="card">
              <NoteList sending build={build} notes={notes} />
            </div>
          )}
          <TextArea
            autoFocus
            label={t.whatToChange}
            hint={hint ?? (notes.length > 0 && t.besideComments)}
            required={notes.length === 0}
            rows={4}
            maxLength={LIMITS.agentComment}
            value={text}
            onChange={(typed) => update({ text: typed })}
          />
        </ActionDialog>
      )}
    </>
  );
}
