import type { Outputs } from "@jarvis/api";
import { CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Item } from "@/features/board/needs-you-item";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { DiagnoseButton } from "./diagnose-button";
import { cronPath } from "./paths";
import { FailureText } from "./status";

export function FailingItem({
  cron,
}: {
  cron: Outputs["inbox"]["needsYou"]["failingCrons"][number];
}): ReactNode {
  const { dismiss: dismissLabel } = useMessages(common);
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
