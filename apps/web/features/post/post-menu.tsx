// What the owner can do to the post itself, whether or not it is debated.
import { useMutation } from "@tanstack/react-query";
import {
  Activity,
  ChartBar,
  Download,
  Ellipsis,
  Eye,
  EyeOff,
  FolderGit2,
  Pencil,
  Trash2,
} from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Menu, MenuItem } from "@/components/menu";
import { toast } from "@/components/toast";
import { type PostDraft, PostFields, splitTags } from "@/features/board/post-fields";
import { PollDialog } from "@/features/polls/poll-dialog";
import { messages as projectMessages } from "@/features/projects/messages";
import { PostProjectDialog } from "@/features/projects/post-project-dialog";
import { saveAs } from "@/lib/download";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

/** Its children are the round's own items, which come first. */
export function PostMenu({ post, children }: { post: Post; children?: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const { client } = trpc.useUtils();
  const [dialog, setDialog] = useState<"edit" | "poll" | "project" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  const download = useMutation({
    async mutationFn() {
      const { filename, markdown } = await client.board.export.query({ postId: post.id });
      saveAs(filename, markdown, "text/markdown");
    },
  });
  const projects = trpc.projects.list.useQuery().data ?? [];
  const { forPost } = useMessages(projectMessages);
  const shared = post.sharing !== "none";
  const share = trpc.board.share.useMutation({
    onSuccess(_, sent) {
      const action = { label: t.preview, onClick: () => router.push("/guest") };
      toast.success(sent.shared ? t.nowShared : t.nowPrivate, { action });
    },
  });
  return (
    <>
      <Menu trigger={<Button icon={Ellipsis} aria-label={t.more} busy={download.isPending} />}>
        {children}
        <MenuItem onSelect={() => setDialog("edit")}>
          <Pencil size={14} />
          {t.editPost}
        </MenuItem>
        <MenuItem onSelect={() => setDialog("poll")}>
          <ChartBar size={14} />
          {t.addPoll}
        </MenuItem>
        {projects.length > 0 && !post.sample && (
          <MenuItem onSelect={() => setDialog("project")}>
            <FolderGit2 size={14} />
            {forPost}
          </MenuItem>
        )}
        {post.debates.length > 0 && (
          <MenuItem onSelect={() => share.mutate({ postId: post.id, shared: !shared })}>
            {shared ? <EyeOff size={14} /> : <Eye size={14} />}
            {shared ? t.unshare : t.share}
          </MenuItem>
        )}
        <MenuItem onSelect={() => download.mutate()}>
          <Download size={14} />
          {t.export}
        </MenuItem>
        <MenuItem asChild>
          <Link href={`/activity?subject=post:${post.id}`}>
            <Activity size={14} />
            {t.history}
          </Link>
        </MenuItem>
        <MenuItem onSelect={() => setDialog("delete")}>
          <Trash2 size={14} />
          {t.deletePost}
        </MenuItem>
      </Menu>
      {dialog === "edit" && <EditDialog post={post} onClose={close} />}
      {dialog === "poll" && <PollDialog postId={post.id} onClose={close} />}
      {dialog === "project" && <PostProjectDialog post={post} projects={projects} onClose={close} />}
      {dialog === "delete" && <DeleteDialog post={post} onClose={close} />}
    </>
  );
}

interface Props {
  post: Post;
  onClose: () => void;
}

function EditDialog({ post, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { save } = useMessages(common);
  const [{ title, content, priority, tags, asProposal, editedAt }] = useState(post);
  const start: PostDraft = { title, content, priority, tags: tags.join(", "), asProposal };
  const [draft, update, finish] = useDraft(`post:${post.id}:${editedAt ?? ""}`, start, onClose);
  const edit = trpc.board.edit.useMutation({ onSuccess: finish });
  // Untouched tags are not sent: one that a script gave a comma would be split in two.
  const submit = (): void =>
    edit.mutate({
      ...draft,
      postId: post.id,
      editedAt,
      tags: draft.tags === start.tags ? undefined : splitTags(draft.tags),
    });
  const debate = post.debates.at(-1);
  const note = !debate
    ? ""
    : debate.stage === "waiting"
      ? undefined
      : debate.stage === "closed"
        ? t.editClosed
        : t.editRunning;
  return (
    <ActionDialog
      wide
      title={t.editPost}
      action={save}
      busy={edit.isPending}
      onAction={submit}
      onCancel={finish}
      onClose={onClose}
    >
      <PostFields draft={draft} update={update} note={note} />
    </ActionDialog>
  );
}

function DeleteDialog({ post, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const remove = trpc.board.delete.useMutation({ onSuccess: () => router.replace("/") });
  return (
    <ActionDialog
      title={t.deletePost}
      action={t.deletePost}
      busy={remove.isPending}
      onAction={() => remove.mutate({ postId: post.id })}
      onClose={onClose}
    >
      <p className="text-muted">{t.deletePostText}</p>
    </ActionDialog>
  );
}
