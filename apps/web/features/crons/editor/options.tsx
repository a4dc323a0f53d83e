// What most jobs leave as it is, folded away. A part that is in use starts open.
import { X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/button";
import { Fold } from "@/components/fold";
import { AS_CODE, Input, Select, TextArea } from "@/components/form";
import { Pairs } from "@/components/pairs";
import { words as agentWords } from "@/features/agents/words";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import type { Defined } from "../with-cron";
import { words } from "../words";
import { type Draft, type Editing, takesBody } from "./draft";
import { messages } from "./messages";
import { PeriodInput } from "./period-input";

export function Options({ job, ...editing }: Editing & { job: Defined | undefined }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { teams } = useMessages(agentWords);
  const { kind, draft, update, errors } = editing;
  const secrets = <JobPairs {...editing} field="secrets" stored={job?.definition.secrets} />;
  const hasSecrets = draft.secrets.length > 0;
  return (
    <div className="divide-y card">
      {kind === "shell" && (
        <Fold {...t.folds.shell} startsOpen={hasSecrets || draft.folder !== "" || draft.env.length > 0}>
          <Input
            {...AS_CODE}
            label={t.folder}
            hint={t.folderHint}
            placeholder="~"
            value={draft.folder}
            error={errors.folder}
            onChange={(folder) => update({ folder })}
          />
          <JobPairs {...editing} field="env" />
          {secrets}
        </Fold>
      )}
      {kind === "http" && (
        <Fold {...t.folds.http} startsOpen={hasSecrets || draft.body !== "" || draft.headers.length > 0}>
          <JobPairs {...editing} field="headers" />
          {takesBody(draft) && (
            <TextArea
              {...AS_CODE}
              label={t.body}
              rows={4}
              maxLength={LIMITS.command}
              value={draft.body}
              error={errors.body}
              onChange={(body) => update({ body })}
            />
          )}
          {secrets}
        </Fold>
      )}
      {kind !== "ping" && <Policy {...editing} ownId={job?.cron.id} />}
      <Fold {...t.folds.about} startsOpen={draft.team !== null || draft.description !== ""}>
        <Select
          label={w.team}
          value={draft.team ?? ""}
          options={[["", w.noTeam], ...Object.entries(teams)]}
          onChange={(team) => update({ team: (team || null) as Draft["team"] })}
        />
        <TextArea
          label={t.description}
          rows={2}
          maxLength={LIMITS.note}
          value={draft.description}
          error={errors.description}
          onChange={(description) => update({ description })}
        />
      </Fold>
    </div>
  );
}

function Policy({ ownId, draft, update, errors }: Editing & { ownId: string | undefined }): ReactNode {
  const t = useMessages(messages);
  const others = (trpc.crons.list.useQuery().data ?? [])
    .filter(({ id, sample }) => id !== ownId && !sample)
    .sort((a, b) => a.name.localeCompare(b.name));
  const { dependsOn } = draft;
  const addable = others.filter(({ id }) => !dependsOn.includes(id));
  return (
    <>
      <Fold {...t.folds.failure} startsOpen={Number(draft.retries) > 0}>
        <div className="grid gap-3 sm:grid-cols-3">
          <PeriodInput
            label={t.timeout}
            hint={t.timeoutHint}
            min={1}
            max={LIMITS.timeoutSec}
            value={draft.timeoutSec}
            error={errors.timeoutSec}
            onChange={(timeoutSec) => update({ timeoutSec })}
          />
          <Input
            label={t.retries}
            hint={t.retriesHint}
            type="number"
            min={0}
            max={LIMITS.retries}
            value={draft.retries}
            error={errors.retries}
            onChange={(retries) => update({ retries })}
          />
          <PeriodInput
            label={t.backoff}
            hint={t.backoffHint}
            min={1}
            max={LIMITS.backoffSec}
            value={draft.backoffSec}
            error={errors.backoffSec}
            onChange={(backoffSec) => update({ backoffSec })}
          />
        </div>
      </Fold>
      <Fold
        {...t.folds.order}
        startsOpen={dependsOn.length > 0 || draft.overlap !== "skip" || draft.missed !== "once"}
      >
        <div className="flex flex-col gap-2">
          <Select
            label={t.dependsOn}
            hint={t.dependsOnHint}
            error={errors.dependsOn}
            disabled={dependsOn.length >= LIMITS.dependencies}
            value=""
            options={[["", t.addDependency], ...addable.map(({ id, name }) => [id, name] as const)]}
            onChange={(id) => update({ dependsOn: [...dependsOn, id] })}
          />
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {dependsOn.map((id) => {
              const name = others.find((other) => other.id === id)?.name ?? id;
              return (
                <Button
                  key={id}
                  small
                  className="max-w-full"
                  aria-label={t.removeDependency(name)}
                  onClick={() => update({ dependsOn: dependsOn.filter((other) => other !== id) })}
                >
                  <span className="truncate">{name}</span>
                  <X size={12} className="shrink-0" />
                </Button>
              );
            })}
          </div>
        </div>
        <div className="grid gap-3 sm:grid-cols-2">
          <Select
            label={t.overlap}
            hint={t.overlapHint}
            value={draft.overlap}
            options={Object.entries(t.overlaps)}
            onChange={(overlap) => update({ overlap: overlap as Draft["overlap"] })}
          />
          <Select
            label={t.missed}
            hint={t.missedHint}
            value={draft.missed}
            options={Object.entries(t.misseds)}
            onChange={(missed) => update({ missed: missed as Draft["missed"] })}
          />
        </div>
      </Fold>
    </>
  );
}

function JobPairs({
  field,
  stored,
  draft,
  update,
  errors,
}: Editing &
  Pick<ComponentProps<typeof Pairs>, "stored"> & { field: "env" | "headers" | "secrets" }): ReactNode {
  const texts = useMessages(messages).pairs[field];
  return (
    <Pairs
      {...{ field, texts, stored, errors }}
      pairs={draft[field]}
      onChange={(pairs) => update({ [field]: pairs })}
    />
  );
}
