"use client";

import type { Outputs } from "@jarvis/api";
import { ChartColumn, Plus } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Page, WithAside } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { Time } from "@/components/time";
import { OutsideBadge } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { PAGED, trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { MakeDialog } from "./make-dialog";
import { useAmounts } from "./measures";
import { messages } from "./messages";
import { ScheduleSection } from "./schedule-section";

export function ReportsScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setKind] = useUrlFilter("kind");
  const kind = keysOf(t.kinds).find((known) => known === asked);
  const query = trpc.reports.list.useInfiniteQuery({ kind, limit: 20 }, PAGED);
  const [making, setMaking] = useState(false);
  const action = (
    <Button look="primary" icon={Plus} onClick={() => setMaking(true)}>
      {t.make}
    </Button>
  );
  return (
    <Page wide title={t.reports} action={action}>
      <WithAside aside={<ScheduleSection />}>
        <div className="flex flex-col gap-3">
          <Tabs<string>
            label={t.kind}
            value={kind ?? ""}
            onChange={setKind}
            options={[["", t.all], ...Object.entries(t.kinds)]}
          />
          <Paged query={query} empty={<Empty icon={ChartColumn} title={t.empty} text={t.emptyText} />}>
            {(posts) => (
              <ol aria-label={t.reports} className="divide-y overflow-hidden card">
                {posts.map((post) => (
                  <Row key={post.id} {...post} />
                ))}
              </ol>
            )}
          </Paged>
        </div>
      </WithAside>
      {making && <MakeDialog kind={kind ?? "daily"} onClose={() => setMaking(false)} />}
    </Page>
  );
}

function Row({ id, title, createdAt, report }: Outputs["reports"]["list"]["items"][number]): ReactNode {
  const t = useMessages(messages);
  const { total } = useAmounts();
  return (
    <li>
      <Link
        href={`/posts/${id}`}
        prefetch={false}
        className="flex flex-col gap-1 px-4 py-3 text-xs text-muted -outline-offset-2 hover:bg-raised/50"
      >
        <div className="flex items-baseline justify-between gap-3">
          <h2 className="text-sm font-medium text-ink">{title}</h2>
          <Time at={createdAt} />
        </div>
        {report?.narrative && <p className="line-clamp-2 text-[13px]">{report.narrative}</p>}
        <p className="flex flex-wrap gap-x-4 gap-y-0.5">
          {report ? (
            keysOf(report.figures).map((measure) => (
              <span key={measure}>
                {t.measures[measure]}{" "}
                <span className="font-medium text-ink tabular-nums">
                  {total(measure, report.figures[measure])}
                </span>
              </span>
            ))
          ) : (
            <OutsideBadge />
          )}
        </p>
      </Link>
    </li>
  );
}
