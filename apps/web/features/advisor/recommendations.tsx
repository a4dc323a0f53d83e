import { Check, Lightbulb, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, SampleBadge } from "@/components/badge";
import { Button } from "@/components/button";
import { Fold } from "@/components/fold";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Paged } from "@/components/states";
import { Time } from "@/components/time";
import { SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useLocale, useMessages } from "@/lib/i18n";
import { PAGED, trpc } from "@/lib/trpc";
import { messages } from "./messages";
import type { Advisor, Recommendation } from "./types";

const RISK_TONES = { high: "bad", medium: "warn", low: "neutral" } as const;

export function Recommendations({ advisor: { advising, lastRun } }: { advisor: Advisor }): ReactNode {
  const t = useMessages(messages);
  const language = useLocale();
  const advise = trpc.advisor.advise.useMutation();
  const action = (
    <Button
      small
      icon={Lightbulb}
      busy={advising || advise.isPending}
      onClick={() => advise.mutate({ language })}
    >
      {advising ? t.advising : t.advise}
    </Button>
  );
  return (
    <Section title={t.recommendations} action={action}>
      {lastRun?.fallback && (
        <div className="mb-2">
          <Notice tone="warn" action={<SettingsLink reason={lastRun.fallback.reason} />}>
            {t.fellBack} <TroubleText {...lastRun.fallback} />
          </Notice>
        </div>
      )}
      <div className="divide-y card">
        <List decided={false} empty={lastRun ? t.nonePending : t.noneYet} />
        <Fold title={t.decided} lazy>
          <div className="-mx-4 -mb-4">
            <List decided empty={t.noneDecided} />
          </div>
        </Fold>
      </div>
      <p className="mt-2 text-xs text-muted">{t.adviceOnly}</p>
    </Section>
  );
}

function List({ decided, empty }: { decided: boolean; empty: string }): ReactNode {
  const query = trpc.advisor.recommendations.useInfiniteQuery({ decided, limit: 20 }, PAGED);
  return (
    <Paged query={query} empty={<p className="px-4 py-3 text-[13px] text-muted">{empty}</p>}>
      {(items) => (
        <ul className="divide-y">
          {items.map((item) => (
            <Row key={item.seq} item={item} />
          ))}
        </ul>
      )}
    </Paged>
  );
}

function Row({ item }: { item: Recommendation }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const { seq, title, reason, action, risk, flagged, agentId, sample, status, createdAt, decidedAt } = item;
  const decide = trpc.advisor.decide.useMutation();
  return (
    <li className="flex items-start gap-x-4 gap-y-2 px-4 py-3 text-[13px] max-sm:flex-col">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h3 className="text-sm font-medium">{title}</h3>
          <Badge tone={RISK_TONES[risk]}>{t.risks[risk]}</Badge>
          {sample && <SampleBadge />}
          <span className="text-xs text-muted">
            {agentId ? nameOf(agentId) : t.byRule} · <Time at={decidedAt ?? createdAt} />
          </span>
        </div>
        <p className="mt-1 text-muted">{reason}</p>
        <p className="mt-0.5">{action}</p>
        {flagged.length > 0 && (
          <p className="mt-1.5 flex gap-1.5 font-medium text-warn">
            <TriangleAlert size={14} className="mt-0.5 shrink-0" />
            {t.flagged(flagged.join(" · "))}
          </p>
        )}
      </div>
      {status === "pending" ? (
        <div className="flex gap-1 max-sm:self-end">
          <Button
            small
            look="quiet"
            icon={X}
            disabled={decide.isPending}
            onClick={() => decide.mutate({ seq, status: "rejected" })}
          >
            {t.reject}
          </Button>
          <Button
            small
            icon={Check}
            disabled={decide.isPending}
            onClick={() => decide.mutate({ seq, status: "approved" })}
          >
            {t.approve}
          </Button>
        </div>
      ) : (
        <Badge tone={status === "approved" ? "good" : "neutral"}>{t.statuses[status]}</Badge>
      )}
    </li>
  );
}
