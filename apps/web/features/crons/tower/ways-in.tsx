import { clsx } from "clsx";
import { CalendarClock, ClipboardPaste, type LucideIcon } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Empty } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { KIND_ICONS } from "../status";
import { messages } from "./messages";

const WAY = "flex gap-3 rounded-lg border p-4 text-left";
const OPENS = clsx(WAY, "hover:border-edge hover:bg-raised/50");

export function WaysIn({ onPaste }: { onPaste: () => void }): ReactNode {
  const t = useMessages(messages);
  const way = (Icon: LucideIcon, [title, text]: string[]): ReactNode => (
    <>
      <Icon size={16} className="mt-0.5 shrink-0 text-accent" />
      <span>
        <span className="block font-medium">{title}</span>{" "}
        <span className="text-[13px] text-muted">{text}</span>
      </span>
    </>
  );
  return (
    <Empty icon={CalendarClock} title={t.empty} text={t.emptyText}>
      <div className="grid max-w-2xl gap-3 sm:grid-cols-2">
        <Link href="/crons/new" className={OPENS}>
          {way(KIND_ICONS.shell, t.ways.run)}
        </Link>
        <Link href="/crons/new?kind=ping" className={OPENS}>
          {way(KIND_ICONS.ping, t.ways.watch)}
        </Link>
        <button type="button" onClick={onPaste} className={OPENS}>
          {way(ClipboardPaste, t.ways.crontab)}
        </button>
        <p className={clsx(WAY, "border-dashed")}>{way(KIND_ICONS.host, t.ways.host)}</p>
      </div>
    </Empty>
  );
}
