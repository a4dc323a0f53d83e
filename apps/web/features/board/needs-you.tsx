import type { Outputs } from "@jarvis/api";
import { Bot, CalendarCheck, CircleCheck, Clock, FileText, HardDrive, ListChecks, Pause } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { onDemand } from "@/components/on-demand";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { DebateButton } from "@/features/debate/debate-button";
import { CheckBackButton } from "@/features/decisions/outcome";
import { useCallItems } from "@/features/tools/needs-you-items";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { Item } from "./needs-you-item";

type Needs = Outputs["inbox"]["needsYou"];

const SHOWN_AT_FIRST = 5;

// Each of these brings its feature's words, and on most days the list has none of them.
const Gap = (): ReactNode => <li className="h-15" />;
const AdvisorItem = onDemand(
  async () => (await import("@/features/advisor/needs-you-item")).AdvisorItem,
  Gap,
);
const AlertItem = onDemand(
  async () => (await import("@/features/governance/needs-you-items")).AlertItem,
  Gap,
);
const BrokenChannelItem = onDemand(
  async () => (await import("@/features/notices/problem")).BrokenChannelItem,
  Gap,
);
const BuildItem = onDemand(async () => (await import("@/features/builds/needs-you-item")).BuildItem, Gap);
const DeadSkillItem = onDemand(async () => (await import("@/features/skills/problem")).DeadSkillItem, Gap);
const FailingItem = onDemand(async () => (await import("@/features/crons/needs-you-item")).FailingItem, Gap);
const HeldWorkItem = onDemand(
  async () => (await import("@/features/governance/needs-you-items")).HeldWorkItem,
  Gap,
);
const PersonaItem = onDemand(
  async () => (await import("@/features/agents/needs-you-items")).PersonaItem,
  Gap,
);
const ProviderItem = onDemand(
  async () => (await import("@/features/trouble/needs-you-items")).ProviderItem,
  Gap,
);
const TierItem = onDemand(async () => (await import("@/features/agents/needs-you-items")).TierItem, Gap);
const TroubleItem = onDemand(
  async () => (await import("@/features/trouble/needs-you-items")).TroubleItem,
  Gap,
);

export function NeedsYou(): ReactNode {
  const t = useMessages(messages);
  const needs = trpc.inbox.needsYou.useQuery();
  return (
    <Section title={t.needsYou}>
      <Loaded query={needs}>{(data) => <Items needs={data} />}</Loaded>
    </Section>
  );
}

function Items({ needs }: { needs: Needs }): ReactNode {
  const t = useMessages(messages);
  const { checklist } = useMessages(common);
  const { settings } = useCompany();
  const [showAll, setShowAll] = useState(false);
  const calls = useCallItems(needs);
  const linkTo = (href: string, text: string): ReactNode => (
    <Link href={href} prefetch={false} className={buttonClass("plain", true)}>
      {text}
    </Link>
  );

  const items = [
    ...(needs.diskFull
      ? [
          <Item key="disk" icon={HardDrive} tone="bad" about={t.diskFull}>
            {t.diskFullText}
          </Item>,
        ]
      : []),
    ...(needs.paused ? [<HeldWorkItem key="held work" {...needs.paused} />] : []),
    ...needs.alerts.map((alert) => <AlertItem key={`alert ${alert.id}`} {...alert} />),
    ...needs.providers.map((provider) => <ProviderItem key={provider.id} {...provider} />),
    ...calls,
    ...needs.channels.map((channel) => <BrokenChannelItem key={`channel ${channel.id}`} {...channel} />),
    ...needs.skills.map((skill) => <DeadSkillItem key={`skill ${skill.id}`} {...skill} />),
    ...needs.troubles.map((trouble) => <TroubleItem key={trouble.keys[0]} trouble={trouble} />),
    ...needs.builds.map((build) => <BuildItem key={`build ${build.id}`} build={build} />),
    ...needs.failingCrons.map((cron) => <FailingItem key={`job ${cron.id}`} cron={cron} />),
    ...needs.checkBacks.map((decision) => (
      <Item
        key={decision.debateId}
        icon={CalendarCheck}
        tone="accent"
        about={decision.post}
        action={<CheckBackButton due decision={decision} />}
      >
        <span className="line-clamp-2">{t.checkBack(decision.expectedOutcome ?? decision.summary)}</span>
      </Item>
    )),
    ...needs.approvals.map(({ post, count }) => (
      <Item
        key={`approve ${post?.id ?? ""}`}
        icon={ListChecks}
        tone="accent"
        about={post ?? t.otherWork}
        action={linkTo(`/dev-tasks${post ? `?post=${post.id}` : ""}`, t.review)}
      >
        {t.toApprove(count)}
      </Item>
    )),
    ...(needs.recommendations > 0
      ? [<AdvisorItem key="advisor" waiting={needs.recommendations} action={linkTo("/advisor", t.review)} />]
      : []),
    ...needs.held.map(({ post }) => (
      <Item
        key={`held ${post.id}`}
        icon={Clock}
        tone="warn"
        about={post}
        action={<DebateButton postId={post.id} />}
      >
        {t.held}
      </Item>
    )),
    ...needs.tierProposals.map((change) => <TierItem key={`tier ${change.id}`} change={change} />),
    ...needs.personaProposals.map((proposal) => (
      <PersonaItem key={`persona ${proposal.id}`} proposal={proposal} />
    )),
    ...(settings.postingPaused
      ? [
          <Item
            key="paused"
            icon={Pause}
            tone="warn"
            about={t.postingPaused}
            action={linkTo("/settings#keys", t.review)}
          >
            {t.postingPausedText}
          </Item>,
        ]
      : []),
    ...(needs.autoPosterDry
      ? [
          <Item
            key="auto-poster"
            icon={Bot}
            tone="neutral"
            about={t.autoPoster}
            action={linkTo("/settings#auto-poster", t.addTopics)}
          >
            {t.autoPosterDry}
          </Item>,
        ]
      : []),
    ...needs.drafts.map(({ post, mode, fromOutside, closesAt, pausedAt }) => (
      <Item
        key={`draft ${post.id}`}
        icon={FileText}
        tone="neutral"
        about={post}
        action={linkTo(`/posts/${post.id}`, t.read)}
      >
        {mode === "checklist" && !fromOutside ? `${checklist}.` : t.draftReady}{" "}
        {pausedAt || settings.agentsPaused ? (
          t.draftPaused
        ) : (
          <>
            {t.finalAt} <Time at={closesAt} />
          </>
        )}
      </Item>
    )),
  ];

  if (items.length === 0) {
    return (
      <p className="flex items-center gap-2.5 card px-4 py-3 text-[13px] text-muted">
        <CircleCheck size={16} className="text-good" />
        {t.nothingNeeded}
      </p>
    );
  }
  return (
    <>
      <ul className="divide-y card">{showAll ? items : items.slice(0, SHOWN_AT_FIRST)}</ul>
      {!showAll && items.length > SHOWN_AT_FIRST && (
        <Button look="quiet" small className="mt-1" onClick={() => setShowAll(true)}>
          {t.showAll(items.length)}
        </Button>
      )}
    </>
  );
}
