import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { CopyBlock } from "@/components/copy";
import { ActionDialog } from "@/components/dialog";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

export function PingKeySection(): ReactNode {
  const t = useMessages(messages);
  const key = trpc.crons.pingKey.useQuery();
  const [confirming, setConfirming] = useState(false);
  const close = (): void => setConfirming(false);
  const replace = trpc.crons.replacePingKey.useMutation({ onSuccess: close });
  const action = (
    <Button small onClick={() => setConfirming(true)}>
      {t.replace}
    </Button>
  );
  return (
    <Section id="ping-key" title={t.key} note={t.keyNote} action={action}>
      <div className="card px-4 pt-2 pb-4">
        <Loaded query={key}>
          {({ url }) => <CopyBlock label={t.keyAddress} hint={t.keyHint} text={url} />}
        </Loaded>
      </div>
      {confirming && (
        <ActionDialog
          title={t.replaceKey}
          action={t.replace}
          busy={replace.isPending}
          onAction={() => replace.mutate()}
          onClose={close}
        >
          <p className="text-muted">{t.replaceText}</p>
        </ActionDialog>
      )}
    </Section>
  );
}
