import type { ReactNode } from "react";
import { Time, useNow } from "@/components/time";
import { useCompany } from "@/lib/company";
import { duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import type { Cron } from "@/lib/types";
import { isLate } from "./state";
import { words } from "./words";

/** What starts a job, in words, with its time zone if that is not the owner's. */
export function useScheduleText(cron: Cron): string {
  const t = useMessages(words);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  if (cron.words) return cron.words[locale] + (cron.timeZone === timeZone ? "" : ` (${cron.timeZone})`);
  if (cron.host?.scheduleFault) return t.badSchedule;
  if (cron.host?.eventTrigger) return t.onEvent(cron.host.eventTrigger);
  if (cron.everySec) return t.every(duration(cron.everySec * 1000, locale, "long"));
  return cron.dependsOn.length > 0 ? t.after(cron.dependsOn.length) : t.unscheduled;
}

export function NextRun({ cron }: { cron: Cron }): ReactNode {
  const t = useMessages(words);
  const late = isLate(cron, useNow());
  if (!cron.nextAt) return "–";
  return (
    <span className={late ? "text-warn" : undefined}>
      {late && `${t.due} `}
      <Time at={cron.nextAt} />
    </span>
  );
}
