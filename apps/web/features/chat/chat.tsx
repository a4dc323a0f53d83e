import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import type { RoomId } from "@/lib/types";
import { ChatEntry } from "./chat-entry";
import { Composer } from "./composer";
import { messages } from "./messages";

const PAGE = 20;

interface Props {
  room: RoomId;
  /** Of the box to ask in. Without one, it shows only what has been said. */
  label?: string;
  /** Shown until something has been said, as are the suggestions. */
  empty?: ReactNode;
  suggestions?: string[];
  /** It takes the height that its column has left. */
  fills?: boolean;
}

export function Chat({ room, label, empty, suggestions, fills }: Props): ReactNode {
  const t = useMessages(messages);
  const query = trpc.office.chat.useInfiniteQuery({ room, limit: PAGE }, PAGED);
  const said = query.data?.pages.flatMap(({ items }) => items).reverse() ?? [];
  return (
    <>
      <div className={clsx("flex min-h-0 flex-col empty:hidden", fills && "flex-1")}>
        <Loaded query={query}>
          {() =>
            said.length === 0 ? (
              empty
            ) : (
              // A reversed column stays at its end as the text grows, unless the reader has scrolled away.
              <div
                // A new question brings the reader back to the end.
                key={said.findLast(({ role }) => role === "user")?.id}
                role="log"
                aria-label={t.history}
                tabIndex={0}
                className={clsx(
                  "relative -mx-1 flex flex-col-reverse overflow-y-auto px-1",
                  fills ? "overscroll-contain" : "max-h-[50dvh]",
                )}
              >
                <div className="flex flex-col gap-3">
                  {query.hasNextPage && (
                    <Button
                      look="quiet"
                      small
                      busy={query.isFetchingNextPage}
                      onClick={() => void query.fetchNextPage()}
                    >
                      {t.earlier}
                    </Button>
                  )}
                  {said.map((message) => (
                    <ChatEntry key={message.id} message={message} />
                  ))}
                </div>
              </div>
            )
          }
        </Loaded>
      </div>
      {label && (
        <Composer
          room={room}
          label={label}
          answering={said.find(({ status }) => status === "streaming")?.id}
          suggestions={query.data && said.length === 0 ? suggestions : undefined}
        />
      )}
    </>
  );
}
