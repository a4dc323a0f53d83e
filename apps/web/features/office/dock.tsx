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
        <Opened key={item.taskId} title={t.atTheDoor}>
          <ApprovalPanel item={item} onDone={() => select({})} />
        </Opened>
      ) : room ? (
        <Opened key={`${room} ${String(chat)}`} title={t.room[room]}>
          <RoomPanel {...{ room, state, chat }} />
        </Opened>
      ) : (
        <Happening {...{ state, debate }} />
      )}
      <Overlays />
    </aside>
  );
}

/** It takes the focus from the button that opened it, and gives it back. A click on the floor leaves the keys to the map. */
function Opened({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    if (!(opener instanceof HTMLElement) || opener === document.body || section.current?.contains(opener))
      return;
    section.current?.focus();
    return () => {
      if (document.activeElement === document.body) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={title}
      onKeyDown={({ key, currentTarget, target }) =>
        key === "Escape" && currentTarget.contains(target as Node) && select({})
      }
      className="card outline-none"
    >
      <header className="flex items-center justify-between py-1.5 pr-1.5 pl-3">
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
