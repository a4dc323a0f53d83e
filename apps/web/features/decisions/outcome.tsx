// A decision's outcome, and the way to record one, wherever the decision shows.
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import type { Decided, Decision } from "@/lib/types";
import { messages } from "./messages";
import { wasTurnedDown } from "./verdicts";

const CheckBackDialog = lazy(() => import("./check-back-dialog"));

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
      <Button small look={due ? "plain" : "quiet"} onClick={() => setOpen(true)}>
        {decision.outcome ? t.change : due ? t.answer : t.record}
      </Button>
      <Suspense>
        {open && <CheckBackDialog decision={decision} due={due} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
