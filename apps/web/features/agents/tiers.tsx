import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Agent, TierChange } from "@/lib/types";
import { words } from "./words";

/** Lowest first. */
export const LADDER = keysOf(words.en.tiers);

const TONES = { probation: "warn", staff: "neutral", team_lead: "accent", executives: "good" } as const;

export function TierBadge({ tier, firedAt }: Pick<Agent, "tier" | "firedAt">): ReactNode {
  const t = useMessages(words);
  return firedAt ? <Badge tone="bad">{t.fired}</Badge> : <Badge tone={TONES[tier]}>{t.tiers[tier]}</Badge>;
}

export function EvidenceText({ evidence }: { evidence: NonNullable<TierChange["evidence"]> }): ReactNode {
  const t = useMessages(words);
  const { points, debates, brier, forecasts, rightDissents } = evidence;
  return [
    t.pointsIn(points, debates),
    brier !== null && t.brierOver(brier.toFixed(2), forecasts),
    rightDissents > 0 && t.rightDissents(rightDissents),
  ]
    .filter(Boolean)
    .join(", ");
}

export function TierChangeText({
  change: { fromTier, toTier, evidence, reason, proposedBy, score },
}: {
  change: TierChange;
}): ReactNode {
  const t = useMessages(words);
  const { nameOf } = useCompany();
  const move = LADDER.indexOf(toTier) > LADDER.indexOf(fromTier) ? t.promotion : t.demotion;
  return (
    <>
      {move(t.tiers[fromTier], t.tiers[toTier])}. {evidence && <EvidenceText evidence={evidence} />}{" "}
      {proposedBy && `${t.proposedBy(nameOf(proposedBy))} `}
      {score !== null && `${t.score(score)} `}
      {reason && <q>{reason}</q>}
    </>
  );
}

export function TierButtons({ change: { id } }: { change: TierChange }): ReactNode {
  const t = useMessages(words);
  const decide = trpc.scoring.decideTier.useMutation();
  return [false, true].map((confirm) => (
    <Button
      key={String(confirm)}
      small
      look={confirm ? "plain" : "quiet"}
      disabled={decide.isPending}
      onClick={() => decide.mutate({ id, confirm })}
    >
      {confirm ? t.confirm : t.decline}
    </Button>
  ));
}
