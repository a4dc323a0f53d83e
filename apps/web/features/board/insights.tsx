// The column beside the feed.
import { ThumbsUp } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Columns } from "@/components/bars";
import { Figures } from "@/components/figures";
import { onDemand } from "@/components/on-demand";
import { LinkList, Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { VerdictBadge } from "@/features/debate/badges";
import { calendarDate, compact } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

const Avatar = onDemand(
  async () => (await import("@/components/avatar")).Avatar,
  () => <span className="size-4.5" />,
);

export function Stats(): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const query = trpc.board.stats.useQuery();
  const linked = (href: string, text: string): ReactNode => (
    <Link href={href} prefetch={false} className="hover:underline">
      {text}
    </Link>
  );
  return (
    <Section title={t.stats}>
      <Loaded query={query}>
        {({ days, worked, failed, posts, comments, ...counts }) => (
          <div className="divide-y card *:p-3">
            <Figures
              className="grid-cols-3"
              figures={[
                ...(["active", "paused", "resolved"] as const).map((status) => ({
                  label: t.statuses[status],
                  value: linked(`/?status=${status}`, compact(counts[status], locale)),
                })),
                { label: t.posts, value: compact(posts, locale) },
                { label: t.comments, value: compact(comments, locale) },
                {
                  label: t.worked,
                  value: linked(
                    "/decisions",
                    worked + failed > 0
                      ? `${compact(worked, locale)}/${compact(worked + failed, locale)}`
                      : "–",
                  ),
                },
              ]}
            />
            <div>
              <h3 className="mb-1.5 text-xs text-muted">{t.postsByDay(days.length)}</h3>
              <Columns
                className="h-8"
                values={days.map((day) => ({
                  label: `${calendarDate(day.day, locale)}: ${day.posts}`,
                  value: day.posts,
                }))}
              />
            </div>
          </div>
        )}
      </Loaded>
    </Section>
  );
}

export function Insights(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.board.insights.useQuery();
  return (
    <Loaded query={query}>
      {({ closing, resolutions, comments }) => (
        <>
          <LinkList
            title={t.deadlines}
            links={closing.map(({ post, closesAt }) => ({
              href: `/posts/${post.id}`,
              title: post.title,
              aside: <Time at={closesAt} />,
            }))}
          />
          <LinkList
            title={t.latestResolutions}
            links={resolutions.map(({ post, summary, ...verdict }) => ({
              href: `/posts/${post.id}`,
              title: post.title,
              aside: <VerdictBadge {...verdict} />,
              detail: summary,
            }))}
          />
          <LinkList
            title={t.bestComments}
            links={comments.map(({ id, post, author, authorName, text, bestVotes }) => ({
              href: `/posts/${post.id}?comment=${id}`,
              title: (
                <span className="flex items-center gap-1.5">
                  <Avatar id={author} name={authorName} size={18} />
                  {authorName}
                </span>
              ),
              aside: (
                <span className="flex items-center gap-1">
                  <ThumbsUp size={12} /> {bestVotes}
                </span>
              ),
              detail: `“${text}” · ${post.title}`,
            }))}
          />
        </>
      )}
    </Loaded>
  );
}
