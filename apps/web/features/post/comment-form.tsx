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
  const { cancel } = useMessages(common);
  const [{ content }, update, clear] = useDraft(draftName(postId, parent?.id), { content: "" });
  const finish = (): void => {
    clear();
    onClose?.();
  };
  const send = trpc.board.comment.useMutation({ onSuccess: finish });
  const label = parent ? t.replyTo(parent.authorName) : t.addComment;

  return (
    <Form
      onSubmit={() => send.mutate({ postId, content, parentId: parent?.id })}
      className="flex flex-col gap-2"
    >
      <TextArea
        label={label}
        placeholder={label}
        hideLabel
        required
        rows={2}
        minLength={LIMITS.ownerCommentMin}
        autoFocus={parent !== undefined}
        value={content}
        onChange={(text) => update({ content: text })}
      />
      <div className="flex flex-wrap items-center justify-end gap-2 text-xs text-muted">
        <span className="mr-auto">{hint}</span>
        {content && (
          <span className={clsx("tabular-nums", content.length > LIMITS.ownerComment && "text-bad")}>
            {content.length} / {LIMITS.ownerComment}
          </span>
        )}
        {onClose && (
          <Button look="quiet" small onClick={finish}>
            {cancel}
          </Button>
        )}
        <Button type="submit" look="primary" small busy={send.isPending}>
          {parent ? t.reply : t.comment}
        </Button>
      </div>
    </Form>
  );
}
