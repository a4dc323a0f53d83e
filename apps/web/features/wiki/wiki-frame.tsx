"use client";

import { clsx } from "clsx";
import { ListTree, MessageCircleQuestion } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { UrlSearch, useUrlSearch } from "@/components/url-search";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { WikiHits } from "./hits";
import { messages } from "./messages";
import { NewPageButton } from "./new-page";
import { TagLink } from "./parts";
import { Tree } from "./tree";
import type { WikiTree } from "./types";

const TAGS_AT_FIRST = 20;

/** What stays in place from page to page. A search takes the page's place. */
export function WikiFrame({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const tree = trpc.wiki.tree.useQuery();
  const query = useUrlSearch().trim();
  const [tag] = useUrlFilter("tag");
  const [unfolded, setUnfolded] = useState(false);
  return (
    <div className="mx-auto grid max-w-7xl items-start gap-x-8 gap-y-5 lg:grid-cols-[15rem_minmax(0,1fr)]">
      <div className="flex min-w-0 flex-col gap-2 lg:sticky lg:top-6 lg:max-h-[calc(100dvh-3rem)]">
        <div className="flex items-center gap-1.5 lg:flex-wrap lg:gap-2 lg:*:flex-1">
          <UrlSearch label={t.search} placeholder={t.search} className="min-w-0 flex-1 lg:basis-full!" />
          <Button
            icon={ListTree}
            aria-expanded={unfolded}
            className="lg:hidden"
            onClick={() => setUnfolded(!unfolded)}
          >
            <span className="max-sm:sr-only">{t.pages}</span>
          </Button>
          <Link href="/wiki" className={buttonClass()}>
            <MessageCircleQuestion size={14} />
            <span className="max-sm:sr-only">{t.ask}</span>
          </Link>
          <NewPageButton />
        </div>
        <nav
          aria-label={t.pages}
          className={clsx("flex flex-col gap-4 overflow-y-auto pt-2", !unfolded && "max-lg:hidden")}
          onClick={({ target }) => (target as Element).closest("a") && setUnfolded(false)}
        >
          <Loaded query={tree}>
            {(data) => (
              <>
                <Tree tree={data} />
                <Tags tags={data.tags} />
              </>
            )}
          </Loaded>
        </nav>
      </div>
      <div className="min-w-0">{query || tag ? <WikiHits query={query} tag={tag} /> : children}</div>
    </div>
  );
}

function Tags({ tags }: Pick<WikiTree, "tags">): ReactNode {
  const t = useMessages(messages);
  const [all, setAll] = useState(false);
  if (tags.length === 0) return null;
  return (
    <Section title={t.tags}>
      <div className="flex flex-wrap items-center gap-1.5">
        {(all ? tags : tags.slice(0, TAGS_AT_FIRST)).map(({ tag, pages }) => (
          <TagLink key={tag} tag={tag} pages={pages} />
        ))}
        {!all && tags.length > TAGS_AT_FIRST && (
          <Button look="quiet" small onClick={() => setAll(true)}>
            {t.more(tags.length - TAGS_AT_FIRST)}
          </Button>
        )}
      </div>
    </Section>
  );
}
