import { MessagesSquare, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Section } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { Hits } from "@/features/search/hits";
import { useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { FeedRow } from "./feed-row";
import { clearFilters, Filters, useFilter } from "./filters";
import { messages } from "./messages";

const TYPING_MS = 150;

export function Feed({ onCompose }: { onCompose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { filter, query: typed, count } = useFilter();
  const query = useSettled(typed.trim(), TYPING_MS);
  const feed = trpc.board.feed.useInfiniteQuery({ ...filter, limit: 30 }, { ...PAGED, enabled: !query });
  const loadSample = trpc.board.loadSample.useMutation();
  const isBare = count === 0 && !typed && feed.data?.pages[0]?.items.length === 0;

  const empty =
    count > 0 ? (
      <Empty icon={SearchX} title={t.noMatch} text={t.noMatchText}>
        <Button onClick={clearFilters}>{t.showEverything}</Button>
      </Empty>
    ) : (
      <Empty icon={MessagesSquare} title={t.empty} text={t.emptyText}>
        <Button look="primary" onClick={onCompose}>
          {t.firstPost}
        </Button>
        <Button busy={loadSample.isPending} onClick={() => loadSample.mutate()}>
          {t.loadSample}
        </Button>
      </Empty>
    );
  return (
    <Section title={t.feed}>
      {!isBare && <Filters />}
      {query ? (
        <Hits search={{ ...filter, query }} />
      ) : (
        <Paged query={feed} empty={empty}>
          {(posts) => (
            <ul className="divide-y overflow-hidden card">
              {posts.map((post) => (
                <FeedRow key={post.id} post={post} />
              ))}
            </ul>
          )}
        </Paged>
      )}
    </Section>
  );
}
