// What the editor shows for a new post and for an edit alike.
import { Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Badge } from "@/components/badge";
import { Input, TextArea } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Tabs } from "@/components/tabs";
import { PrioritySelect } from "@/features/debate/priority-select";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { READ_ONLY, trpc } from "@/lib/trpc";
import type { Debate, Priority } from "@/lib/types";
import { messages } from "./composer-messages";

export interface PostDraft {
  title: string;
  content: string;
  priority: Priority;
  /** As typed. */
  tags: string;
  asProposal: boolean;
}

export function splitTags(typed: string): string[] {
  return typed
    .split(/[,;，]|(?:^|\s)#/)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

interface Props {
  draft: PostDraft;
  update: (change: Partial<PostDraft>) => void;
  /** Said in place of the motion, where no panel is going to be given one. */
  note?: string;
  /** More fields, for the row with the priority. */
  children?: ReactNode;
}

export function PostFields({ draft, update, note, children }: Props): ReactNode {
  const t = useMessages(messages);
  const [tab, setTab] = useState<"write" | "preview">("write");
  const { options, tags } = usePreview(draft);
  const chosen = splitTags(draft.tags);
  const suggested = tags.filter(
    (tag) => chosen.length < LIMITS.tags && !chosen.some((taken) => taken.toLowerCase() === tag),
  );
  return (
    <>
      <Input
        label={t.title}
        placeholder={t.titleHint}
        required
        maxLength={LIMITS.title}
        value={draft.title}
        onChange={(title) => update({ title })}
      />
      <div className="relative mt-2 pointer-coarse:mt-4">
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
      <div className="flex flex-wrap gap-3 *:grow *:basis-32">
        {children}
        <PrioritySelect value={draft.priority} onChange={(priority) => update({ priority })} />
        <Input
          label={t.tags}
          placeholder={t.tagsHint}
          value={draft.tags}
          onChange={(typed) => update({ tags: typed })}
        />
      </div>
      <div className="flex min-h-6 flex-wrap items-center gap-1.5 text-xs text-muted">
        {suggested.length > 0 && t.suggested}
        {suggested.map((tag) => (
          <button
            key={tag}
            type="button"
            aria-label={t.addTag(tag)}
            onClick={() => update({ tags: [...chosen, tag].join(", ") })}
            className="flex h-6 items-center gap-0.5 rounded-full border px-2 hover:bg-raised hover:text-ink pointer-coarse:h-8"
          >
            <Plus size={11} />
            {tag}
          </button>
        ))}
      </div>
      <div aria-live="polite" className="flex flex-wrap items-center gap-1.5 text-xs text-muted">
        {note ?? (
          <Motion
            options={options}
            asProposal={draft.asProposal}
            onChange={(asProposal) => update({ asProposal })}
          />
        )}
      </div>
    </>
  );
}

const PREVIEW_DELAY_MS = 400;

/** How the server will read the draft, before any call is paid for. */
function usePreview({ title, content }: PostDraft): { options: Debate["options"]; tags: string[] } {
  const [preview, setPreview] = useState<ReturnType<typeof usePreview>>({ options: [], tags: [] });
  const { mutate } = trpc.board.preview.useMutation(READ_ONLY);
  useEffect(() => {
    const timer = setTimeout(() => mutate({ title, content }, { onSuccess: setPreview }), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [title, content, mutate]);
  return preview;
}

interface MotionProps {
  options: Debate["options"];
  asProposal: boolean;
  onChange: (asProposal: boolean) => void;
}

function Motion({ options, asProposal, onChange }: MotionProps): ReactNode {
  const t = useMessages(messages);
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
