// How a dead skill is explained, in Settings and in "Needs you".
import { Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Item } from "@/features/board/needs-you-item";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Skill } from "@/lib/types";
import { messages } from "./messages";

export function ProblemText({ reason, detail }: NonNullable<Skill["problem"]>): ReactNode {
  const [what, remedy] = useMessages(messages).faults[reason];
  return (
    <>
      {what}. {remedy}
      {detail && <samp className="mt-1 block text-xs whitespace-pre-wrap text-muted">{detail}</samp>}
    </>
  );
}

export function CheckButton({ id, checking }: Pick<Skill, "id" | "checking">): ReactNode {
  const t = useMessages(messages);
  const check = trpc.skills.check.useMutation();
  return (
    <Button small busy={checking || check.isPending} onClick={() => check.mutate({ id })}>
      {t.check}
    </Button>
  );
}

export function DeadSkillItem({
  name,
  problem,
  ...skill
}: Pick<Skill, "id" | "name" | "checking" | "problem">): ReactNode {
  const t = useMessages(messages);
  return (
    <Item
      icon={Unplug}
      tone="bad"
      about={`${t.skills}: ${name}`}
      href="/settings#skills"
      action={<CheckButton {...skill} />}
    >
      {problem && <ProblemText {...problem} detail={problem.detail?.split("\n")[0] ?? null} />}
    </Item>
  );
}
