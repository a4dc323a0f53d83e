import { ArrowUp, Square } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/button";
import { FieldError, Form, TextArea } from "@/components/form";
import { Loaded } from "@/components/states";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { PAGED, SHOWS_ERRORS, trpc } from "@/lib/trpc";
import type { RoomId } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { ChatEntry } from "./chat-entry";
import { messages } from "./messages";
import { Note } from "./parts";

const PAGE = 20;

/** Without `lead`, only what has been said. */
export function Chat({ room, lead }: { room: RoomId; lead?: { name: string } }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.office.chat.useInfiniteQuery({ room, limit: PAGE }, PAGED);
  const said = query.data?.pages.flatMap(({ items }) => items).reverse() ?? [];
  return (
    <>
      <Loaded query={query}>
        {() =>
          said.length === 0 ? (
            lead && <Note>{t.noMessages(lead.name)}</Note>
          ) : (
            // A reversed column stays at its end as the text grows, unless the reader has scrolled away.
            <div
              role="log"
              aria-label={t.history}
              tabIndex={0}
              className="relative -mx-1 flex max-h-[50dvh] flex-col-reverse overflow-y-auto px-1"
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
      {lead && (
        <Composer
          room={room}
          label={t.askLabel(lead.name)}
          answering={said.find(({ status }) => status === "streaming")?.id}
        />
      )}
    </>
  );
}

function Composer({
  room,
  label,
  answering,
}: {
  room: RoomId;
  label: string;
  answering?: string;
}): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const box = useRef<HTMLTextAreaElement>(null);
  const [{ text }, update, finish] = useDraft(`chat:${room}`, { text: "" });
  const ask = trpc.office.ask.useMutation({ ...SHOWS_ERRORS, onSuccess: finish });
  const stop = trpc.office.stop.useMutation();
  const send = (): void => {
    box.current?.focus();
    if (text.trim() && !answering && !ask.isPending) ask.mutate({ room, text });
  };
  return (
    <Form onSubmit={send} className="flex flex-col gap-1.5">
      <div className="flex items-end gap-1.5">
        <TextArea
          ref={box}
          hideLabel
          label={label}
          placeholder={label}
          rows={2}
          autoFocus={matchMedia("(pointer: fine)").matches}
          maxLength={LIMITS.chatMessage}
          className="flex-1 text-[13px] *:resize-none"
          value={text}
          onChange={(typed) => update({ text: typed })}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.stopPropagation();
            send();
          }}
        />
        {answering ? (
          <Button
            key="stop"
            icon={Square}
            aria-label={t.stop}
            title={t.stop}
            busy={stop.isPending}
            onClick={() => (box.current?.focus(), stop.mutate({ id: answering }))}
          />
        ) : (
          <Button
            type="submit"
            look="primary"
            icon={ArrowUp}
            aria-label={t.send}
            title={t.send}
            busy={ask.isPending}
            disabled={!text.trim()}
          />
        )}
      </div>
      <FieldError>{ask.error ? errorText(ask.error, locale) : undefined}</FieldError>
    </Form>
  );
}
