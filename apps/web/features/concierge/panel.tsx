import { Search, X } from "lucide-react";
import Link from "next/link";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Chat } from "@/features/chat/chat";
import { messages as searchMessages } from "@/features/search/messages";
import { messages as shellMessages } from "@/features/shell/messages";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { messages } from "./messages";

interface Props {
  onClose: () => void;
  onSearch: () => void;
}

/** The chat of the concierge's room: beside the page, or on a phone in its place. */
export default function ConciergePanel({ onClose, onSearch }: Props): ReactNode {
  const t = useMessages(messages);
  const { concierge } = useMessages(shellMessages);
  const { close } = useMessages(common);
  const { hasModel } = useCompany().settings;
  const panel = useRef<HTMLElement>(null);
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => {
    if (!panel.current?.contains(document.activeElement)) panel.current?.focus();
    return () => void (document.activeElement === document.body && opener?.focus());
  }, [opener]);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onClose();
  }
  function giveWayToLink({ target, currentTarget }: MouseEvent): void {
    const fillsTheScreen = currentTarget.getBoundingClientRect().left === 0;
    if (fillsTheScreen && (target as Element).closest("a")) onClose();
  }

  return (
    <aside
      ref={panel}
      tabIndex={-1}
      aria-label={concierge}
      onKeyDown={closeOnEscape}
      onClick={giveWayToLink}
      className="fixed inset-y-0 right-0 z-30 flex w-full flex-col gap-3 bg-page p-3 pr-[max(0.75rem,var(--safe-right))] pb-[max(0.75rem,var(--safe-bottom))] outline-none max-md:pl-[max(0.75rem,var(--safe-left))] md:w-96 md:border-l md:max-xl:shadow-2xl"
    >
      <header className="flex items-center justify-between">
        <h2 className="font-semibold">{concierge}</h2>
        <Button look="quiet" small icon={X} aria-label={close} onClick={onClose} />
      </header>
      {!hasModel && <WithoutModel onSearch={onSearch} />}
      <Chat
        fills
        room="concierge"
        label={hasModel ? t.ask : undefined}
        empty={hasModel && <p className="text-[13px] text-muted">{t.intro}</p>}
        suggestions={t.suggestions}
      />
    </aside>
  );
}

function WithoutModel({ onSearch }: Pick<Props, "onSearch">): ReactNode {
  const t = useMessages(messages);
  const { search } = useMessages(searchMessages);
  const actions = (
    <>
      <Button small icon={Search} onClick={onSearch}>
        {search}
      </Button>
      <Link href="/" className={buttonClass("plain", true)}>
        {t.needsYou}
      </Link>
      <Link href="/settings" className={buttonClass("plain", true)}>
        {t.connect}
      </Link>
    </>
  );
  return <Notice action={actions}>{t.needsModel}</Notice>;
}
