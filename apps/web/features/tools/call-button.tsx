import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/dialog";
import { onDemand } from "@/components/on-demand";
import { Loading } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

const StoredCall = onDemand(async () => (await import("./stored-call")).default, Loading);

/** Opens a call's arguments and result. */
export function CallButton({ id, children }: { id: string; children: string }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="text-xs whitespace-nowrap link" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && (
        <Dialog wide title={t.call} onClose={() => setOpen(false)}>
          <StoredCall id={id} />
        </Dialog>
      )}
    </>
  );
}
