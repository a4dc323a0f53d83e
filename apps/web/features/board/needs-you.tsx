import type { Outputs } from "@jarvis/api";
import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Clock, FileText, ListChecks, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { SampleBadge, type Tone, TONES } from "@/components/badge";
import { Button, buttonClass } from "@/components/button";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { DebateButton } from "@/features/debate/debate-button";
import { messages as troubleMessages } from "@/features/trouble/messages";
import { RetryButton, SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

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
  const [showAll, setShowAll] = useState(false);
  const linkTo = (href: string, text: string): ReactNode => (
    <Link href={href} prefetch={false} className={buttonClass("plain", true)}>
      {text}
    </Link>
  );

  const items = [
    ...needs.providers.map(({ id, label, problem }) => (
      <Item key={id} icon={CircleAlert} tone="bad" about={label} action={<SettingsLink reason="no_model" />}>
        <TroubleText {...(problem ?? { reason: "no_model", detail: null })} />
      </Item>
    )),
    ...needs.troubles.map((trouble) => <TroubleItem key={trouble.keys[0]} trouble={trouble} />),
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
    ...needs.drafts.map(({ post, mode, closesAt, pausedAt }) => (
      <Item
        key={`draft ${post.id}`}
        icon={FileText}
        tone="neutral"
        about={post}
        action={linkTo(`/posts/${post.id}`, t.read)}
      >
        {mode === "checklist" ? `${checklist}.` : t.draftReady}{" "}
        {pausedAt ? (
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

function TroubleItem({ trouble }: { trouble: Needs["troubles"][number] }): ReactNode {
  const t = useMessages(messages);
  const { dismiss: dismissLabel } = useMessages(troubleMessages);
  const dismiss = trpc.inbox.dismiss.useMutation();
  const { post, keys, ...problem } = trouble;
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
      about={post ?? t.otherWork}
      action={action}
    >
      {failed && `${t.failedSteps(keys.length)} `}
      <TroubleText {...problem} />
    </Item>
  );
}

interface ItemProps {
  icon: LucideIcon;
  tone: Tone;
  about: string | Needs["held"][number]["post"];
  action: ReactNode;
  children: ReactNode;
}

function Item({ icon: Icon, tone, about, action, children }: ItemProps): ReactNode {
  return (
    <li className="flex items-center gap-3 px-4 py-2.5">
      <span className={clsx("rounded-md p-1.5", TONES[tone])}>
        <Icon size={15} />
      </span>
      <div className="min-w-0 flex-1">
        <div className="font-medium">
          {typeof about === "string" ? (
            about
          ) : (
            <>
              <Link href={`/posts/${about.id}`} prefetch={false} className="mr-2 hover:underline">
                {about.title}
              </Link>
              {about.sample && <SampleBadge />}
            </>
          )}
        </div>
        <div className="text-[13px] text-muted">{children}</div>
      </div>
      <div className="flex gap-1 max-sm:flex-col-reverse">{action}</div>
    </li>
  );
}
