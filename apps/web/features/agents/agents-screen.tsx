"use client";

import { UserPlus } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Avatar } from "@/components/avatar";
import { Button } from "@/components/button";
import { Page, Section } from "@/components/page";
import { Tabs } from "@/components/tabs";
import { ConditionBadge } from "@/features/governance/condition";
import { CompanySwitch } from "@/features/governance/pausing";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Agent } from "@/lib/types";
import { useUrlFilter } from "@/lib/use-url-filter";
import { Generations } from "./generations";
import { messages } from "./messages";
import { HireDialog } from "./persona-dialogs";
import { LADDER, TierBadge } from "./tiers";
import { words } from "./words";

export function AgentsScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked, setView] = useUrlFilter("view");
  const view = asked === "generations" ? asked : "";
  const { agentsPaused } = useCompany().settings;
  const [hiring, setHiring] = useState(false);
  return (
    <Page
      wide
      title={t.agents}
      action={
        <Button look="primary" icon={UserPlus} onClick={() => setHiring(true)}>
          {t.hire}
        </Button>
      }
    >
      <div className="-mt-2 flex flex-wrap items-center justify-between gap-2">
        <Tabs
          label={t.view}
          value={view}
          onChange={setView}
          options={[
            ["", t.teams],
            ["generations", t.generations],
          ]}
        />
        {!agentsPaused && <CompanySwitch />}
      </div>
      {view ? <Generations /> : <Teams />}
      {hiring && <HireDialog onClose={() => setHiring(false)} />}
    </Page>
  );
}

function Teams(): ReactNode {
  const t = useMessages(messages);
  const { teams, noTeam } = useMessages(words);
  const agents = useCompany().agents.toSorted((a, b) => LADDER.indexOf(b.tier) - LADDER.indexOf(a.tier));
  const groups: [string, Agent[]][] = [
    ...[null, ...keysOf(teams)].map((team): [string, Agent[]] => [
      team ? teams[team] : noTeam,
      agents.filter((agent) => agent.team === team && !agent.firedAt),
    ]),
    [t.former, agents.filter(({ firedAt }) => firedAt)],
  ];
  return (
    <div className="gap-6 *:mb-5 *:break-inside-avoid md:columns-2 xl:columns-3">
      {groups
        .filter(([, members]) => members.length > 0)
        .map(([title, members]) => (
          <Section key={title} title={title}>
            <ul className="divide-y overflow-hidden card">
              {members.map((agent) => (
                <Member key={agent.id} agent={agent} />
              ))}
            </ul>
          </Section>
        ))}
    </div>
  );
}

function Member({ agent }: { agent: Agent }): ReactNode {
  const t = useMessages(messages);
  const { id, name, role, lens, sceptic } = agent;
  const condition = trpc.governance.conditions.useQuery().data?.find((each) => each.id === id)?.condition;
  return (
    <li>
      <Link
        href={`/agents/${id}`}
        prefetch={false}
        className="flex items-start gap-3 px-3 py-2.5 -outline-offset-2 hover:bg-raised/50"
      >
        <Avatar id={id} name={name} size={36} />
        <div className="min-w-0 flex-1 text-xs text-muted">
          <h3 className="text-[13px] font-medium text-ink">{name}</h3>
          <p className="text-ink">{role}</p>
          <p>{[sceptic && t.sceptic, lens ?? t.secretary].filter(Boolean).join(" · ")}</p>
        </div>
        <div className="flex flex-col items-end gap-1">
          <TierBadge {...agent} />
          {condition && condition !== "fine" && <ConditionBadge condition={condition} />}
        </div>
      </Link>
    </li>
  );
}
