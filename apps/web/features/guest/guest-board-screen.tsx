"use client";

import { Eye } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { SampleBadge } from "@/components/badge";
import { PageTitle, Section } from "@/components/page";
import { Empty } from "@/components/states";
import { VerdictBadge } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { GuestFrame } from "./guest-frame";
import { messages } from "./messages";
import { Byline, Masked } from "./parts";

export function GuestBoardScreen(): ReactNode {
  const t = useMessages(messages);
  return (
    <GuestFrame>
      {({ discussions, insights }) => (
        <>
          <PageTitle>{t.discussions}</PageTitle>
          <div>
            <h1 className="text-xl font-semibold tracking-tight">{t.discussions}</h1>
            <p className="mt-1 text-[13px] text-muted">{t.about}</p>
          </div>
          {discussions.length === 0 ? (
            <Empty icon={Eye} title={t.empty} text={t.emptyText} />
          ) : (
            <ul className="divide-y overflow-hidden card">
              {discussions.map((discussion) => (
                <li key={discussion.id}>
                  <Link
                    href={`/guest/${discussion.id}`}
                    prefetch={false}
                    className="block px-4 py-3 -outline-offset-2 hover:bg-raised/50"
                  >
                    <h2 className="font-medium">
                      <Masked>{discussion.title}</Masked>
                    </h2>
                    <p className="mt-0.5 line-clamp-2 text-[13px] text-muted">
                      <Masked>{discussion.text}</Masked>
                    </p>
                    <Byline discussion={discussion} />
                  </Link>
                </li>
              ))}
            </ul>
          )}
          {insights.length > 0 && (
            <Section title={t.insights}>
              <ul className="divide-y card *:px-4 *:py-3">
                {insights.map((insight, i) => (
                  <li key={i}>
                    <h3 className="flex items-start justify-between gap-3 font-medium">
                      <span className="min-w-0">
                        <Masked>{insight.title}</Masked> {insight.sample && <SampleBadge />}
                      </span>
                      <VerdictBadge {...insight} />
                    </h3>
                    <p className="mt-0.5 text-[13px] text-muted">
                      <Masked>{insight.summary}</Masked>
                    </p>
                  </li>
                ))}
              </ul>
            </Section>
          )}
        </>
      )}
    </GuestFrame>
  );
}
