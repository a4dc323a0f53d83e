// How waiting and failed work is explained, wherever it shows.
import type { TroubleReason } from "@jarvis/api";
import { RotateCw } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { TroubledJob } from "@/lib/types";
import { messages } from "./messages";

interface Problem {
  reason: TroubleReason;
  detail: string | null;
  state?: TroubledJob["state"];
  dueAt?: string;
}

const NOT_A_SETTING: TroubleReason[] = [
  "pacing",
  "rate_limited",
  "own_model",
  "chat_model",
  "company_paused",
  "agent_paused",
  "agent_budget",
  "backup",
  "left_out",
  "memory_file",
  "disk_full",
  "internal",
];

/** Time alone does not end these. */
const OPEN_ENDED: TroubleReason[] = ["cap_too_low", "company_paused", "agent_paused"];

export function TroubleText({ reason, detail, state, dueAt }: Problem): ReactNode {
  const t = useMessages(messages);
  const [what, remedy] = t.reasons[reason];
  return (
    <>
      {what}. {remedy}{" "}
      {state === "pending" && !OPEN_ENDED.includes(reason) && dueAt && (
        <>
          {t.resumes} <Time at={dueAt} />
        </>
      )}
      {detail && (
        <span className="mt-0.5 block text-xs text-muted">
          {t.said} <span lang="en">{detail}</span>
        </span>
      )}
    </>
  );
}

export function RetryButton({ keys }: { keys: string[] }): ReactNode {
  const retry = trpc.inbox.retry.useMutation();
  return (
    <Button small icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate({ keys })}>
      {useMessages(common).retry}
    </Button>
  );
}

export function SettingsLink({ reason }: { reason: TroubleReason }): ReactNode {
  const t = useMessages(messages);
  return (
    !NOT_A_SETTING.includes(reason) && (
      <Link href="/settings" className={buttonClass("plain", true)}>
        {t.settings}
      </Link>
    )
  );
}

/** One notice for jobs that share a fate, explained by the first of them. */
export function TroubleNotice({ jobs, children }: { jobs: TroubledJob[]; children?: ReactNode }): ReactNode {
  const [first] = jobs;
  if (!first) return null;
  const failed = first.state === "failed";
  const actions = (
    <>
      {failed && <RetryButton keys={jobs.map(({ key }) => key)} />}
      <SettingsLink reason={first.reason} />
      {children}
    </>
  );
  return (
    <Notice tone={failed ? "bad" : "warn"} action={actions}>
      <TroubleText reason={first.reason} detail={first.detail} state={first.state} dueAt={first.dueAt} />
    </Notice>
  );
}
