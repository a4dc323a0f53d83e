import { Landmark } from "lucide-react";
import type { ReactNode } from "react";
import { Item } from "@/features/board/needs-you-item";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

export function AdvisorItem({ waiting, action }: { waiting: number; action: ReactNode }): ReactNode {
  const t = useMessages(messages);
  return (
    <Item icon={Landmark} tone="accent" about={t.advisor} action={action}>
      {t.waiting(waiting)}
    </Item>
  );
}
