import type { Outputs } from "@jarvis/api";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { CopyBlock } from "@/components/copy";
import { ActionDialog, Dialog } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { useNow } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Channel } from "@/lib/types";
import { messages } from "./messages";
import { ProblemText } from "./problem";

export function PairButton({ channel }: { channel: Channel }): ReactNode {
  const t = useMessages(messages);
  const utils = trpc.useUtils();
  const [asking, setAsking] = useState(false);
  const pair = trpc.notices.pair.useMutation({
    gcTime: 0,
    // The code is shown once the list knows that the old pairing has ended.
    onSuccess: () => utils.notices.channels.invalidate().then(() => setAsking(false)),
  });
  const { id, name, pairedWith } = channel;
  return (
    <>
      <Button
        small
        look={pairedWith ? "quiet" : "primary"}
        busy={pair.isPending}
        onClick={() => (pairedWith ? setAsking(true) : pair.mutate({ id }))}
      >
        {pairedWith ? t.pairAgain : t.pair}
      </Button>
      {asking && (
        <ActionDialog
          title={t.pairTitle(name)}
          action={t.pairAgain}
          busy={pair.isPending}
          onAction={() => pair.mutate({ id })}
          onClose={() => setAsking(false)}
        >
          <p className="text-muted">{t.pairAgainText(pairedWith ?? name)}</p>
        </ActionDialog>
      )}
      {pair.data && (
        <Dialog title={t.pairTitle(name)} onClose={pair.reset}>
          <Progress channel={channel} pairing={pair.data} />
        </Dialog>
      )}
    </>
  );
}

function Progress({
  channel,
  pairing,
}: {
  channel: Channel;
  pairing: Outputs["notices"]["pair"];
}): ReactNode {
  const t = useMessages(messages);
  const now = useNow();
  if (pairing.problem) {
    return (
      <Notice tone="bad">
        <ProblemText {...pairing.problem} />
      </Notice>
    );
  }
  if (channel.pairedWith) return <Notice tone="good">{t.pairedWith(channel.pairedWith)}</Notice>;
  const { bot, code, endsAt } = pairing;
  if (now >= Date.parse(endsAt)) return <Notice tone="bad">{t.pairExpired}</Notice>;
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted">{t.pairText}</p>
      <a
        href={`https://t.me/${bot}?start=${code}`}
        target="_blank"
        rel="noreferrer"
        className={buttonClass("primary")}
      >
        {t.openBot(bot)}
      </a>
      <CopyBlock label={t.pairMessage} text={`/start ${code}`} />
      <Notice tone={channel.problem ? "bad" : "warn"}>
        {channel.problem ? <ProblemText {...channel.problem} /> : t.pairWaiting}
      </Notice>
    </div>
  );
}
