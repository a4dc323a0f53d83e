// How a broken channel is explained, in Settings and in "Needs you".
import { BellOff } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/button";
import { Item } from "@/features/board/needs-you-item";
import { useMessages } from "@/lib/i18n";
import type { Channel } from "@/lib/types";
import { messages } from "./messages";

export function ProblemText({ reason, detail }: NonNullable<Channel["problem"]>): ReactNode {
  const [what, remedy] = useMessages(messages).faults[reason];
  return (
    <>
      {what}. {remedy}
      {detail && <span className="mt-0.5 block text-xs text-muted">{detail}</span>}
    </>
  );
}

export function BrokenChannelItem({ name, problem }: Pick<Channel, "name" | "problem">): ReactNode {
  const t = useMessages(messages);
  const action = (
    <Link href="/settings#notices" prefetch={false} className={buttonClass("plain", true)}>
      {t.settings}
    </Link>
  );
  return (
    <Item icon={BellOff} tone="bad" about={`${t.notices}: ${name}`} action={action}>
      {problem && <ProblemText {...problem} />}
    </Item>
  );
}
