import type { Outputs } from "@jarvis/api";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Input, TextArea } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Table } from "@/components/table";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";
import { AgentLink, Brier, useRecordColumns } from "./scores";
import { words } from "./words";

type Generation = Outputs["agents"]["generations"][number];

function useTitle(): (generation: Generation) => string {
  const t = useMessages(messages);
  return ({ number, name }) => `${number}. ${name || t.founders}`;
}

export function Generations(): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const titleOf = useTitle();
  const recordColumns = useRecordColumns();
  const query = trpc.agents.generations.useQuery();
  const [starting, setStarting] = useState(false);
  return (
    <Loaded query={query}>
      {(generations) => (
        <>
          <Section
            title={t.generations}
            note={t.generationsNote}
            action={
              <Button small icon={Plus} onClick={() => setStarting(true)}>
                {t.newGeneration}
              </Button>
            }
          >
            <Table<Generation>
              label={t.generations}
              rows={generations}
              keyOf={titleOf}
              columns={[
                { title: t.generation, className: "text-left font-medium", cell: titleOf },
                { title: t.decided, cell: ({ decided }) => decided },
                {
                  title: t.worked,
                  cell: ({ worked, failed }) => (worked + failed > 0 ? w.of(worked, worked + failed) : "–"),
                },
                ...recordColumns,
                { title: t.yourVotes, cell: ({ ownerBest, ownerWorst }) => t.votes(ownerBest, ownerWorst) },
                { title: w.points, cell: ({ points }) => points },
              ]}
            />
          </Section>
          {generations.map((generation, i) => (
            <Details key={generation.number} generation={generation} previous={generations[i + 1]} />
          ))}
          {starting && <StartDialog onClose={() => setStarting(false)} />}
        </>
      )}
    </Loaded>
  );
}

function Details({ generation, previous }: { generation: Generation; previous?: Generation }): ReactNode {
  const t = useMessages(messages);
  const titleOf = useTitle();
  const [opened, setOpened] = useState(false);
  const { number, notes, startedAt, endedAt, members } = generation;
  const span = (
    <span className="text-xs text-muted">
      <Time at={startedAt} /> – {endedAt ? <Time at={endedAt} /> : t.now}
    </span>
  );
  return (
    <Section title={titleOf(generation)} action={span}>
      <div className="divide-y card text-[13px] *:px-4 *:py-3">
        {notes && <p className="whitespace-pre-wrap">{notes}</p>}
        {previous && <Changes title={t.comparedWith(titleOf(previous))} during={previous} />}
        {!endedAt && <Changes title={t.sinceStart} during={generation} />}
        <details onToggle={(event) => setOpened(event.currentTarget.open)}>
          <summary className="text-muted">{t.snapshot(members)}</summary>
          {opened && <Snapshot number={number} />}
        </details>
      </div>
    </Section>
  );
}

/** The changes made during one generation are what sets the next apart from it. */
function Changes({
  title,
  during: { hired, fired, edited },
}: {
  title: string;
  during: Generation;
}): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const changes = [
    ...hired.map((change) => ({ ...change, badge: <Badge tone="good">{t.hired}</Badge> })),
    ...fired.map((change) => ({ ...change, badge: <Badge tone="bad">{w.fired}</Badge> })),
    ...edited.map((agentId) => ({ agentId, reason: null, badge: <Badge>{t.edited}</Badge> })),
  ];
  return (
    <div>
      <h3 className="mb-1.5 text-xs text-muted">{title}</h3>
      {changes.length === 0 && <p>{t.unchanged}</p>}
      <ul className="flex flex-col gap-2">
        {changes.map(({ agentId, badge, reason }, i) => (
          <li key={i} className="flex flex-wrap items-center gap-x-2">
            <AgentLink id={agentId}>{badge}</AgentLink>
            {reason && <q className="text-muted">{reason}</q>}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Snapshot({ number }: { number: number }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const query = trpc.agents.snapshot.useQuery({ number });
  return (
    <div className="mt-3">
      <Loaded query={query}>
        {(members) => (
          <Table
            label={t.snapshot(members.length)}
            rows={members}
            keyOf={({ agentId }) => agentId}
            columns={[
              { title: t.name, className: "text-left", cell: ({ persona }) => persona.name },
              { title: t.tier, className: "text-left", cell: ({ tier }) => w.tiers[tier] },
              { title: w.points, cell: ({ points }) => points },
              { title: w.brier, cell: (member) => <Brier {...member} /> },
              {
                title: t.brief,
                className: "min-w-96 text-left whitespace-normal text-muted",
                cell: ({ version, persona }) => `${t.version(version)}: ${persona.brief}`,
              },
            ]}
          />
        )}
      </Loaded>
    </div>
  );
}

function StartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const [draft, update, finish] = useDraft("generation", { name: "", notes: "" }, onClose);
  const start = trpc.agents.startGeneration.useMutation({ onSuccess: finish });
  return (
    <ActionDialog
      title={t.newGeneration}
      action={t.start}
      busy={start.isPending}
      onAction={() => start.mutate(draft)}
      onClose={onClose}
    >
      <p className="text-muted">{t.snapshotNote}</p>
      <Input
        label={t.name}
        required
        maxLength={LIMITS.name}
        value={draft.name}
        onChange={(name) => update({ name })}
      />
      <TextArea
        label={t.notes}
        rows={3}
        maxLength={LIMITS.note}
        value={draft.notes}
        onChange={(notes) => update({ notes })}
      />
    </ActionDialog>
  );
}
