import type { Inputs, Outputs } from "@jarvis/api";
import { keepPreviousData } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Marked } from "@/components/marked";
import { Empty, Paged } from "@/components/states";
import { PostByline } from "@/features/debate/badges";
import { useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import { messages } from "./messages";

type Hit = Outputs["board"]["search"]["items"][number];

export function hitPath({ id, comment }: Hit): string {
  return `/posts/${id}${comment ? `?comment=${comment.id}` : ""}`;
}

export function HitSnippet({ hit: { comment, snippet } }: { hit: Hit }): ReactNode {
  return (
    <>
      {comment && <span className="font-medium">{comment.authorName}: </span>}
      <Marked>{snippet}</Marked>
    </>
  );
}

export function Hits({ search }: { search: Inputs["board"]["search"] }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.board.search.useInfiniteQuery(search, { ...PAGED, placeholderData: keepPreviousData });
  return (
    <Paged query={query} empty={<Empty icon={SearchX} title={t.nothing} text={t.nothingText} />}>
      {(hits) => (
        <ul aria-busy={query.isPlaceholderData} className="divide-y overflow-hidden card">
          {hits.map((hit) => (
            <li key={hit.id}>
              <Link
                href={hitPath(hit)}
                prefetch={false}
                className="block px-4 py-3 -outline-offset-2 hover:bg-raised/50"
              >
                <h3 className="font-medium">
                  <Marked>{hit.markedTitle}</Marked>
                </h3>
                <p className="mt-0.5 text-[13px] text-muted">
                  <HitSnippet hit={hit} />
                </p>
                <PostByline post={hit} />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
