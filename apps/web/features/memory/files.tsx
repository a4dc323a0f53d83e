// What the screens of memory share: each shows a file that can also be edited on the disk.
import type { Outputs } from "@jarvis/api";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

export type Shelf = Outputs["memory"]["get"]["shelves"][number];
export type Entry = Shelf["entries"][number];

/** An edit on the disk is no event, so the file is read again whenever the owner comes back to it. */
export const FROM_DISK = { refetchOnMount: "always", refetchOnWindowFocus: "always" } as const;

export function FilePath({ path, unreadable }: Pick<Shelf, "path" | "unreadable">): ReactNode {
  const t = useMessages(messages);
  const where = <p className="font-mono text-xs break-all text-muted">{path}</p>;
  return unreadable ? (
    <Notice tone="bad">
      {t.unreadable}
      {where}
    </Notice>
  ) : (
    where
  );
}
