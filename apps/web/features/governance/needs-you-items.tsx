import type { Outputs } from "@jarvis/api";
import { Pause, Siren } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { Item } from "@/features/board/needs-you-item";
import { useCompany } from "@/lib/company";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { AgentSwitch } from "./pausing";

type Needs = Outputs["inbox"]["needsYou"];

export function AlertItem({ id, path, words, agentId, paused }: Needs["alerts"][number]): ReactNode {
  const t = useMessages(messages);
  const { dismiss: dismissLabel } = useMessages(common);
  const { title, text } = words[useLocale()];
  const dismiss = trpc.governance.dismiss.useMutation();
  const action = (
    <>
      <Button look="quiet" small busy={dismiss.isPending} onClick={() => dismiss.mutate({ id })}>
        {dismissLabel}
      </Button>
      {paused && agentId ? <AgentSwitch id={agentId} paused /> : <OpenLink href={path} />}
    </>
  );
  return (
    <Item icon={Siren} tone={paused ? "bad" : "warn"} about={title} href={path} action={action}>
      {paused && <span className="font-medium text-ink">{t.hasPaused} </span>}
      {text}
    </Item>
  );
}

/** While all are paused, the banner above it has the button. */
export function HeldWorkItem(held: NonNullable<Needs["paused"]>): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const { all, agentIds } = held;
  const parts = keysOf(t.held).flatMap((kind) => (held[kind] > 0 ? t.held[kind](held[kind]) : []));
  const only = agentIds.length === 1 && agentIds[0];
  return (
    <Item
      icon={Pause}
      tone="warn"
      about={all ? t.allPaused : t.pausedNames(agentIds.map(nameOf).join(", "))}
      action={!all && (only ? <AgentSwitch id={only} paused /> : <OpenLink href="/agents" />)}
    >
      {parts.length > 0 ? t.waiting(parts.join(", ")) : t.nothingWaits}
    </Item>
  );
}

function OpenLink({ href }: { href: string }): ReactNode {
  return (
    <Link href={href} prefetch={false} className={buttonClass("plain", true)}>
      {useMessages(messages).open}
    </Link>
  );
}
