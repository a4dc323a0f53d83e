import { useMutation } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { TextArea } from "@/components/form";
import { Section } from "@/components/page";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages as taskMessages } from "../messages";
import { messages } from "./messages";

export function Impact({ task }: { task: Task }): ReactNode {
  const t = useMessages(messages);
  const [editing, setEditing] = useState(false);
  return (
    <Section
      title={t.impact}
      action={
        <Button
          look="quiet"
          small
          icon={Pencil}
          aria-label={t.editImpact}
          title={t.editImpact}
          onClick={() => setEditing(true)}
        />
      }
    >
      <dl className="divide-y card text-[13px]">
        {(["expected", "actual"] as const).map((kind) => (
          <div key={kind} className="px-3 py-2">
            <dt className="text-xs text-muted">{t[kind]}</dt>
            <dd className="whitespace-pre-wrap">
              {task[`${kind}Impact`] || <span className="text-muted">{t.notNoted}</span>}
            </dd>
          </div>
        ))}
      </dl>
      {editing && <ImpactDialog task={task} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function ImpactDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const labels = useMessages(taskMessages);
  const c = useMessages(common);
  const { client, devTasks } = trpc.useUtils();
  const { id } = task;
  // Only what was touched is sent, so that it cannot undo what a script has reported meanwhile.
  const [typed, update, finish] = useDraft<{ expectedImpact?: string; actualImpact?: string }>(
    `impact:${id}`,
    {},
    onClose,
  );
  const save = useMutation({
    async mutationFn({ expectedImpact, actualImpact }: typeof typed) {
      if (expectedImpact !== undefined) await client.devTasks.estimate.mutate({ id, expectedImpact });
      if (actualImpact !== undefined) await client.devTasks.recordImpact.mutate({ id, actualImpact });
      await devTasks.invalidate();
    },
    onSuccess: finish,
  });
  return (
    <ActionDialog
      title={t.editImpact}
      action={c.save}
      busy={save.isPending}
      onAction={() => save.mutate(typed)}
      onCancel={finish}
      onClose={onClose}
    >
      {(["expectedImpact", "actualImpact"] as const).map((field) => (
        <TextArea
          key={field}
          label={labels[field]}
          rows={3}
          maxLength={LIMITS.note}
          value={typed[field] ?? task[field] ?? ""}
          onChange={(text) => update({ [field]: text })}
        />
      ))}
    </ActionDialog>
  );
}
