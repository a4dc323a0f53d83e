"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { BackLink, PageTitle, WithAside } from "@/components/page";
import { Loaded } from "@/components/states";
import { ConditionSection } from "@/features/governance/condition-section";
import { MemorySection } from "@/features/memory/memory-section";
import { NotFound } from "@/features/shell/dead-ends";
import { PermissionsSection } from "@/features/tools/permissions-section";
import { useCompany } from "@/lib/company";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Profile } from "@/lib/types";
import { Career, CareerActions } from "./career";
import { messages } from "./messages";
import { ModelSection } from "./model-section";
import { PersonaSection, Versions } from "./persona-section";
import { RecordSection } from "./record-section";
import { TierBadge } from "./tiers";
import { words } from "./words";

export function ProfileScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const profile = trpc.agents.get.useQuery({ id });
  if (errorCode(profile.error) === "NOT_FOUND") return <NotFound />;
  return (
    <div className="mx-auto max-w-6xl">
      <Loaded query={profile}>{(data) => <ProfilePage profile={data} />}</Loaded>
    </div>
  );
}

function ProfilePage({ profile }: { profile: Profile }): ReactNode {
  const t = useMessages(messages);
  const { teams, noTeam } = useMessages(words);
  const record = trpc.scoring.record.useQuery({ id: profile.id });
  const { name, team } = profile.persona;
  const { role } = useCompany().agent(profile.id) ?? profile.persona;
  return (
    <article className="flex flex-col gap-5">
      <PageTitle>{name}</PageTitle>
      <header>
        <div className="flex items-center justify-between gap-2">
          <BackLink href="/agents">{t.agents}</BackLink>
          <CareerActions profile={profile} />
        </div>
        <div className="mt-2 flex items-center gap-3">
          <Avatar id={profile.id} name={name} size={52} />
          <div className="min-w-0">
            <h1 className="text-xl font-semibold tracking-tight">{name}</h1>
            <p className="flex flex-wrap items-center gap-x-2.5 text-[13px] text-muted">
              <TierBadge {...profile} />
              {role} · {team ? teams[team] : noTeam}
              <code className="text-xs">{profile.id}</code>
            </p>
          </div>
        </div>
      </header>
      <WithAside
        aside={
          <>
            <ConditionSection id={profile.id} />
            {record.data && <Career profile={profile} record={record.data} />}
            <ModelSection profile={profile} />
          </>
        }
      >
        <Loaded query={record}>{(data) => <RecordSection record={data} />}</Loaded>
        <MemorySection profile={profile} />
        <PersonaSection profile={profile} />
        {!profile.firedAt && <PermissionsSection agentId={profile.id} />}
        <Versions profile={profile} />
      </WithAside>
    </article>
  );
}
