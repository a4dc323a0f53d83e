import type { Outputs } from "@jarvis/api";
import { Pencil, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Choice } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { Input, Select, TextArea } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { toast } from "@/components/toast";
import { TypeSelect } from "@/features/debate/type-select";
import { useCompany } from "@/lib/company";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

type Topic = Outputs["autoPoster"]["get"]["topics"][number];

const DAILY_LIMITS = Array.from({ length: LIMITS.autoPostsDaily }, (_, i) => String(i + 1));

export function AutoPosterSection(): ReactNode {
  const t = useMessages(messages);
  const language = useLocale();
  const { panelSize } = useCompany().settings;
  const query = trpc.autoPoster.get.useQuery();
  const configure = trpc.autoPoster.configure.useMutation();
  const sent = configure.isPending ? configure.variables : undefined;
  return (
    <Section id="auto-poster" title={t.autoPoster}>
      <Loaded query={query}>
        {({ on, dailyLimit, postedToday, next, topics }) => (
          <div className="divide-y card *:p-4">
            <div className="flex flex-wrap items-start gap-x-8 gap-y-3">
              <div className="min-w-0 flex-1 basis-72">
                <Choice
                  className="font-medium"
                  checked={sent?.on ?? on}
                  onChange={(checked) => configure.mutate({ on: checked, language })}
                >
                  {t.on}
                </Choice>
                <p className="mt-0.5 pl-6 text-xs text-muted">{t.onHint(2 * panelSize + 1)}</p>
                {on && (
                  <p className="mt-2 pl-6 text-[13px]">
                    {t.today(postedToday, dailyLimit)} {next ? t.next(next) : t.dry}
                  </p>
                )}
              </div>
              <Select
                label={t.dailyLimit}
                value={sent?.dailyLimit ?? dailyLimit}
                options={DAILY_LIMITS.map((n) => [n, n])}
                onChange={(n) => configure.mutate({ dailyLimit: Number(n) })}
              />
            </div>
            <Pool topics={topics} />
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Pool({ topics }: { topics: Topic[] }): ReactNode {
  const t = useMessages(messages);
  const language = useLocale();
  const [editing, setEditing] = useState<Topic | "new" | null>(null);
  const addStarters = trpc.autoPoster.addStarterTopics.useMutation();
  const save = trpc.autoPoster.saveTopic.useMutation();
  const remove = trpc.autoPoster.removeTopic.useMutation();
  const removeWithUndo = ({ id, ...topic }: Topic): void =>
    remove.mutate(
      { id },
      {
        onSuccess: () =>
          void toast(t.removed, { action: { label: t.undo, onClick: () => save.mutate(topic) } }),
      },
    );
  return (
    <div>
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="mr-auto text-[13px] font-medium">{t.pool}</h3>
        {topics.length === 0 && (
          <Button
            look="quiet"
            small
            busy={addStarters.isPending}
            onClick={() => addStarters.mutate({ language })}
          >
            {t.addStarters}
          </Button>
        )}
        <Button small icon={Plus} onClick={() => setEditing("new")}>
          {t.addTopic}
        </Button>
      </div>
      {topics.length === 0 && <p className="mt-1 text-[13px] text-muted">{t.emptyPool}</p>}
      <ol className="text-[13px] not-empty:mt-2">
        {topics.map((topic) => (
          <li key={topic.id} className="flex items-center">
            <span className="mr-auto py-1">{topic.title}</span>
            <Button
              look="quiet"
              small
              icon={Pencil}
              aria-label={t.edit(topic.title)}
              onClick={() => setEditing(topic)}
            />
            <Button
              look="quiet"
              small
              icon={X}
              aria-label={t.remove(topic.title)}
              onClick={() => removeWithUndo(topic)}
            />
          </li>
        ))}
      </ol>
      {editing && (
        <TopicDialog topic={editing === "new" ? undefined : editing} onClose={() => setEditing(null)} />
      )}
    </div>
  );
}

function TopicDialog({ topic, onClose }: { topic?: Topic; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const [draft, update, finish] = useDraft(
    `topic:${topic?.id ?? ""}`,
    {
      title: "",
      content: "",
      type: "discussion",
      ...topic,
    },
    onClose,
  );
  const save = trpc.autoPoster.saveTopic.useMutation({ onSuccess: finish });
  return (
    <ActionDialog
      title={topic ? t.editTopic : t.addTopic}
      action={useMessages(common).save}
      busy={save.isPending}
      onAction={() => save.mutate(draft)}
      onCancel={finish}
      onClose={onClose}
    >
      <Input
        label={t.title}
        required
        maxLength={LIMITS.title}
        value={draft.title}
        onChange={(title) => update({ title })}
      />
      <TextArea
        label={t.content}
        rows={4}
        maxLength={LIMITS.taskDetail}
        value={draft.content}
        onChange={(content) => update({ content })}
      />
      <TypeSelect value={draft.type} onChange={(type) => update({ type })} />
    </ActionDialog>
  );
}
