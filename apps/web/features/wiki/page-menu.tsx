import { Ellipsis, Lock, LockOpen, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Menu, MenuItem } from "@/components/menu";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { folderOf } from "./paths";
import type { WikiPage } from "./types";

export function PageMenu({ page: { path } }: { page: WikiPage }): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const [trashing, setTrashing] = useState(false);
  const marked = trpc.wiki.tree.useQuery().data?.marked ?? [];
  const mark = trpc.wiki.markFolder.useMutation();
  const trash = trpc.wiki.trash.useMutation({
    onSuccess({ file }) {
      toast.success(t.trashed(file));
      router.replace("/wiki");
    },
  });
  const folders = path.split("/").map((_, i, names) => folderOf(names.slice(0, i + 1).join("/")));
  return (
    <>
      <Menu trigger={<Button icon={Ellipsis} aria-label={t.actions} busy={mark.isPending} />}>
        {folders.filter(Boolean).map((folder) => (
          <MenuItem
            key={folder}
            onSelect={() => mark.mutate({ path: folder, private: !marked.includes(folder) })}
          >
            {marked.includes(folder) ? <LockOpen size={14} /> : <Lock size={14} />}
            {(marked.includes(folder) ? t.unmark : t.mark)(folder)}
          </MenuItem>
        ))}
        <MenuItem onSelect={() => setTrashing(true)}>
          <Trash2 size={14} />
          {t.trash}
        </MenuItem>
      </Menu>
      {trashing && (
        <ActionDialog
          title={t.trash}
          action={t.trash}
          busy={trash.isPending}
          onAction={() => trash.mutate({ path })}
          onClose={() => setTrashing(false)}
        >
          <p className="text-muted">{t.trashText(path)}</p>
        </ActionDialog>
      )}
    </>
  );
}
