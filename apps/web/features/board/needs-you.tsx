import type { Outputs } from "@jarvis/api";
import {
  Bot,
  CalendarCheck,
  CircleAlert,
  CircleCheck,
  CircleX,
  Clock,
  FileText,
  HardDrive,
  Landmark,
  ListChecks,
  Medal,
  Pause,
  UserPen,
} from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { messages as advisorMessages } from "@/features/advisor/messages";
import { PersonaProposalText, ReviewPersona } from "@/features/agents/persona-proposal";
import { TierButtons, TierChangeText } from "@/features/agents/tiers";
import { BuildItem } from "@/features/builds/needs-you-item";
import { DiagnoseButton } from "@/features/crons/diagnose-button";
import { cronPath } from "@/features/crons/paths";
import { FailureText } from "@/features/crons/status";
import { DebateButton } from "@/features/debate/debate-button";
import { CheckBackButton } from "@/features/decisions/outcome";
import { AlertItem, HeldWorkItem } from "@/features/governance/needs-you-items";
import { BrokenChannelItem } from "@/features/notices/problem";
import { DeadSkillItem } from "@/features/skills/problem";
import { taskPath } from "@/features/tasks/paths";
import { useCallItems } from "@/features/tools/needs-you-items";
import { messages as troubleMessages } from "@/features/trouble/messages";
import { RetryButton, SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { Item } from "./needs-you-item";

type Needs = Outputs["inbox"]["needsYou"];

const SHOWN_AT_FIRST = 5;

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
  const advisor = useMessages(advisorMessages);
  const { nameOf, settings } = useCompany();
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
    ...needs.providers.map(({ id, label, problem }) => (
      <Item key={id} icon={CircleAlert} tone="bad" about={label} action={<SettingsLink reason="no_model" />}>
        <TroubleText {...(problem ?? { reason: "no_model", detail: null })} />
      </Item>
    )),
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
      ? [
          <Item
            key="advisor"
            icon={Landmark}
            tone="accent"
            about={advisor.advisor}
            action={linkTo("/advisor", t.review)}
          >
            {advisor.waiting(needs.recommendations)}
          </Item>,
        ]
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
    ...needs.tierProposals.map((change) => (
      <Item
        key={`tier ${change.id}`}
        icon={Medal}
        tone="accent"
        about={nameOf(change.agentId)}
        action={<TierButtons change={change} />}
      >
        <TierChangeText change={change} />
      </Item>
    )),
    ...needs.personaProposals.map((proposal) => (
      <Item
        key={`persona ${proposal.id}`}
        icon={UserPen}
        tone="accent"
        about={proposal.current?.name ?? proposal.name}
        action={<ReviewPersona proposal={proposal}>{t.review}</ReviewPersona>}
      >
        <PersonaProposalText proposal={proposal} />
      </Item>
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

function FailingItem({ cron }: { cron: Needs["failingCrons"][number] }): ReactNode {
  const { dismiss: dismissLabel } = useMessages(troubleMessages);
  const dismiss = trpc.crons.dismiss.useMutation();
  const action = (
    <>
      <Button look="quiet" small busy={dismiss.isPending} onClick={() => dismiss.mutate({ id: cron.id })}>
        {dismissLabel}
      </Button>
      {cron.lastFailure && <DiagnoseButton run={cron.lastFailure} />}
    </>
  );
  return (
    <Item icon={CircleX} tone="bad" about={cron.name} href={cronPath(cron.id)} action={action}>
      <span className="line-clamp-2">
        <FailureText cron={cron} />
      </span>
    </Item>
  );
}

const PATHS = {
  cron: cronPath,
  task: taskPath,
  agent: (id: string): string => `/agents/${encodeURIComponent(id)}`,
};

function TroubleItem({ trouble }: { trouble: Needs["troubles"][number] }): ReactNode {
  const t = useMessages(messages);
  const { dismiss: dismissLabel } = useMessages(troubleMessages);
  const dismiss = trpc.inbox.dismiss.useMutation();
  const { post, other, keys, ...problem } = trouble;
  const failed = trouble.state === "failed";
  const action = failed ? (
    <>
      <Button look="quiet" small busy={dismiss.isPending} onClick={() => dismiss.mutate({ keys })}>
        {dismissLabel}
      </Button>
      <SettingsLink reason={trouble.reason} />
      <RetryButton keys={keys} />
    </>
  ) : (
    <SettingsLink reason={trouble.reason} />
  );
  return (
    <Item
      icon={failed ? CircleAlert : Clock}
      tone={failed ? "bad" : "warn"}
      about={post ?? other?.title ?? t.otherWork}
      href={other ? PATHS[other.kind](other.id) : undefined}
      action={action}
    >
      {failed && `${t.failedSteps(keys.length)} `}
      <TroubleText {...problem} />
    </Item>
  );
}
