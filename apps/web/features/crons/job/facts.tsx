import Link from "next/link";
import type { ReactNode } from "react";
import { type Fact, FactList } from "@/components/facts";
import { Section } from "@/components/page";
import { Time } from "@/components/time";
import { words as agentWords } from "@/features/agents/words";
import { useCompany } from "@/lib/company";
import { duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { CronDefinition } from "@/lib/types";
import { cronPath } from "../paths";
import { successRate } from "../state";
import { NextRun } from "../timing";
import type { Defined } from "../with-cron";
import { words } from "../words";
import { messages } from "./messages";

function whatItRuns(spec: CronDefinition["spec"]): string {
  if (spec.kind === "shell") return spec.command;
  if (spec.kind === "http") return `${spec.method} ${spec.url}`;
  if (spec.kind === "prompt") return spec.prompt;
  return spec.kind === "ping" ? spec.source : "";
}

export function Facts({ cron, definition: { spec, secrets } }: Defined): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { teams } = useMessages(agentWords);
  const locale = useLocale();
  const { nameOf } = useCompany();
  const runs = cron.day.succeeded + cron.day.failed;
  const what = whatItRuns(spec);
  const facts: Fact[] = [
    [cron.kind === "ping" ? t.nextPing : w.nextRun, cron.nextAt && <NextRun cron={cron} />],
    [w.schedule, cron.schedule && <code className="text-xs">{cron.schedule}</code>],
    [t.timeZone, cron.schedule && cron.timeZone.replaceAll("_", " ")],
    [w.dayRate, runs > 0 && `${successRate(cron.day)} · ${w.ofRuns(cron.day.succeeded, runs)}`],
    [t.failingSince, cron.failingSince && <Time at={cron.failingSince} />],
    [w.team, cron.team && teams[cron.team]],
    [t.agent, spec.kind === "prompt" && nameOf(spec.agentId)],
    [t.folder, spec.kind === "shell" && spec.folder],
    [t.timeout, spec.kind !== "ping" && spec.timeoutSec && duration(spec.timeoutSec * 1000, locale, "long")],
    [t.retries, "retries" in spec && spec.retries],
    [t.grace, spec.kind === "ping" && duration(spec.graceSec * 1000, locale, "long")],
    [t.dependsOn, cron.dependsOn.length > 0 && cron.dependsOn.map((id) => <Dependency key={id} id={id} />)],
    [t.secrets, secrets.map(({ name }) => name).join(", ")],
    [t.priority, cron.host?.priority],
    [t.event, cron.host?.eventTrigger],
    [
      "ID",
      <code key="id" className="text-xs">
        {cron.id}
      </code>,
    ],
  ];
  return (
    <Section title={t.details}>
      <div className="divide-y card text-[13px] *:px-3 *:py-2.5">
        <FactList facts={facts} />
        {what && (
          <div>
            <h3 className="mb-1 text-muted">{lookUp(t.what, spec.kind)}</h3>
            <pre tabIndex={0} className="max-h-48 overflow-y-auto text-xs leading-5 whitespace-pre-wrap">
              {what}
            </pre>
          </div>
        )}
        {cron.host && <p className="text-xs text-muted">{cron.host.listed ? t.hostNote : t.logOnlyNote}</p>}
      </div>
    </Section>
  );
}

function Dependency({ id }: { id: string }): ReactNode {
  return (
    <Link href={cronPath(id)} prefetch={false} className="block link">
      {trpc.crons.get.useQuery({ id }).data?.name ?? id}
    </Link>
  );
}
