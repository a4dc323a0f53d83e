import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { PersonaProposal } from "@/lib/types";
import { words } from "./words";

export function PersonaProposalText({ proposal }: { proposal: PersonaProposal }): ReactNode {
  const t = useMessages(words);
  return `${proposal.current ? t.newPersona : t.newHire} ${t.proposedBy(useCompany().nameOf(proposal.proposedBy))}`;
}

/** Accepting is only offered beside the whole text, which is plain so that nothing in it can hide. */
export function ReviewPersona({
  proposal,
  children,
}: {
  proposal: PersonaProposal;
  children: string;
}): ReactNode {
  const t = useMessages(words);
  const [open, setOpen] = useState(false);
  const decide = trpc.agents.decidePersona.useMutation({ onSuccess: () => setOpen(false) });
  const { id, agentId, current } = proposal;
  const versions = [
    ...(current ? [{ label: t.current, ...current }] : []),
    { ...proposal, label: t.proposed },
  ];
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && (
        <ActionDialog
          wide
          title={t.proposedPersona}
          action={t.accept}
          other={
            <Button
              look="quiet"
              className="mr-auto"
              disabled={decide.isPending}
              onClick={() => decide.mutate({ id, accept: false })}
            >
              {t.decline}
            </Button>
          }
          busy={decide.isPending}
          onAction={() => decide.mutate({ id, accept: true })}
          onClose={() => setOpen(false)}
        >
          <div className="grid auto-cols-fr gap-3 sm:grid-flow-col">
            {versions.map(({ label, name, brief }) => (
              <div key={label} className="rounded-md bg-raised/50 p-3 text-[13px]">
                <h3 className="text-xs text-muted">{label}</h3>
                <p className="font-medium">{name}</p>
                <p className="mt-1 whitespace-pre-wrap">{brief}</p>
              </div>
            ))}
          </div>
          <p className="text-[13px] text-muted">{current ? t.acceptEdit : t.acceptHire(agentId)}</p>
        </ActionDialog>
      )}
    </>
  );
}
