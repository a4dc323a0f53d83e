import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { Button } from "./button";
import { Notice } from "./notice";

export interface Query<T> {
  data: T | undefined;
  error: unknown;
  refetch: () => Promise<unknown>;
}

/** A query's loading state, its error, or its data. Data that is already there stays beside a later error. */
export function Loaded<T>({
  query,
  children,
}: {
  query: Query<T>;
  children: (data: T) => ReactNode;
}): ReactNode {
  const t = useMessages(common);
  const locale = useLocale();
  return (
    <>
      {query.error !== null && (
        <div className="mb-3">
          <Notice
            tone="bad"
            action={
              <Button small onClick={() => void query.refetch()}>
                {t.retry}
              </Button>
            }
          >
            <strong className="font-medium">{t.couldNotLoad}.</strong> {errorText(query.error, locale)}
          </Notice>
        </div>
      )}
      {query.data !== undefined ? children(query.data) : query.error === null && <Loading />}
    </>
  );
}

export function Loading(): ReactNode {
  return (
    <div role="status" aria-label={useMessages(common).loading} className="flex animate-pulse flex-col gap-2">
      <div className="h-12 rounded-lg bg-raised" />
      <div className="h-12 rounded-lg bg-raised opacity-60" />
    </div>
  );
}

export function Empty({
  icon: Icon,
  title,
  text,
  heading: Heading = "h2",
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  /** `h1` where it is all that the page has. */
  heading?: "h1" | "h2";
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col items-center card px-6 py-8 text-center text-balance sm:py-12">
      <span className="mb-3 rounded-full bg-raised p-3 text-muted">
        <Icon size={20} />
      </span>
      <Heading className="font-semibold">{title}</Heading>
      <p className="mt-1 max-w-md text-muted">{text}</p>
      {children && <div className="mt-5 flex flex-wrap justify-center gap-2 max-sm:*:grow">{children}</div>}
    </div>
  );
}

interface PagedProps<T> {
  query: Query<{ pages: { items: T[] }[] }> & {
    hasNextPage: boolean;
    isFetchingNextPage: boolean;
    fetchNextPage: () => Promise<unknown>;
  };
  empty: ReactNode;
  children: (items: T[]) => ReactNode;
}

/** A list that comes a page at a time, with all of its states. */
export function Paged<T>({ query, empty, children }: PagedProps<T>): ReactNode {
  const t = useMessages(common);
  return (
    <div>
      <Loaded query={query}>
        {({ pages }) => (pages[0]?.items.length ? children(pages.flatMap(({ items }) => items)) : empty)}
      </Loaded>
      {query.hasNextPage && (
        <div className="mt-3 text-center">
          <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
            {t.loadMore}
          </Button>
        </div>
      )}
    </div>
  );
}
