// One comment, with all that the owner can do to it.
import { Ellipsis, Pencil, Reply, ThumbsDown, ThumbsUp, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Toggle } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Menu, MenuItem } from "@/components/menu";
import { useTyping } from "@/features/live/typing";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Comment, Post } from "@/lib/types";
import { hasDraft } from "@/lib/use-draft";
import { useUrlFilter } from "@/lib/use-url-filter";
import { CommentForm, draftName, EditCommentForm } from "./comment-form";
import { CommentBody, CommentHeading, TypingMessage } from "./message";
import { messages } from "./messages";
import { Reactions } from "./reactions";
import { SummariseButton, Summary } from "./summary";

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

export function CommentItem({ post, comment }: { post: Post; comment: Comment }): ReactNode {
  const t = useMessages(messages);
  const { edit, remove } = useMessages(common);
  const { agent, settings } = useCompany();
  const [linked] = useUrlFilter("comment");
  const [mode, setMode] = useState<"reply" | "edit" | "delete" | null>(() =>
    hasDraft(draftName(post.id, comment.id)) ? "reply" : null,
  );
  const close = (): void => setMode(null);
  const answered = post.comments.some(({ kind, parentId }) => kind === "reply" && parentId === comment.id);
  const typing = useTyping(`post:${post.id}`).filter(({ parentId }) => parentId === comment.id && !answered);
  if (comment.deletedAt) return <p className="text-[13px] text-muted italic">{t.deleted}</p>;

  const target = { postId: post.id, commentId: comment.id };
  const summary = { post, target, summary: comment.summary };
  const imported = post.debates.some(
    ({ id, startedBy }) => id === comment.debateId && startedBy === "import",
  );
  const author = agent(comment.author);
  const hint = !author
    ? ""
    : author.firedAt
      ? t.hasLeft(comment.authorName)
      : settings.hasModel
        ? t.willAnswer(comment.authorName)
        : t.wontAnswer;
  const menu = ["comment", "reply", "conclusion"].includes(comment.kind) && (
    <Menu
      trigger={
        <Button look="quiet" small icon={Ellipsis} aria-label={t.commentActions} className="-my-1 ml-auto" />
      }
    >
      {comment.author === "owner" && comment.kind === "comment" && (
        <MenuItem onSelect={() => setMode("edit")}>
          <Pencil size={14} />
          {edit}
        </MenuItem>
      )}
      <MenuItem onSelect={() => setMode("delete")}>
        <Trash2 size={14} />
        {remove}
      </MenuItem>
    </Menu>
  );

  return (
    <article
      ref={linked === comment.id ? scrollTo : undefined}
      className={linked === comment.id ? "rounded-sm bg-accent/6 ring-8 ring-accent/6" : undefined}
    >
      <CommentHeading comment={comment} imported={imported} action={menu}>
        <Summary {...summary} />
        {mode === "edit" ? (
          <EditCommentForm comment={comment} onClose={close} />
        ) : (
          <CommentBody comment={comment} />
        )}
        <div className="-mb-1 -ml-2 flex flex-wrap items-center gap-x-0.5">
          <Votes comment={comment} />
          <Reactions target={target} reactions={comment.reactions} />
          <Button
            look="quiet"
            small
            icon={Reply}
            aria-label={t.replyTo(comment.authorName)}
            onClick={() => setMode("reply")}
          >
            {t.reply}
          </Button>
          {comment.content.length >= LIMITS.summaryFrom && !comment.findings && (
            <SummariseButton {...summary} />
          )}
        </div>
        {typing.map((mark) => (
          <TypingMessage key={mark.key} typing={mark} />
        ))}
        <TroubleNotice jobs={post.troubledJobs.filter(({ payload }) => payload.commentId === comment.id)} />
        {mode === "reply" && <CommentForm postId={post.id} parent={comment} hint={hint} onClose={close} />}
      </CommentHeading>
      {mode === "delete" && <DeleteDialog commentId={comment.id} onClose={close} />}
    </article>
  );
}

function Votes({ comment: { id, votes, votable, authorName } }: { comment: Comment }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const vote = trpc.scoring.vote.useMutation();
  return (["best", "worst"] as const).map((kind) => {
    const cast = votes.filter((candidate) => candidate.kind === kind);
    const mine = cast.some(({ voter }) => voter === "owner");
    const voters = cast.map(({ voter, reason }) => [nameOf(voter), reason].filter(Boolean).join(": "));
    return (
      (votable || cast.length > 0) && (
        <Toggle
          key={kind}
          pressed={mine}
          icon={kind === "best" ? ThumbsUp : ThumbsDown}
          disabled={!votable}
          aria-label={t.voteFor[kind](authorName, cast.length)}
          title={[...voters, ...(votable ? [t.voteHint] : [])].join("\n")}
          onClick={() => vote.mutate({ commentId: id, kind: mine ? null : kind })}
        >
          {t.votes[kind]} {cast.length > 0 && cast.length}
        </Toggle>
      )
    );
  });
}

function DeleteDialog({ commentId, onClose }: { commentId: string; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const remove = trpc.board.deleteComment.useMutation({ onSuccess: onClose });
  return (
    <ActionDialog
      title={t.deleteComment}
      action={useMessages(common).remove}
      busy={remove.isPending}
      onAction={() => remove.mutate({ commentId })}
      onClose={onClose}
    >
      <p className="text-muted">{t.deleteCommentText}</p>
    </ActionDialog>
  );
}
