import { Medal, UserPen } from "lucide-react";
import type { ReactNode } from "react";
import { messages } from "@/features/board/messages";
import { Item } from "@/features/board/needs-you-item";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { PersonaProposal, TierChange } from "@/lib/types";
import { PersonaProposalText, ReviewPersona } from "./persona-proposal";
import { TierButtons, TierChangeText } from "./tiers";

export function TierItem({ change }: { change: TierChange }): ReactNode {
  const { nameOf } = useCompany();
  return (
    <Item icon={Medal} tone="accent" about={nameOf(change.agentId)} action={<TierButtons change={change} />}>
      <TierChangeText change={change} />
    </Item>
  );
}

export function PersonaItem({ proposal }: { proposal: PersonaProposal }): ReactNode {
  const t = useMessages(messages);
  return (
    <Item
      icon={UserPen}
      tone="accent"
      about={proposal.current?.name ?? proposal.name}
      action={<ReviewPersona proposal={proposal}>{t.review}</ReviewPersona>}
    >
      <PersonaProposalText proposal={proposal} />
    </Item>
  );
}
