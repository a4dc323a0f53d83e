import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Markdown } from "@/components/markdown/markdown";
import { Section } from "@/components/page";
import { useTyping } from "@/features/live/typing";
import { Polls } from "@/features/polls/polls";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import type { Comment, Debate, Post } from "@/lib/types";
import { CommentForm } from "./comment-form";
import { CommentItem } from "./comment-item";
import { Message, TypingMessage } from "./message";
import { messages } from "./messages";
import { Reactions } from "./reactions";
import { SummariseButton, Summary } from "./summary";

interface Props {
  post: Post;
  debate: Debate | undefined;
  /** In place of the post's text. */
  body?: ReactNode;
}

export function Thread({ post, debate, body }: Props): ReactNode {
  const t = useMessages(messages);
  const { checklist } = useMessages(common);
  const typing = useTyping(`post:${post.id}`).filter((mark) => !mark.parentId);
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
  const summary = { post, target: { postId: post.id }, summary: post.summary };
  const comments = roots
    .filter((root) => isAmongComments(root, post, debate))
    .map((root) => <Exchange key={root.id} post={post} root={root} />);
  return (
    <div className="flex min-w-0 flex-col gap-6">
      <Section title={t.thePost}>
        <div className="card p-4">
          <Message author={post.author} name={post.authorName} at={post.createdAt} editedAt={post.editedAt}>
            {body ?? <Markdown>{post.content || post.title}</Markdown>}
            <div className="-mb-1 -ml-2 flex flex-wrap items-center gap-x-0.5">
              <Reactions target={summary.target} reactions={post.reactions} />
              <SummariseButton {...summary} />
            </div>
            <Summary {...summary} />
          </Message>
        </div>
      </Section>
      <Polls post={post} />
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
                  hint={
                    debate && debate.stage !== "closed" && !debate.resolution?.fromOutside
                      ? t.willRewrite
                      : ""
                  }
                />
              </li>
            )}
          </ul>
        </Section>
      )}
    </div>
  );
}

/** The resolution that stands is shown above the thread. One that it replaced, or that has replies, is shown in it. */
function isAmongComments({ id, kind, content }: Comment, post: Post, debate: Debate | undefined): boolean {
  if (kind !== "resolution" && kind !== "conclusion") return kind === "comment";
  const consensus = debate?.resolution?.consensus;
  const stands = kind === "resolution" ? !consensus : content === consensus;
  return !stands || post.comments.some(({ parentId }) => parentId === id);
}

/** Deeper replies line up with their parent, so that a long exchange keeps its width. */
const MAX_INDENT = 3;

/** A comment, with the replies to it and to them. */
function Exchange({ post, root }: { post: Post; root: Comment }): ReactNode {
  const rows: { comment: Comment; depth: number }[] = [];
  const waiting = [{ comment: root, depth: 0 }];
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    rows.push(row);
    const { comment, depth } = row;
    const replies = post.comments.filter(({ parentId }) => parentId === comment.id);
    waiting.push(...replies.map((reply) => ({ comment: reply, depth: depth + 1 })).reverse());
  }
  return (
    <li>
      {rows.map(({ comment, depth }) => (
        <div key={comment.id} className="flex">
          {Array.from({ length: Math.min(depth, MAX_INDENT) }, (_, level) => (
            <span key={level} className="mr-2 ml-1.5 shrink-0 border-l sm:mr-5 sm:ml-3.5" />
          ))}
          <div className={clsx("min-w-0 flex-1", depth > 0 && "pt-3")}>
            <CommentItem post={post} comment={comment} />
          </div>
        </div>
      ))}
    </li>
  );
}
