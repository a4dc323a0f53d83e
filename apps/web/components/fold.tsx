import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  title: string;
  hint?: string;
  /** Read once, so that it never shuts by itself. */
  startsOpen?: boolean;
  /** Its children are rendered, and so fetched, only while it is open. */
  lazy?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

/** A row of a card that opens. */
export function Fold({ title, hint, startsOpen, lazy, onToggle, children }: Props): ReactNode {
  const [open] = useState(startsOpen);
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <details
      open={open}
      className="group"
      onToggle={({ currentTarget }) => {
        setIsOpen(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary className="flex items-start gap-2 px-4 py-2.5 text-[13px] -outline-offset-2 [&::-webkit-details-marker]:hidden">
        <ChevronRight size={14} className="mt-0.75 shrink-0 text-muted group-open:rotate-90" />
        <span className="flex flex-wrap items-baseline gap-x-2">
          <span className="font-medium">{title}</span> <span className="text-xs text-muted">{hint}</span>
        </span>
      </summary>
      <div className="flex flex-col gap-3 px-4 pt-1 pb-4">{(isOpen || !lazy) && children}</div>
    </details>
  );
}
