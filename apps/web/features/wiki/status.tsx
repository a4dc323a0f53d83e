import type { ReactNode } from "react";
import { Fold } from "@/components/fold";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";
import type { WikiStatus } from "./types";

export function FolderNotices({ status }: { status: WikiStatus }): ReactNode {
  const t = useMessages(messages);
  const { folder, source, found, tooMany, unread, fault, hostFault } = status;
  return (
    <>
      {!found && source !== "data" && <Notice tone="bad">{t.missing(folder)}</Notice>}
      {fault && <Notice tone="bad">{t.indexFault(fault)}</Notice>}
      {tooMany && <Notice tone="bad">{t.tooMany}</Notice>}
      {hostFault && <Notice tone="bad">{t.hostFault(hostFault)}</Notice>}
      {unread > 0 && <Notice>{t.reading(unread)}</Notice>}
    </>
  );
}

export function LeftOut({ files }: { files: WikiStatus["leftOut"] }): ReactNode {
  const t = useMessages(messages);
  if (files.length === 0) return null;
  return (
    <div className="card">
      <Fold lazy title={t.leftOut(files.length)}>
        <ul className="flex flex-col gap-1 text-[13px]">
          {files.map(({ file, fault }) => (
            <li key={file}>
              {file} <span className="text-muted">· {t.faults[fault]}</span>
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}
