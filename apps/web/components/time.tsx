import { type ReactNode, use, useSyncExternalStore } from "react";
import { CompanyContext } from "@/lib/company";
import { duration, relativeTime } from "@/lib/format";
import { useLocale } from "@/lib/i18n";

const TICK_MS = 20_000;

function onTick(tick: () => void): () => void {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
}

/** The time, in steps of one tick. */
export function useNow(): number {
  return useSyncExternalStore(onTick, () => Math.floor(Date.now() / TICK_MS) * TICK_MS);
}

/** "5 min ago" or "in 3 hr", with the exact time on hover: in the owner's zone, or a guest's own. */
export function Time({ at }: { at: string }): ReactNode {
  const locale = useLocale();
  const timeZone = use(CompanyContext)?.settings.timeZone;
  const text = useSyncExternalStore(onTick, () => relativeTime(Date.parse(at) - Date.now(), locale));
  const exact = new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "long", timeZone });
  return (
    <time dateTime={at} title={exact} className="whitespace-nowrap">
      {text}
    </time>
  );
}

function onSecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

/** A stopwatch. */
export function Elapsed({ since }: { since: string }): ReactNode {
  const seconds = useSyncExternalStore(onSecond, () => Math.ceil((Date.now() - Date.parse(since)) / 1000));
  return duration(Math.max(seconds, 1) * 1000, useLocale());
}
