"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { BackLink, PageTitle, WithAside } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { Deadline, PostLabels, StageBadge } from "@/features/debate/badges";
import { SharingHold } from "@/features/memory/sharing-hold";
import { messages as reportMessages } from "@/features/reports/messages";
import { ReportBody } from "@/features/reports/report-body";
import { ResearchSection } from "@/features/research/research-section";
import { NotFound } from "@/features/shell/dead-ends";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { setUrlFilters, useUrlFilter } from "@/lib/use-url-filter";
import { Controls, Holdups } from "./controls";
import { messages } from "./messages";
import { Outcome } from "./outcome";
import { Evidence, Panel } from "./panel";
import { PostMenu } from "./post-menu";
import { Related } from "./related";
import { Thread } from "./thread";

export function PostScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const post = trpc.board.get.useQuery({ id });
  if (errorCode(post.error) === "NOT_FOUND") return <NotFound />;
  return (
    <div className="mx-auto max-w-6xl">
      <Loaded query={post}>{(data) => <PostPage post={data} />}</Loaded>
    </div>
  );
}

function PostPage({ post }: { post: Post }): ReactNode {
  const t = useMessages(messages);
  const { reports } = useMessages(reportMessages);
  const isReport = post.type === "report";
  const [round] = useUrlFilter("round");
  const latest = post.debates.at(-1);
  const [linked] = useUrlFilter("comment");
  const linkedRound = roundShowing(post, linked);
  const debate =
    post.debates.find((candidate) =>
      round ? String(candidate.round) === round : candidate.id === linkedRound,
    ) ?? latest;

  return (
    <article className="flex flex-col gap-4">
      <PageTitle>{post.title}</PageTitle>
      <header>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <BackLink href={isReport ? "/reports" : "/"}>{isReport ? reports : t.board}</BackLink>
          {latest && debate === latest ? <Controls post={post} debate={latest} /> : <PostMenu post={post} />}
        </div>
        <h1 className="mt-2 text-xl font-semibold tracking-tight">{post.title}</h1>
        <div className="mt-2 flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
          {latest && <StageBadge debate={latest} />}
          <PostLabels post={post} />
          {latest?.mode === "model" && post.sharing === "none" && <SharingHold brief />}
          {latest && <Deadline debate={latest} />}
        </div>
      </header>

      {debate && post.debates.length > 1 && (
        <Tabs
          label={t.rounds}
          value={String(debate.round)}
          onChange={(value) =>
            setUrlFilters({ round: value === String(latest?.round) ? "" : value, comment: "" })
          }
          options={post.debates.map(({ round: n }) => [String(n), t.round(n)])}
        />
      )}
      {debate && (debate === latest ? <Holdups post={post} debate={debate} /> : <Notice>{t.earlier}</Notice>)}

      {debate && debate.seats.length > 0 ? (
        <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_18.5rem]">
          <Outcome post={post} debate={debate} />
          <aside className="flex min-w-0 flex-col gap-5 max-lg:contents lg:row-span-2">
            <Panel post={post} debate={debate} />
            {debate.research && <ResearchSection debate={debate} />}
            <Evidence debate={debate} />
            <div className="flex min-w-0 flex-col gap-5 empty:hidden max-lg:order-last">
              <Related postId={post.id} />
            </div>
          </aside>
          <Thread post={post} debate={debate} />
        </div>
      ) : isReport ? (
        <ReportBody post={post} />
      ) : (
        <WithAside aside={<Related postId={post.id} />}>
          {debate?.resolution && <Outcome post={post} debate={debate} />}
          <Thread post={post} debate={debate} />
        </WithAside>
      )}
    </article>
  );
}

/** A reply shows under its parent, so in the round where its thread began. */
function roundShowing({ comments }: Post, commentId: string): string | null | undefined {
  // A reply is always stored after its parent, so one pass backwards climbs the whole thread.
  let found: Post["comments"][number] | undefined;
  for (const comment of comments.toReversed())
    if (comment.id === (found ? found.parentId : commentId)) found = comment;
  return found?.debateId;
}
