import { Bell, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { toast } from "@/components/toast";
import { ThisDevice } from "@/features/pwa/this-device";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Channel } from "@/lib/types";
import { ChannelDialog } from "./channel-dialog";
import { messages, SERVICES } from "./messages";
import { PairButton } from "./pairing";
import { ProblemText } from "./problem";

export function NoticesSection(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.notices.channels.useQuery();
  const [adding, setAdding] = useState(false);
  const add = (
    <Button small icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  return (
    <Section id="notices" title={t.notices} action={Boolean(query.data?.length) && add}>
      {query.data && <ThisDevice device={query.data.find(({ isThisDevice }) => isThisDevice)} />}
      <Loaded query={query}>
        {(channels) =>
          channels.length === 0 ? (
            <Empty icon={Bell} title={t.empty} text={t.emptyText}>
              {add}
            </Empty>
          ) : (
            <ul className="divide-y card">
              {channels.map((channel) => (
                <ChannelRow key={channel.id} channel={channel} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding && <ChannelDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function ChannelRow({ channel }: { channel: Channel }): ReactNode {
  const t = useMessages(messages);
  const { edit, setBy } = useMessages(common);
  const [open, setOpen] = useState<"edit" | "remove" | null>(null);
  const remove = trpc.notices.remove.useMutation();
  const test = trpc.notices.test.useMutation({
    onSuccess: ({ problem }) =>
      problem ? toast.error(t.faults[problem.reason][0]) : toast.success(t.tested),
  });
  const { id, kind, name, variable, needsPairing, pairedWith, lastSentAt, problem } = channel;
  const service = kind === "push" ? t.push : SERVICES[kind];
  const facts = [name !== service && service, channel.server, pairedWith && t.pairedWith(pairedWith)].filter(
    Boolean,
  );
  const close = (): void => setOpen(null);

  return (
    <li className="flex flex-col gap-2 px-4 py-3">
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-0 flex-1 basis-64">
          <h3 className="flex items-center gap-2 font-medium">
            {name} {channel.isThisDevice && <Badge>{t.thisDevice}</Badge>}
            {problem && <Badge tone="bad">{t.broken}</Badge>}
          </h3>
          <p className="text-[13px]">
            {channel.topics.map((topic) => t.topics[topic]).join(", ") || t.noTopics}
          </p>
          <p className="mt-0.5 text-xs text-muted">
            {facts.join(" · ")}
            {lastSentAt && (
              <>
                {facts.length > 0 && " · "}
                {t.lastSent} <Time at={lastSentAt} />
              </>
            )}
          </p>
          {variable && <p className="text-xs text-muted">{setBy(variable)}</p>}
        </div>
        <div className="flex flex-wrap gap-1">
          {!variable && (
            <Button look="quiet" small onClick={() => setOpen("remove")}>
              {t.remove}
            </Button>
          )}
          {kind === "telegram" && <PairButton channel={channel} />}
          {!needsPairing && (
            <Button small busy={test.isPending} onClick={() => test.mutate({ id })}>
              {t.test}
            </Button>
          )}
          <Button small onClick={() => setOpen("edit")}>
            {edit}
          </Button>
        </div>
      </div>
      {problem && (
        <Notice tone="bad">
          <ProblemText {...problem} />
        </Notice>
      )}
      {needsPairing && <Notice tone="warn">{t.notPaired}</Notice>}
      {open === "edit" && <ChannelDialog channel={channel} onClose={close} />}
      {open === "remove" && (
        <ActionDialog
          title={t.removeTitle(name)}
          action={t.remove}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id })}
          onClose={close}
        >
          <p className="text-muted">{t.removeText}</p>
        </ActionDialog>
      )}
    </li>
  );
}
