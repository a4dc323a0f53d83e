import { keepPreviousData } from "@tanstack/react-query";
import { MessageCircleQuestion, SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Marked } from "@/components/marked";
import { Page } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { useAsk } from "./ask";
import { messages } from "./messages";
import { PrivateBadge } from "./parts";
import { wikiPath } from "./paths";

export function WikiHits({ query, tag }: { query: string; tag: string }): ReactNode {
  const t = useMessages(messages);
  const ask = useAsk();
  const hits = trpc.wiki.search.useInfiniteQuery(
    { query: useSettled(query, 150), tag },
    { ...PAGED, placeholderData: keepPreviousData },
  );
  const action = query && (
    <Button icon={MessageCircleQuestion} busy={ask.isPending} onClick={() => ask.mutate({ question: query })}>
      {t.askThis}
    </Button>
  );
  return (
    <Page wide="full" title={tag ? `#${tag}` : t.results} action={action}>
      <Paged query={hits} empty={<Empty icon={SearchX} title={t.noHits} text={t.noHitsText} />}>
        {(items) => (
          <ul
            aria-label={t.results}
            aria-busy={hits.isPlaceholderData}
            className="divide-y overflow-hidden card"
          >
            {items.map((hit) => (
              <li key={hit.path}>
                <Link
                  href={wikiPath(hit.path)}
                  prefetch={false}
                  className="block px-4 py-3 -outline-offset-2 hover:bg-raised/50"
                >
                  <div className="flex flex-wrap items-center gap-x-2">
                    <h2 className="font-medium">
                      <Marked>{hit.markedTitle}</Marked>
                    </h2>
                    {hit.private && <PrivateBadge />}
                    <span className="text-xs text-muted">{hit.path}</span>
                  </div>
                  <p className="mt-0.5 text-[13px] text-muted">
                    <Marked>{hit.snippet}</Marked>
                  </p>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}
