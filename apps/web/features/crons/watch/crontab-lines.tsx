import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Choice } from "@/components/choice";
import { Notice } from "@/components/notice";
import { useLocale, useMessages } from "@/lib/i18n";
import { messages, type Preview } from "./messages";

interface Props {
  found: Preview;
  /** By their line numbers. */
  chosen: number[];
  onChange: (lines: number[]) => void;
}

/** A crontab's jobs to choose from, and the lines that could not be read. */
export function CrontabLines({ found: { jobs, faults }, chosen, onChange }: Props): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  return (
    <>
      {jobs.length === 0 ? (
        <Notice>{t.noJobs}</Notice>
      ) : (
        <div className="overflow-hidden card">
          <Choice
            className="border-b bg-raised/50 px-3 py-2 font-medium"
            checked={chosen.length === jobs.length}
            onChange={(all) => onChange(all ? jobs.map(({ line }) => line) : [])}
          >
            {t.found(jobs.length)}
          </Choice>
          <ul className="max-h-[50vh] divide-y overflow-y-auto">
            {jobs.map(({ line, name, command, user, words, existingId, note }) => (
              <li key={line} className="px-3 py-2">
                <Choice
                  checked={chosen.includes(line)}
                  onChange={(on) =>
                    onChange(on ? [...chosen, line] : chosen.filter((other) => other !== line))
                  }
                >
                  <span className="flex flex-wrap items-center gap-x-2">
                    <span className="font-medium">{name}</span>{" "}
                    <span className="text-muted">{words?.[locale] ?? t.atBoot}</span>
                    {user && <Badge>{user}</Badge>}
                    {existingId && <Badge tone="good">{t.watched}</Badge>}
                  </span>
                  <code className="line-clamp-2 text-xs text-muted">{command}</code>
                  {note && <span className="block text-xs text-warn">{t.notes[note]}</span>}
                </Choice>
              </li>
            ))}
          </ul>
        </div>
      )}
      {faults.length > 0 && (
        <Notice tone="bad">
          <ul tabIndex={0} className="flex max-h-40 flex-col gap-1 overflow-y-auto">
            {faults.map(({ line, text, reason }) => (
              <li key={line}>
                {t.fault(line)} {t.faults[reason]}
                <code className="line-clamp-1 text-xs">{text}</code>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
