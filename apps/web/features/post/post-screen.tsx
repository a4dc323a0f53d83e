"use client";

import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { PageTitle } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { Time } from "@/components/time";
import { PostLabels, StageBadge } from "@/features/debate/badges";
import { NotFound } from "@/features/shell/dead-ends";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { useUrlFilter } from "@/lib/use-url-filter";
import { Controls, Holdups } from "./controls";
import { messages } from "./messages";
import { Outcome } from "./outcome";
import { Evidence, Panel } from "./panel";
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
  const [round, setRound] = useUrlFilter("round");
  const latest = post.debates.at(-1);
  const debate = post.debates.find((candidate) => String(candidate.round) === round) ?? latest;
  const ticking =
    latest && !["closed", "waiting"].includes(latest.stage) && !latest.pausedAt && !latest.concluding;

  return (
    <article className="flex flex-col gap-4">
      <PageTitle>{post.title}</PageTitle>
      <header>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Link href="/" className="-ml-1 inline-flex h-8 items-center text-[13px] text-muted hover:text-ink">
            <ChevronLeft size={14} />
            {t.board}
          </Link>
          {latest && debate === latest && <Controls post={post} debate={latest} />}
        </div>
        <h1 className="mt-1 text-xl font-semibold tracking-tight">{post.title}</h1>
        <div className="mt-2 flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
          {latest && <StageBadge debate={latest} />}
          <PostLabels post={post} />
          {ticking && (
            <span>
              {t.closes} <Time at={latest.closesAt} />
            </span>
          )}
        </div>
      </header>

      {debate && post.debates.length > 1 && (
        <Tabs
          label={t.rounds}
          value={String(debate.round)}
          onChange={(value) => setRound(value === String(latest?.round) ? "" : value)}
          options={post.debates.map(({ round: n }) => [String(n), t.round(n)])}
        />
      )}
      {debate && (debate === latest ? <Holdups post={post} debate={debate} /> : <Notice>{t.earlier}</Notice>)}

      {debate && debate.seats.length > 0 ? (
        <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_18.5rem]">
          <Outcome post={post} debate={debate} />
          <aside className="flex min-w-0 flex-col gap-5 lg:row-span-2">
            <Panel post={post} debate={debate} />
            <Evidence debate={debate} />
          </aside>
          <Thread post={post} debate={debate} />
        </div>
      ) : (
        <Thread post={post} debate={debate} />
      )}
    </article>
  );
}
