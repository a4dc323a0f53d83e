import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ActionDialog } from "@/components/dialog";
import { PanelSizeSelect } from "@/features/debate/panel-size-select";
import { TypeSelect } from "@/features/debate/type-select";
import { ResearchChoice } from "@/features/research/research-choice";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./composer-messages";
import { type PostDraft, PostFields, splitTags } from "./post-fields";

const EMPTY: PostDraft = { title: "", content: "", priority: "medium", tags: "", asProposal: false };

export default function Composer({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const { hasModel, panelSize } = useCompany().settings;
  const [draft, update, clear] = useDraft("post", {
    ...EMPTY,
    type: "discussion",
    panelSize,
    research: false,
  });
  const create = trpc.board.create.useMutation({
    onSuccess({ id }) {
      clear();
      router.push(`/posts/${id}`);
    },
  });

  return (
    <ActionDialog
      wide
      title={t.newPost}
      action={t.post}
      busy={create.isPending || create.isSuccess}
      onAction={() =>
        create.mutate({ ...draft, tags: splitTags(draft.tags), research: hasModel && draft.research })
      }
      onClose={onClose}
    >
      <PostFields draft={draft} update={update} note={hasModel ? undefined : t.byChecklist}>
        <TypeSelect value={draft.type} onChange={(type) => update({ type })} />
        <PanelSizeSelect value={draft.panelSize} onChange={(size) => update({ panelSize: size })} />
      </PostFields>
      {hasModel && <ResearchChoice checked={draft.research} onChange={(research) => update({ research })} />}
    </ActionDialog>
  );
}
