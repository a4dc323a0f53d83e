import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Form, TextArea } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Paged } from "@/components/states";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { PAGED, trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { interviewPath } from "./paths";
import type { Note } from "./types";
import { words } from "./words";

/** Of one interview, or all of them. */
export function Notes({ interviewId }: { interviewId?: string }): ReactNode {
  const t = useMessages(words).notes;
  const query = trpc.interview.notes.useInfiniteQuery({ interviewId }, PAGED);
  return (
    <div className="flex flex-col gap-3">
      <NoteForm interviewId={interviewId} />
      <Paged query={query} empty={<p className="text-xs text-muted">{t.none}</p>}>
        {(notes) => (
          <ul aria-label={t.title} className="divide-y card">
            {notes.map((note) => (
              <NoteRow key={note.id} note={note} linked={!interviewId} />
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}

function NoteForm({
  note,
  interviewId,
  onClose,
}: {
  note?: Note;
  interviewId?: string;
  onClose?: () => void;
}): ReactNode {
  const t = useMessages(words).notes;
  const { save: saveLabel, cancel } = useMessages(common);
  const name = `interview-note:${note?.id ?? interviewId ?? ""}`;
  const [{ text }, update, finish] = useDraft(name, { text: note?.text ?? "" }, onClose);
  const save = trpc.interview.saveNote.useMutation({ onSuccess: finish });
  return (
    <Form onSubmit={() => save.mutate({ id: note?.id, interviewId, text })} className="flex flex-col gap-2">
      <TextArea
        label={t.label}
        hideLabel
        placeholder={t.placeholder}
        rows={note ? 4 : 2}
        maxLength={LIMITS.interviewNote}
        value={text}
        onChange={(text) => update({ text })}
      />
      {(note !== undefined || text.trim()) && (
        <div className="flex justify-end gap-2">
          <Button look="quiet" small onClick={finish}>
            {cancel}
          </Button>
          <Button type="submit" look="primary" small busy={save.isPending} disabled={!text.trim()}>
            {note ? saveLabel : t.add}
          </Button>
        </div>
      )}
    </Form>
  );
}

function NoteRow({ note, linked }: { note: Note; linked: boolean }): ReactNode {
  const t = useMessages(words).notes;
  const { edit, remove: removeLabel } = useMessages(common);
  const [doing, setDoing] = useState<"edit" | "remove">();
  const stop = (): void => setDoing(undefined);
  const remove = trpc.interview.deleteNote.useMutation();
  return (
    <li className="px-4 pt-3 pb-2">
      {doing === "edit" ? <NoteForm note={note} onClose={stop} /> : <Markdown>{note.text}</Markdown>}
      <div className="mt-1 -mr-2 flex items-center gap-x-3 text-xs text-muted">
        <Time at={note.createdAt} />
        {linked && note.interviewId && (
          <Link href={interviewPath(note.interviewId)} prefetch={false} className="link">
            {t.about}
          </Link>
        )}
        <div className="ml-auto flex">
          <Button look="quiet" small onClick={() => setDoing("edit")}>
            {edit}
          </Button>
          <Button look="quiet" small onClick={() => setDoing("remove")}>
            {removeLabel}
          </Button>
        </div>
      </div>
      {doing === "remove" && (
        <ActionDialog
          title={t.remove}
          action={removeLabel}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id: note.id })}
          onClose={stop}
        />
      )}
    </li>
  );
}
