import type { Outputs } from "@jarvis/api";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Form, Input } from "@/components/form";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { TroubleText } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import type { Profile } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { DeleteDialog, EditDialog, EntryRow } from "./entry-row";
import { type Entry, FilePath, FROM_DISK, type Shelf } from "./files";
import { messages } from "./messages";

const SHOWN = { first: 6, more: 100 };

export function MemorySection({ profile: { id: agentId, firedAt } }: { profile: Profile }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.memory.get.useQuery({ agentId }, FROM_DISK);
  return (
    <Section id="memory" title={t.memory} note={t.note}>
      <Loaded query={query}>
        {({ shelves, canConsolidate, consolidation }) => (
          <div className="divide-y card *:p-4">
            {!firedAt && <TellForm key={agentId} agentId={agentId} />}
            {shelves.map((shelf) => (
              <ShelfList key={shelf.shelf} agentId={agentId} shelf={shelf}>
                {shelf.shelf === "notes" && canConsolidate && (
                  <Consolidation agentId={agentId} job={consolidation} />
                )}
              </ShelfList>
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function TellForm({ agentId }: { agentId: string }): ReactNode {
  const t = useMessages(messages);
  const [{ text }, update, finish] = useDraft(`tell:${agentId}`, { text: "" });
  const { memory } = trpc.useUtils();
  // Without waiting for the event, which comes only once the file has taken the note.
  const tell = trpc.memory.tell.useMutation({ onSuccess: () => (finish(), memory.get.invalidate()) });
  return (
    <Form onSubmit={() => tell.mutate({ agentId, text })}>
      <Input
        label={t.tellLabel}
        placeholder={t.tellExample}
        required
        autoComplete="off"
        maxLength={LIMITS.memory}
        value={text}
        onChange={(typed) => update({ text: typed })}
        beside={
          <Button type="submit" busy={tell.isPending} className="min-h-9">
            {t.tell}
          </Button>
        }
      />
    </Form>
  );
}

function ShelfList({
  agentId,
  shelf,
  children,
}: {
  agentId: string;
  shelf: Shelf;
  children: ReactNode;
}): ReactNode {
  const t = useMessages(messages);
  const [shown, setShown] = useState(SHOWN.first);
  // Kept here, so that what is being typed outlives its row if the file changes meanwhile.
  const [asked, setAsked] = useState<{ to: "edit" | "delete"; entry: Entry } | null>(null);
  const { entries, bytes, shelf: name } = shelf;
  const Asking = asked?.to === "edit" ? EditDialog : DeleteDialog;
  return (
    <div role="group" aria-label={t.shelves[name]} className="flex flex-col gap-2">
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="text-[13px] font-medium">{t.shelves[name]}</h3>
        {name === "long-term" && (
          <p className="text-xs text-muted tabular-nums">{t.bytes(bytes, LIMITS.longTermBytes)}</p>
        )}
      </div>
      {entries.length === 0 ? (
        !shelf.unreadable && <p className="text-[13px] text-muted">{t.empty[name]}</p>
      ) : (
        <ul className="divide-y">
          {entries.slice(0, shown).map((entry, i) => (
            // By place: pinning changes an entry's id, and must not take the focus from its button.
            <EntryRow
              key={i}
              agentId={agentId}
              shelf={name}
              entry={entry}
              onAsk={(to) => setAsked({ to, entry })}
            />
          ))}
        </ul>
      )}
      {entries.length > shown && (
        <Button look="quiet" small onClick={() => setShown(shown + SHOWN.more)}>
          {t.showMore(Math.min(entries.length - shown, SHOWN.more))}
        </Button>
      )}
      {children}
      <FilePath {...shelf} />
      {asked && <Asking agentId={agentId} shelf={name} entry={asked.entry} onClose={() => setAsked(null)} />}
    </div>
  );
}

function Consolidation({
  agentId,
  job,
}: {
  agentId: string;
  job: Outputs["memory"]["get"]["consolidation"];
}): ReactNode {
  const t = useMessages(messages);
  const consolidate = trpc.memory.consolidate.useMutation();
  const button = (
    <Button
      small
      busy={consolidate.isPending || job?.state === "running"}
      onClick={() => consolidate.mutate({ agentId })}
    >
      {t.consolidate}
    </Button>
  );
  if (job?.problem && job.state !== "running") {
    return (
      <Notice tone={job.state === "failed" ? "bad" : "warn"} action={button}>
        <TroubleText {...job.problem} state={job.state} dueAt={job.dueAt} />
      </Notice>
    );
  }
  return (
    <div className="flex items-center gap-3 text-xs text-muted *:first:text-ink">
      {button}
      {job?.state === "pending" && (
        <p>
          {t.due} <Time at={job.dueAt} />
        </p>
      )}
    </div>
  );
}
