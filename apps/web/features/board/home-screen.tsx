"use client";

import { MessagesSquare, Plus } from "lucide-react";
import Link from "next/link";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Page, Section } from "@/components/page";
import { Empty, Loaded, LoadMore } from "@/components/states";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import { FeedRow } from "./feed-row";
import { messages } from "./messages";
import { NeedsYou } from "./needs-you";

const Composer = lazy(() => import("./composer"));
const RemoveSample = lazy(() => import("./remove-sample"));

export function HomeScreen(): ReactNode {
  const t = useMessages(messages);
  const { hasModel, hasSample } = useCompany().settings;
  const [dialog, setDialog] = useState<"compose" | "removeSample" | null>(null);
  const feed = trpc.board.feed.useInfiniteQuery({ limit: 30 }, PAGED);
  const loadSample = trpc.board.loadSample.useMutation();
  const compose = (): void => setDialog("compose");
  const close = (): void => setDialog(null);

  return (
    <Page
      title={t.board}
      action={
        <Button look="primary" icon={Plus} onClick={compose}>
          {t.newPost}
        </Button>
      }
    >
      <NeedsYou />
      <Section title={t.feed}>
        <Loaded query={feed}>
          {({ pages }) =>
            pages[0]?.items.length ? (
              <ul className="divide-y overflow-hidden card">
                {pages.flatMap(({ items }) => items.map((post) => <FeedRow key={post.id} post={post} />))}
              </ul>
            ) : (
              <Empty icon={MessagesSquare} title={t.empty} text={t.emptyText}>
                <Button look="primary" onClick={compose}>
                  {t.firstPost}
                </Button>
                <Button busy={loadSample.isPending} onClick={() => loadSample.mutate()}>
                  {t.loadSample}
                </Button>
              </Empty>
            )
          }
        </Loaded>
        <LoadMore query={feed} />
      </Section>
      <div className="flex flex-col gap-2">
        {hasSample && (
          <Notice
            action={
              <Button small onClick={() => setDialog("removeSample")}>
                {t.removeSample}
              </Button>
            }
          >
            {t.sampleNotice}
          </Notice>
        )}
        {!hasModel && (
          <Notice
            action={
              <Link href="/settings" className={buttonClass("plain", true)}>
                {t.connect}
              </Link>
            }
          >
            {t.noModel}
          </Notice>
        )}
      </div>
      <Suspense>
        {dialog === "compose" && <Composer onClose={close} />}
        {dialog === "removeSample" && <RemoveSample onClose={close} />}
      </Suspense>
    </Page>
  );
}
