import Link from "next/link";
import type { ReactNode } from "react";
import { Choice } from "@/components/choice";
import { Select } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { useCompany } from "@/lib/company";
import { type Locale, useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

const HOURS = Array.from(
  { length: 24 },
  (_, hour) => [String(hour), `${String(hour).padStart(2, "0")}:00`] as const,
);

export function ScheduleSection(): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  const query = trpc.reports.schedule.useQuery();
  // It stays pending until the saved value has been read back, so that a tick does not flicker.
  const configure = trpc.reports.configure.useMutation({ onSuccess: () => query.refetch() });
  const sent = configure.isPending ? configure.variables : undefined;
  const when = (at: string): string =>
    new Date(at).toLocaleString(locale, {
      dateStyle: "medium",
      timeStyle: "short",
      hourCycle: "h23",
      timeZone,
    });
  return (
    <Section title={t.schedule}>
      <Loaded query={query}>
        {({ next, hour, language }) => (
          <div className="flex flex-col gap-3 card p-4">
            {keysOf(t.kinds).map((kind) => (
              <Choice
                key={kind}
                checked={sent?.on?.[kind] ?? next[kind] !== null}
                onChange={(on) => configure.mutate({ on: { [kind]: on } })}
              >
                <span className="font-medium">{t.kinds[kind]}</span>{" "}
                {next[kind] && <span className="block text-xs text-muted">{t.next(when(next[kind]))}</span>}
              </Choice>
            ))}
            <p className="text-xs text-muted">{t.scheduleHint}</p>
            <div className="grid grid-cols-2 gap-3">
              <Select
                label={t.hour}
                value={sent?.hour ?? hour}
                options={HOURS}
                onChange={(value) => configure.mutate({ hour: Number(value) })}
              />
              <Select
                label={t.language}
                value={sent?.language ?? language}
                options={[
                  ["en", "English"],
                  ["ko", "한국어"],
                ]}
                onChange={(value) => configure.mutate({ language: value as Locale })}
              />
            </div>
            <Link href="/settings#notices" className="w-fit text-[13px] link">
              {t.channels}
            </Link>
          </div>
        )}
      </Loaded>
    </Section>
  );
}
