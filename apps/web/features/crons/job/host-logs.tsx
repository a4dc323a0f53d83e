import type { Outputs } from "@jarvis/api";
import type { ReactNode } from "react";
import { Log } from "@/components/log/log";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { messages } from "./messages";

const LINES = 500;

export function HostLogs({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  // These are another program's files, which can change with no event.
  const logs = trpc.crons.logs.useQuery({ id, lines: LINES }, { staleTime: 0 });
  return (
    <Section title={t.hostLogs}>
      <Loaded query={logs}>{(data) => <Files {...data} />}</Loaded>
    </Section>
  );
}

function Files({ sections }: Outputs["crons"]["logs"]): ReactNode {
  const t = useMessages(messages);
  const [asked, setAsked] = useUrlFilter("log");
  const shown = sections.find(({ title }) => title === asked) ?? sections[0];
  if (!shown) return <p className="card px-4 py-3 text-[13px] text-muted">{t.noHostLogs}</p>;
  const nameOf = (title: string): string => lookUp(t.sections, title) ?? title;
  return (
    <div className="divide-y overflow-hidden card">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 py-2 pr-4 pl-3">
        <Tabs
          label={t.hostLogs}
          value={shown.title}
          options={sections.map(({ title }) => [title, nameOf(title)])}
          onChange={setAsked}
        />
        <p className="text-xs text-muted">
          <code>{shown.path}</code> · <Time at={shown.modifiedAt} />
        </p>
      </div>
      <Log
        key={shown.title}
        label={nameOf(shown.title)}
        pieces={[{ stream: "stdout", text: shown.content }]}
        fromStart={shown.source === "result"}
      />
    </div>
  );
}
