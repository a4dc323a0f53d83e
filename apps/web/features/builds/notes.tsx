// What the owner has said to the implementer.
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Form, TextArea } from "@/components/form";
import { Section } from "@/components/page";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import type { Build, BuildNote } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

export function unheardOf({ notes }: Build): BuildNote[] {
  return notes.filter(({ stepId }) => stepId === null);
}

/** Once the merge has begun there is no next turn. */
export function takesNotes({ endedAt, step, state }: Build): boolean {
  return !endedAt && (step !== "merge" || state === "parked");
}

export function RemoveNote({ buildId, noteId }: { buildId: string; noteId: number }): ReactNode {
  const t = useMessages(messages);
  const remove = trpc.builds.removeNote.useMutation();
  return (
    <Button
      look="quiet"
      small
      icon={X}
      aria-label={t.removeNote}
      title={t.removeNote}
      busy={remove.isPending}
      onClick={() => remove.mutate({ buildId, noteId })}
    />
  );
}

/** With `sending`, it goes without saying that none has been read. */
export function NoteList({
  build,
  notes,
  sending,
}: {
  build: Build;
  notes: BuildNote[];
  sending?: boolean;
}): ReactNode {
  const t = useMessages(messages);
  return (
    <ul className="divide-y text-[13px]">
      {notes.map(({ id, text, question, file, line, quote, stepId }) => (
        <li key={id} className="flex items-start gap-2 py-1.5 pr-2 pl-4">
          <div className="min-w-0 flex-1 py-1">
            {file && (
              <p className="font-mono text-xs text-muted">
                {file}:{line} <span className="block truncate">{quote}</span>
              </p>
            )}
            {question && <p className="line-clamp-3 text-muted">{question}</p>}
            <p className="whitespace-pre-wrap">{text}</p>
          </div>
          {stepId === null && (
            <div className="flex min-h-7 items-center gap-1">
              {!sending && <Badge>{t.unheard}</Badge>}
              {!question && !build.endedAt && <RemoveNote buildId={build.id} noteId={id} />}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Notes({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  // A parked build has its own box for what the owner has to say.
  const isOpen = takesNotes(build) && build.state !== "parked";
  if (!isOpen && build.notes.length === 0) return null;
  return (
    <Section title={t.notes}>
      <div className="divide-y card">
        {build.notes.length > 0 && <NoteList build={build} notes={build.notes} />}
        {isOpen && <NoteForm buildId={build.id} />}
      </div>
    </Section>
  );
}

function NoteForm({ buildId }: { buildId: string }): ReactNode {
  const t = useMessages(messages);
  const [{ text }, update, finish] = useDraft(`note:${buildId}`, { text: "" });
  const note = trpc.builds.note.useMutation({ onSuccess: finish });
  return (
    <Form
      onSubmit={() => note.mutate({ buildId, text })}
      className="flex flex-wrap items-end justify-end gap-2 p-3"
    >
      <TextArea
        hideLabel
        label={t.note}
        placeholder={t.noteHint}
        rows={2}
        className="flex-1 basis-64"
        maxLength={LIMITS.agentComment}
        value={text}
        onChange={(typed) => update({ text: typed })}
      />
      <Button type="submit" disabled={!text.trim()} busy={note.isPending}>
        {t.addNote}
      </Button>
    </Form>
  );
}
