import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import type { OfficeDebate, OfficeState } from "@/lib/types";
import { Happening } from "./list/happening";
import { office } from "./messages";
import { ApprovalPanel } from "./panels/approval-panel";
import { Overlays } from "./panels/overlays";
import { RoomPanel } from "./panels/room-panel";
import { select, useSelection } from "./selection";

/** Beside the map: what was clicked, or else what is going on. */
export function Dock({ state, debate }: { state: OfficeState; debate: OfficeDebate | undefined }): ReactNode {
  const t = useMessages(office);
  const { room, chat = false, task } = useSelection();
  const item = state.waiting.find(({ taskId }) => taskId === task);
  return (
    <aside
      aria-label={t.panels}
      className="relative flex min-h-0 flex-col gap-3 *:shrink-0 lg:overflow-y-auto"
    >
      {item ? (
        <Opened key={item.taskId} title={t.atTheDoor} isDecision>
          <ApprovalPanel item={item} onDone={() => select({})} />
        </Opened>
      ) : room ? (
        <Opened key={room} title={t.room[room]}>
          <RoomPanel {...{ room, state, chat }} />
        </Opened>
      ) : (
        <Happening {...{ state, debate }} />
      )}
      <Overlays />
    </aside>
  );
}

interface OpenedProps {
  title: string;
  /** It takes the focus also when the button that opened it has gone, and its own buttons come into view. */
  isDecision?: boolean;
  children: ReactNode;
}

/** It takes the focus from the button that opened it, and gives it back. A click on the floor leaves the keys to the map. */
function Opened({ title, isDecision, children }: OpenedProps): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    if (section.current?.contains(opener)) return;
    if (opener !== document.body || isDecision) section.current?.focus({ preventScroll: true });
    section.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, [isDecision]);
  useEffect(() => {
    // A dialog or a menu that closes on Escape marks the key as handled.
    const close = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && !event.defaultPrevented && !event.isComposing) select({});
    };
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, []);
  return (
    <section ref={section} tabIndex={-1} aria-label={title} className="card outline-none">
      <header
        className={clsx(
          "flex items-center justify-between py-1.5 pr-1.5 pl-3",
          isDecision ? "scroll-mb-96" : "scroll-mb-32",
        )}
      >
        <h2 className="font-semibold">{title}</h2>
        <Button
          look="quiet"
          small
          icon={X}
          aria-label={useMessages(common).close}
          onClick={() => select({})}
        />
      </header>
      <div className="px-3 pb-3">{children}</div>
    </section>
  );
}
