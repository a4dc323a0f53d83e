import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { SettingsLink, TroubleNotice } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import type { Report } from "./measures";
import { messages } from "./messages";

export function Narrative({ post, report }: { post: Post; report: Report }): ReactNode {
  const t = useMessages(messages);
  const { narrative, unfounded, unasked, jobKey } = report;
  if (unasked) return <Unasked postId={post.id}>{t.unasked[unasked]}</Unasked>;
  const troubled = post.troubledJobs.filter(({ key }) => key === jobKey);
  return (
    <Section title={t.narrative} note={t.byModel}>
      {troubled.length > 0 ? (
        <TroubleNotice jobs={troubled} />
      ) : (
        <div className="flex flex-col gap-3 card p-4">
          {narrative ? (
            <p className="leading-6 whitespace-pre-line">{narrative}</p>
          ) : (
            <p role="status" className="animate-pulse text-muted">
              {t.writing}
            </p>
          )}
          {unfounded.length > 0 && <Notice tone="bad">{t.unfounded(unfounded.join(", "))}</Notice>}
        </div>
      )}
    </Section>
  );
}

function Unasked({ postId, children }: { postId: string; children: string }): ReactNode {
  const t = useMessages(messages);
  const providers = trpc.models.providers.useQuery().data;
  const narrate = trpc.reports.narrate.useMutation();
  const action = providers?.some(({ connected }) => connected) ? (
    <Button small icon={Sparkles} busy={narrate.isPending} onClick={() => narrate.mutate({ postId })}>
      {t.narrate}
    </Button>
  ) : (
    providers && <SettingsLink reason="no_model" />
  );
  return <Notice action={action}>{children}</Notice>;
}
