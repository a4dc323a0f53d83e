import type { Outputs } from "@jarvis/api";
import { CircleAlert, Clock } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { messages } from "@/features/board/messages";
import { Item } from "@/features/board/needs-you-item";
import { cronPath } from "@/features/crons/paths";
import { taskPath } from "@/features/tasks/paths";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { RetryButton, SettingsLink, TroubleText } from "./trouble";

type Needs = Outputs["inbox"]["needsYou"];

const PATHS = {
  cron: cronPath,
  task: taskPath,
  agent: (id: string): string => `/agents/${encodeURIComponent(id)}`,
};

export function TroubleItem({ trouble }: { trouble: Needs["troubles"][number] }): ReactNode {
  const t = useMessages(messages);
  const { dismiss: dismissLabel } = useMessages(common);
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

export function ProviderItem({ label, problem }: Needs["providers"][number]): ReactNode {
  return (
    <Item icon={CircleAlert} tone="bad" about={label} action={<SettingsLink reason="no_model" />}>
      <TroubleText {...(problem ?? { reason: "no_model", detail: null })} />
    </Item>
  );
}
