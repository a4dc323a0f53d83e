import { clsx } from "clsx";
import { ArrowDownToLine, ChevronDown, ChevronUp, Search } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Button, Toggle } from "@/components/button";
import { CopyButton } from "@/components/copy";
import { useUrlSearch } from "@/components/url-search";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import type { OutputPiece } from "@/lib/types";
import { findMatches, MAX_MATCHES } from "./matches";
import { messages } from "./messages";

const STREAMS: Record<OutputPiece["stream"], string> = {
  stdout: "border-transparent",
  stderr: "border-bad/70 bg-bad/5 text-bad",
  note: "my-1 border-transparent font-sans text-muted italic",
};
const NEAR_END_PX = 8;

/** It keeps to its end as it grows, until it is scrolled or searched. The page's search is its search too. */
export function Log({
  label,
  pieces,
  fromStart,
}: {
  label: string;
  pieces: OutputPiece[];
  fromStart?: boolean;
}): ReactNode {
  const t = useMessages(messages);
  const box = useRef<HTMLDivElement>(null);
  const searched = useUrlSearch();
  const [typed, setTyped] = useState<string>();
  const [step, setStep] = useState(0);
  const [follows, setFollows] = useState(!fromStart && !searched);
  const query = typed ?? searched;
  const { parts, total } = findMatches(
    pieces.map(({ text }) => text),
    query,
  );
  const current = total && ((step % total) + total) % total;
  const move = (by: number): void => {
    setFollows(false);
    setStep(current + by);
  };

  useLayoutEffect(() => {
    if (follows) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [follows, pieces]);
  useLayoutEffect(() => {
    const mark = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (mark) box.current?.scrollTo({ top: mark.offsetTop - box.current.clientHeight / 2 });
  }, [query, step]);

  return (
    <div>
      <div className="flex flex-wrap items-center gap-x-1 border-b py-1 pr-2 pl-4">
        <Search size={13} className="shrink-0 text-muted" />
        <input
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          maxLength={LIMITS.query}
          value={query}
          className="h-7 w-24 flex-1 rounded px-1 text-[13px] placeholder:text-muted/80 max-sm:text-base"
          onChange={({ target }) => {
            setTyped(target.value);
            setStep(0);
            setFollows(false);
          }}
          onKeyDown={({ key, shiftKey, nativeEvent }) => {
            if (key === "Enter" && !nativeEvent.isComposing) move(shiftKey ? -1 : 1);
          }}
        />
        <span aria-live="polite" className="text-xs text-muted tabular-nums">
          {query &&
            (total === 0 ? t.noMatches : t.match(current + 1, `${total}${total === MAX_MATCHES ? "+" : ""}`))}
        </span>
        {total > 1 && (
          <>
            <Button look="quiet" small icon={ChevronUp} aria-label={t.previous} onClick={() => move(-1)} />
            <Button look="quiet" small icon={ChevronDown} aria-label={t.next} onClick={() => move(1)} />
          </>
        )}
        {pieces.some(({ stream }) => stream === "stderr") && (
          <span
            aria-hidden
            className={clsx("mx-2 border-l-2 px-1.5 font-mono text-xs max-sm:hidden", STREAMS.stderr)}
          >
            stderr
          </span>
        )}
        <Toggle icon={ArrowDownToLine} pressed={follows} onClick={() => setFollows(!follows)}>
          <span className="max-sm:sr-only">{t.follow}</span>
        </Toggle>
        <CopyButton
          look="quiet"
          small
          text={pieces.map(({ stream, text }) => (stream === "note" ? `\n[${text}]\n` : text)).join("")}
        />
      </div>
      <div
        ref={box}
        role="log"
        aria-label={label}
        aria-live="off"
        tabIndex={0}
        className="relative max-h-[min(26rem,60vh)] overflow-y-auto bg-page/60 py-2 font-mono text-xs leading-5 whitespace-pre-wrap -outline-offset-2 [overflow-anchor:none]"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          setFollows((follows || !query) && scrollHeight - scrollTop - clientHeight < NEAR_END_PX)
        }
      >
        {pieces.map(({ stream }, i) => (
          <div key={i} data-stream={stream} className={clsx("border-l-2 pr-4 pl-3.5", STREAMS[stream])}>
            {stream === "stderr" && <span className="sr-only select-none">stderr: </span>}
            {parts[i]?.map(({ text, match }) =>
              match === undefined ? (
                text
              ) : (
                <mark
                  key={match}
                  aria-current={match === current}
                  className="rounded-xs bg-warn/25 text-ink aria-[current=true]:bg-warn aria-[current=true]:text-card"
                >
                  {text}
                </mark>
              ),
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
