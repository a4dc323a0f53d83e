// A decision's outcome, and the way to record one, wherever the decision shows.
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { onDemand } from "@/components/on-demand";
import { useMessages } from "@/lib/i18n";
import type { Decided, Decision } from "@/lib/types";
import { messages } from "./messages";
import { wasTurnedDown } from "./verdicts";

const CheckBackDialog = onDemand(async () => (await import("./check-back-dialog")).default);

const TONES = { worked: "good", failed: "bad", not_tried: "neutral" } as const;

export function OutcomeBadge({ verdict, outcome }: Pick<Decision, "verdict" | "outcome">): ReactNode {
  const t = useMessages(messages);
  return (
    outcome && (
      <Badge tone={TONES[outcome]}>{(wasTurnedDown({ verdict }) ? t.against : t.outcomes)[outcome]}</Badge>
    )
  );
}

/** The option that was tried, where it was not the one chosen, and the owner's note. */
export function OutcomeNote({
  decision: { options, choice, triedChoice, outcomeNote },
}: {
  decision: Decided;
}): ReactNode {
  const t = useMessages(messages);
  const other = options.find(({ id }) => id === triedChoice && id !== choice);
  return (
    <>
      {other && <p>{t.tried(other.text)}</p>}
      {outcomeNote && <q className="block whitespace-pre-wrap">{outcomeNote}</q>}
    </>
  );
}

export function CheckBackButton({ decision, due = false }: { decision: Decided; due?: boolean }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small look={decision.outcome ? "quiet" : "plain"} onClick={() => setOpen(true)}>
        {decision.outcome ? t.change : due ? t.answer : t.record}
      </Button>
      {open && <CheckBackDialog decision={decision} due={due} onClose={() => setOpen(false)} />}
    </>
  );
}
