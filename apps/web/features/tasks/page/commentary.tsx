import type { Outputs } from "@jarvis/api";
import { Sparkles } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Markdown } from "@/components/markdown/markdown";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

type Commentaries = Outputs["devTasks"]["commentary"];

interface Props {
  id: string;
  kind: keyof Commentaries;
}

export function Commentary({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.devTasks.commentary.useQuery({ id });
  const hasModel = trpc.models.providers.useQuery().data?.some(({ connected }) => connected);
  const kinds = keysOf(t.kinds);
  return (
    <Section title={t.commentary} note={t.mayBeWrong}>
      <Loaded query={query}>
        {(said) => (
          <div className="divide-y card text-[13px] *:px-4 *:py-3">
            {kinds.map((kind) => said[kind] && <Said key={kind} id={id} kind={kind} said={said[kind]} />)}
            {kinds.some((kind) => !said[kind]) && (
              <div className="flex flex-wrap gap-2">
                {hasModel === false ? (
                  <Link href="/settings" prefetch={false} className="link">
                    {t.noModel}
                  </Link>
                ) : (
                  kinds.map(
                    (kind) => !said[kind] && <Ask key={kind} id={id} kind={kind} label={t.ask[kind]} />,
                  )
                )}
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Ask({ id, kind, label }: Props & { label: string }): ReactNode {
  const ask = trpc.devTasks.askCommentary.useMutation();
  return (
    <Button small icon={Sparkles} busy={ask.isPending} onClick={() => ask.mutate({ id, kind })}>
      {label}
    </Button>
  );
}

function Said({ id, kind, said }: Props & { said: NonNullable<Commentaries["impact"]> }): ReactNode {
  const t = useMessages(messages);
  const { text, writtenAt, pending, stale, problem } = said;
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <h3 className="text-[13px] font-medium text-ink">{t.kinds[kind]}</h3>
        {writtenAt && <Time at={writtenAt} />}
        <span className="mr-auto text-warn">{stale && t.stale}</span>
        {!pending && (stale || !text) && <Ask id={id} kind={kind} label={t.askAgain} />}
      </div>
      {problem ? (
        <Notice tone={pending ? "warn" : "bad"} action={<SettingsLink reason={problem.reason} />}>
          <TroubleText {...problem} />
        </Notice>
      ) : (
        pending && (
          <p role="status" className="animate-pulse text-muted">
            {t.writing}
          </p>
        )
      )}
      {text && <Markdown>{text}</Markdown>}
    </div>
  );
}
