// What there is to say of an existing Jarvis host.
import type { ReactNode } from "react";
import { Bar } from "@/components/bars";
import { Notice } from "@/components/notice";
import { errorText } from "@/lib/errors";
import { percent } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Cron } from "@/lib/types";
import { messages } from "./messages";

export function HostNotices(): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { data: host, error } = trpc.crons.host.useQuery();
  const share = host?.reading && host.reading.done / host.reading.total;
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {error && <Notice tone="bad">{errorText(error, locale)}</Notice>}
      {host?.fault && (
        <Notice tone="bad">
          {t.hostFault(host.fault.file)}
          <span className="mt-0.5 block text-xs">{host.fault.message}</span>
        </Notice>
      )}
      {host && host.leftOut.length > 0 && (
        <Notice>
          <details>
            <summary>{t.leftOut(host.leftOut.length)}</summary>
            <p className="mt-1 text-xs whitespace-pre-line">{host.leftOut.join("\n")}</p>
          </details>
        </Notice>
      )}
      {typeof share === "number" && (
        <div role="status" className="card px-4 py-3 text-[13px]">
          {t.hostReading(percent(share || 0))}
          <Bar share={share} />
        </div>
      )}
    </div>
  );
}

/** That there is none is said only to someone who may be looking for it. */
export function HostPlace({ crons }: { crons: Cron[] }): ReactNode {
  const t = useMessages(messages);
  const host = trpc.crons.host.useQuery().data;
  return (
    host &&
    (host.found || crons.length === 0 || crons.some(({ kind }) => kind === "host")) && (
      <p className="text-xs text-muted">
        {host.found ? t.hostAt : t.noHostAt} <code>{host.folder}</code>
      </p>
    )
  );
}
