import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Form, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Comment } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

export function draftName(postId: string, parentId: string = ""): string {
  return `comment:${postId}:${parentId}`;
}

interface Props {
  postId: string;
  parent?: Comment;
  hint: string;
  onClose?: () => void;
}

export function CommentForm({ postId, parent, hint, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const send = trpc.board.comment.useMutation();
  return (
    <Editor
      draft={draftName(postId, parent?.id)}
      label={parent ? t.replyTo(parent.authorName) : t.addComment}
      action={parent ? t.reply : t.comment}
      hint={hint}
      busy={send.isPending}
      onSend={(content, onSuccess) => send.mutate({ postId, content, parentId: parent?.id }, { onSuccess })}
      onClose={onClose}
    />
  );
}

export function EditCommentForm({ comment, onClose }: { comment: Comment; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const edit = trpc.board.editComment.useMutation();
  return (
    <Editor
      draft={`edit:${comment.id}`}
      start={comment.content}
      label={t.editComment}
      action={useMessages(common).save}
      hint=""
      busy={edit.isPending}
      onSend={(content, onSuccess) => edit.mutate({ commentId: comment.id, content }, { onSuccess })}
      onClose={onClose}
    />
  );
}

interface EditorProps extends Pick<Props, "hint" | "onClose"> {
  /** The name under which the text survives a reload. */
  draft: string;
  start?: string;
  label: string;
  action: string;
  busy: boolean;
  onSend: (content: string, onSuccess: () => void) => void;
}

function Editor({ draft, start = "", label, action, hint, busy, onSend, onClose }: EditorProps): ReactNode {
  const t = useMessages(messages);
  const { cancel } = useMessages(common);
  const [{ content }, update, finish] = useDraft(draft, { content: start }, onClose);
  // Counted as the server counts.
  const { length } = Array.from(content.trim());
  const [tooShort, tooLong] = [length < LIMITS.ownerCommentMin, length > LIMITS.ownerComment];

  return (
    <Form onSubmit={() => onSend(content, finish)} className="flex flex-col gap-2">
      <TextArea
        label={label}
        placeholder={label}
        hideLabel
        rows={start ? 4 : 2}
        autoFocus={onClose !== undefined}
        value={content}
        onChange={(text) => update({ content: text })}
      />
      <div className="flex flex-wrap items-center justify-end gap-2 text-xs text-muted">
        <span className="flex-1 basis-28">{hint}</span>
        {length > 0 && tooShort && t.atLeast(LIMITS.ownerCommentMin)}
        <span className={clsx("tabular-nums", tooLong && "text-bad")}>
          {length} / {LIMITS.ownerComment}
        </span>
        {onClose && (
          <Button look="quiet" small onClick={finish}>
            {cancel}
          </Button>
        )}
        <Button type="submit" look="primary" small busy={busy} disabled={tooShort || tooLong}>
          {action}
        </Button>
      </div>
    </Form>
  );
}
