// What a call's line and its card are both made of. All of it is plain text: a model or a skill wrote it.
import Link from "next/link";
import { Fragment, type ReactNode } from "react";
import { Badge, type Tone } from "@/components/badge";
import { useMessages } from "@/lib/i18n";
import type { Call } from "@/lib/types";
import { messages } from "./messages";
import { spellOutUnseen } from "./unseen";

export function Exact({ children }: { children: string }): ReactNode {
  const t = useMessages(messages);
  return spellOutUnseen(children).map(({ text, unseen }, i) =>
    unseen ? (
      <mark key={i} title={t.unseen} className="mx-0.5 rounded border border-warn bg-card px-0.5 text-warn">
        {text}
      </mark>
    ) : (
      <Fragment key={i}>{text}</Fragment>
    ),
  );
}

export function argumentsOf(call: Call): Record<string, unknown> {
  return JSON.parse(call.arguments) as Record<string, unknown>;
}

/** Whole, however long. Each value has a box of its own, so that none can pass for another. */
export function Arguments({ call }: { call: Call }): ReactNode {
  const t = useMessages(messages);
  const entries = Object.entries(argumentsOf(call));
  if (entries.length === 0) return <p className="text-xs text-muted">{t.noArguments}</p>;
  return (
    <dl className="grid grid-cols-[fit-content(30%)_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1 font-mono text-xs">
      {entries.map(([name, value]) => (
        <Fragment key={name}>
          <dt className="text-muted">
            <Exact>{name}</Exact>
          </dt>
          <dd className="rounded bg-raised px-1.5 py-1 whitespace-break-spaces text-ink">
            <Exact>
              {typeof value === "string" && value.trim() ? value : JSON.stringify(value, null, 2)}
            </Exact>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function Findings({ call: { state, result } }: { call: Call }): ReactNode {
  const t = useMessages(messages);
  if (result.length === 0) return state === "done" && <p className="text-xs text-muted">{t.nothingFound}</p>;
  return (
    <ul tabIndex={0} className="flex max-h-72 flex-col gap-1.5 overflow-y-auto text-xs">
      {result.map(({ link, text }, i) => (
        <li key={i} className="whitespace-pre-wrap text-muted">
          {link && (
            <Link href={link.href} prefetch={false} className="mr-1.5 link">
              {link.title}
            </Link>
          )}
          {text}
        </li>
      ))}
    </ul>
  );
}

const TONES: Partial<Record<Call["state"], Tone>> = {
  waiting: "accent",
  done: "good",
  failed: "bad",
  interrupted: "warn",
};

export function StateBadge({ state }: Pick<Call, "state">): ReactNode {
  return <Badge tone={TONES[state]}>{useMessages(messages).states[state]}</Badge>;
}
