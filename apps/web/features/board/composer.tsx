import type { PostTypes } from "@jarvis/api";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { Badge } from "@/components/badge";
import { ActionDialog } from "@/components/dialog";
import { Input, Select, TextArea } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Tabs } from "@/components/tabs";
import { PanelSizeSelect } from "@/features/debate/panel-size-select";
import { PrioritySelect } from "@/features/debate/priority-select";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { READ_ONLY, trpc } from "@/lib/trpc";
import type { Debate, Priority } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

/** The types on offer. The type checker keeps their windows equal to the server's. */
const WINDOW_MINUTES = {
  discussion: 30,
  strategy: 1440,
  tech: 240,
  ops: 240,
  risk: 30,
  review: 480,
  inquiry: 60,
} satisfies { [Type in keyof PostTypes]?: PostTypes[Type]["windowMinutes"] };

const PREVIEW_DELAY_MS = 400;

export default function Composer({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { types } = useMessages(common);
  const router = useRouter();
  const { hasModel, panelSize } = useCompany().settings;
  const empty = {
    title: "",
    content: "",
    type: "discussion",
    priority: "medium" as Priority,
    tags: "",
    panelSize,
    asProposal: false,
  };
  const [draft, update, clear] = useDraft("post", empty);
  const [tab, setTab] = useState<"write" | "preview">("write");
  const create = trpc.board.create.useMutation({
    onSuccess({ id }) {
      clear();
      router.push(`/posts/${id}`);
    },
  });
  const submit = (): void =>
    create.mutate({ ...draft, tags: draft.tags.split(/[,;，]|(?:^|\s)#/).filter((tag) => tag.trim()) });

  return (
    <ActionDialog
      wide
      title={t.newPost}
      action={t.post}
      busy={create.isPending || create.isSuccess}
      onAction={submit}
      onClose={onClose}
    >
      <Input
        label={t.title}
        placeholder={t.titleHint}
        required
        maxLength={LIMITS.title}
        value={draft.title}
        onChange={(title) => update({ title })}
      />
      <div className="relative mt-2">
        {tab === "write" ? (
          <TextArea
            label={t.content}
            placeholder={t.contentHint}
            rows={9}
            value={draft.content}
            onChange={(content) => update({ content })}
          />
        ) : (
          <div className="mt-6 min-h-49.5 rounded-md border p-2.5">
            <Markdown>{draft.content}</Markdown>
          </div>
        )}
        <div className="absolute right-0 bottom-[calc(100%-1.2rem)]">
          <Tabs
            label={t.preview}
            value={tab}
            onChange={setTab}
            options={[
              ["write", t.write],
              ["preview", t.preview],
            ]}
          />
        </div>
      </div>
      <div className="grid grid-cols-[1.6fr_1fr] gap-3 sm:grid-cols-[1.5fr_1fr_1.3fr_0.8fr]">
        <Select
          label={t.type}
          value={draft.type}
          onChange={(type) => update({ type })}
          options={keysOf(WINDOW_MINUTES).map((type) => [
            type,
            `${types[type]} · ${t.window(WINDOW_MINUTES[type])}`,
          ])}
        />
        <PrioritySelect value={draft.priority} onChange={(priority) => update({ priority })} />
        <Input
          label={t.tags}
          placeholder={t.tagsHint}
          value={draft.tags}
          onChange={(tags) => update({ tags })}
        />
        <PanelSizeSelect value={draft.panelSize} onChange={(size) => update({ panelSize: size })} />
      </div>
      <div aria-live="polite" className="flex flex-wrap items-center gap-1.5 text-xs text-muted">
        {hasModel ? <Motion {...draft} onChange={(asProposal) => update({ asProposal })} /> : t.byChecklist}
      </div>
    </ActionDialog>
  );
}

interface MotionProps {
  title: string;
  content: string;
  asProposal: boolean;
  onChange: (asProposal: boolean) => void;
}

/** Shows how the server will read the draft, before any call is paid for. */
function Motion({ title, content, asProposal, onChange }: MotionProps): ReactNode {
  const t = useMessages(messages);
  const [options, setOptions] = useState<Debate["options"]>([]);
  const { mutate } = trpc.board.previewOptions.useMutation(READ_ONLY);
  useEffect(() => {
    const timer = setTimeout(() => mutate({ title, content }, { onSuccess: setOptions }), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [title, content, mutate]);

  if (options.length === 0) return t.onProposal;
  return (
    <>
      {asProposal ? t.onProposal : t.onOptions}
      {!asProposal &&
        options.map(({ id, text }) => (
          <Badge key={id} tone="accent">
            {id}. {text}
          </Badge>
        ))}
      <button type="button" className="link" onClick={() => onChange(!asProposal)}>
        {asProposal ? t.useOptions : t.notOptions}
      </button>
    </>
  );
}
