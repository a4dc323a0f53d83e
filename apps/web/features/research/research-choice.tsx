import type { ReactNode } from "react";
import { Choice } from "@/components/choice";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

interface Props {
  checked: boolean;
  /** The owner has shared the post with guests. */
  shared?: boolean;
  onChange: (checked: boolean) => void;
}

export function ResearchChoice({ shared, ...choice }: Props): ReactNode {
  const t = useMessages(messages);
  return (
    <Choice {...choice} disabled={shared}>
      {t.ask} <span className="block text-xs text-muted">{shared ? t.shared : t.hint}</span>
    </Choice>
  );
}
