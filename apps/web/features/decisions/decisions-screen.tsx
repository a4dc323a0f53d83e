"use client";

import { Scale } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge, SampleBadge } from "@/components/badge";
import { buttonClass } from "@/components/button";
import { Page } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { Time } from "@/components/time";
import { ChecklistBadge, OutsideBadge, VerdictBadge } from "@/features/debate/badges";
import { messages as debateMessages } from "@/features/debate/messages";
import { useCompany } from "@/lib/company";
import { calendarDate } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { PAGED, trpc } from "@/lib/trpc";
import type { Decision } from "@/lib/types";
import { useUrlFilter } from "@/lib/use-url-filter";
import { messages } from "./messages";
import { CheckBackButton, OutcomeBadge, OutcomeNote } from "./outcome";

export function DecisionsScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setOutcome] = useUrlFilter("outcome");
  const outcome = (["waiting", ...keysOf(t.outcomes)] as const).find((known) => known === asked);
  const query = trpc.decisions.log.useInfiniteQuery({ outcome, limit: 30 }, PAGED);
  const counts = query.data?.pages[0]?.counts;
  const tabs = keysOf(t.outcomes).map(
    (value) => [value, `${t.outcomes[value]} ${counts?.[value] || ""}`.trim()] as const,
  );

  return (
    <Page
      title={t.decisions}
      action={
        <Tabs<string>
          label={t.outcome}
          value={outcome ?? ""}
          onChange={setOutcome}
          options={[["", t.all], ["waiting", t.waiting], ...tabs]}
        />
      }
    >
      <Paged
        query={query}
        empty={
          <Empty
            icon={Scale}
            title={outcome ? t.noMatch : t.empty}
            text={outcome ? t.noMatchText : t.emptyText}
          >
            <Link href="/" className={buttonClass()}>
              {t.toBoard}
            </Link>
          </Empty>
        }
      >
        {(decisions) => (
          <ol className="divide-y card">
            {decisions.map((decision) => (
              <Row key={decision.debateId} decision={decision} />
            ))}
          </ol>
        )}
      </Paged>
    </Page>
  );
}

function Row({ decision }: { decision: Decision }): ReactNode {
  const t = useMessages(messages);
  const { dissents } = useMessages(debateMessages);
  const locale = useLocale();
  const { nameOf } = useCompany();
  const { post, round, verdict, summary, finalAt, dissent, rightDissent, askOn, due, superseded } = decision;
  return (
    <li className="flex gap-x-6 gap-y-2 px-4 py-3 max-sm:flex-col">
      <div className="flex min-w-0 flex-1 flex-col gap-1 text-[13px]">
        <h2 className="text-sm font-medium">
          <Link
            href={`/posts/${post.id}${superseded ? `?round=${round}` : ""}`}
            prefetch={false}
            className="hover:underline"
          >
            {post.title}
          </Link>
        </h2>
        <p className="text-muted">{summary}</p>
        <OutcomeNote decision={decision} />
        <div className="mt-0.5 flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs text-muted">
          {verdict ? (
            <VerdictBadge {...decision} />
          ) : decision.fromOutside ? (
            <OutsideBadge />
          ) : (
            <ChecklistBadge />
          )}
          {post.sample && <SampleBadge />}
          {superseded && <Badge>{t.superseded}</Badge>}
          {finalAt && <Time at={finalAt} />}
          {rightDissent.length > 0 ? (
            <span className="text-good">{t.wasRight(rightDissent.map(nameOf).join(", "))}</span>
          ) : (
            dissent.length > 0 && (
              <span title={dissent.map(nameOf).join(", ")}>{dissents(dissent.length)}</span>
            )
          )}
        </div>
      </div>
      <div className="flex shrink-0 items-center gap-2 max-sm:*:last:ml-auto sm:flex-col sm:items-end">
        <OutcomeBadge {...decision} />
        {askOn && (
          <Badge tone={due ? "warn" : "neutral"}>
            {due ? t.due : t.checkOn(calendarDate(askOn, locale))}
          </Badge>
        )}
        <CheckBackButton decision={decision} due={due} />
      </div>
    </li>
  );
}
