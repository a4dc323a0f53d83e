import { ArrowUp, Square } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/button";
import { FieldError, Form, TextArea } from "@/components/form";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import type { RoomId } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { currentPage } from "./current-page";
import { messages } from "./messages";

interface Props {
  room: RoomId;
  label: string;
  /** The id of the answer that is being written. */
  answering?: string;
  /** One with an ellipsis is put in the box, to be finished there. */
  suggestions?: string[];
}

export function Composer({ room, label, answering, suggestions = [] }: Props): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const box = useRef<HTMLTextAreaElement>(null);
  const [{ text }, update, finish] = useDraft(`chat:${room}`, { text: "" });
  const ask = trpc.office.ask.useMutation({ ...SHOWS_ERRORS, onSuccess: finish });
  const stop = trpc.office.stop.useMutation();
  const send = (question: string = text): void => {
    box.current?.focus();
    if (question.trim() && !answering && !ask.isPending)
      ask.mutate({ room, text: question, page: currentPage() });
  };
  const take = (suggestion: string): void => {
    if (!suggestion.endsWith("…")) return send(suggestion);
    update({ text: suggestion.replace("…", " ") });
    box.current?.focus();
  };
  return (
    <Form onSubmit={send} className="flex flex-col gap-1.5">
      {!text &&
        suggestions.map((suggestion) => (
          <Button key={suggestion} className="self-start font-normal!" onClick={() => take(suggestion)}>
            {suggestion}
          </Button>
        ))}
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
