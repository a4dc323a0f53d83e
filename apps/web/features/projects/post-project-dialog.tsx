import { type ReactNode, useState } from "react";
import { ActionDialog } from "@/components/dialog";
import { Select } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Post, Project } from "@/lib/types";
import { messages } from "./messages";

export function PostProjectDialog({
  post,
  projects,
  onClose,
}: {
  post: Post;
  projects: Project[];
  onClose: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const { save } = useMessages(common);
  const [chosen, setChosen] = useState(projects.find(({ id }) => id === post.projectId)?.id ?? "");
  const set = trpc.projects.setForPost.useMutation({ onSuccess: onClose });
  const fallback = projects.find(({ isDefault }) => isDefault);
  return (
    <ActionDialog
      title={t.forPost}
      action={save}
      busy={set.isPending}
      onAction={() => set.mutate({ postId: post.id, projectId: chosen || null })}
      onClose={onClose}
    >
      <Select
        label={t.project}
        hint={t.forPostHint}
        value={chosen}
        onChange={setChosen}
        options={[
          ["", fallback ? t.theDefault(fallback.name) : t.none],
          ...projects.map(({ id, name }) => [id, name] as const),
        ]}
      />
    </ActionDialog>
  );
}
