import { Reply } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Markdown } from "@/components/markdown/markdown";
import { Section } from "@/components/page";
import { useTyping } from "@/features/live/typing";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import type { Comment, Debate, Post } from "@/lib/types";
import { hasDraft } from "@/lib/use-draft";
import { CommentForm, draftName } from "./comment-form";
import { CommentView, Message, TypingMessage } from "./message";
import { messages } from "./messages";

export function Thread({ post, debate }: { post: Post; debate: Debate | undefined }): ReactNode {
  const t = useMessages(messages);
  const { checklist } = useMessages(common);
  const typing = useTyping(post.id).filter((mark) => !mark.parentId);
  const roots = post.comments.filter(
    (c) => !c.parentId && (c.debateId === null || c.debateId === debate?.id),
  );
  const exchanges = (kind: Comment["kind"]): ReactNode[] =>
    roots.filter((c) => c.kind === kind).map((root) => <Exchange key={root.id} post={post} root={root} />);

  const stage = (kind: "opening" | "rebuttal" | "checklist", title: string, note?: string): ReactNode => {
    const speaking = typing.filter(({ agentId }) =>
      debate?.seats.some(
        (seat) => seat.agentId === agentId && kind !== "checklist" && seat[kind] === "pending",
      ),
    );
    const rows = [
      ...exchanges(kind),
      ...speaking.map((mark) => (
        <li key={mark.key}>
          <TypingMessage typing={mark} />
        </li>
      )),
    ];
    return (
      rows.length > 0 && (
        <Section title={title} note={note}>
          <ul className="divide-y card *:p-4">{rows}</ul>
        </Section>
      )
    );
  };

  const latest = debate === post.debates.at(-1);
  const comments = exchanges("comment");
  return (
    <div className="flex min-w-0 flex-col gap-6">
      <Section title={t.thePost}>
        <div className="card p-4">
          <Message author={post.author} name={post.authorName} at={post.createdAt}>
            <Markdown>{post.content || post.title}</Markdown>
          </Message>
        </div>
      </Section>
      {stage("checklist", checklist)}
      {stage("opening", t.openings, t.blind)}
      {stage("rebuttal", t.rebuttals, t.anonymous)}
      {(latest || comments.length > 0) && (
        <Section title={t.comments}>
          <ul className="divide-y card *:p-4">
            {comments}
            {latest && (
              <li>
                <CommentForm
                  postId={post.id}
                  hint={debate && debate.stage !== "closed" ? t.willRewrite : ""}
                />
              </li>
            )}
          </ul>
        </Section>
      )}
    </div>
  );
}

/** A comment with everything that was said in answer to it, in order. */
function Exchange({ post, root }: { post: Post; root: Comment }): ReactNode {
  const t = useMessages(messages);
  const { agent, settings } = useCompany();
  // A reply is always stored after its parent, so one pass finds them all.
  const ids = new Set([root.id]);
  const replies = post.comments.filter(
    ({ id, parentId }) => parentId !== null && ids.has(parentId) && ids.add(id),
  );
  const awaited = (id: string | null | undefined): boolean =>
    ids.has(id ?? "") && !replies.some((reply) => reply.kind === "reply" && reply.parentId === id);
  const typing = useTyping(post.id).filter(({ parentId }) => awaited(parentId));
  const troubled = post.troubledJobs.filter(({ payload }) => awaited(payload.commentId));
  const addressee = [root, ...replies].findLast(({ author }) => author !== "owner") ?? root;
  const [replying, setReplying] = useState(() => hasDraft(draftName(post.id, addressee.id)));
  const hint = !agent(addressee.author)
    ? ""
    : settings.hasModel
      ? t.willAnswer(addressee.authorName)
      : t.wontAnswer;

  const replyButton = !replying && (
    <Button
      look="quiet"
      small
      icon={Reply}
      aria-label={t.replyTo(addressee.authorName)}
      className="-my-1 ml-auto"
      onClick={() => setReplying(true)}
    >
      {t.reply}
    </Button>
  );
  return (
    <li>
      <CommentView comment={root} action={replyButton} />
      {(replies.length > 0 || replying) && (
        <div className="mt-3 ml-3.5 flex flex-col gap-3 border-l pl-3 sm:pl-6">
          {replies.map((reply) => (
            <CommentView key={reply.id} comment={reply} />
          ))}
          {typing.map((mark) => (
            <TypingMessage key={mark.key} typing={mark} />
          ))}
          <TroubleNotice jobs={troubled} />
          {replying && (
            <CommentForm postId={post.id} parent={addressee} hint={hint} onClose={() => setReplying(false)} />
          )}
        </div>
      )}
    </li>
  );
}
