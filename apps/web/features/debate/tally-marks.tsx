import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import type { Debate, Position } from "@/lib/types";
import { messages } from "./messages";

const STANCE_FILL = { support: "bg-good", conditional: "bg-warn", oppose: "bg-bad" };

function fillOf({ stance, choice }: Position, leads: boolean): string {
  if (choice === null) return STANCE_FILL[stance];
  return leads ? "bg-accent" : "bg-accent/40";
}

export function useColumns({
  tally,
  options,
}: Pick<Debate, "tally" | "options">): { label: string; fill: string; agentIds: string[] }[] {
  const t = useMessages(messages);
  const most = Math.max(...tally.map(({ agentIds }) => agentIds.length));
  return tally.map((column) => {
    const option = options.find(({ id }) => id === column.choice);
    const label = option
      ? `${option.id}. ${option.text}`
      : options.length > 0
        ? t.noOption
        : t.stances[column.stance];
    return { label, fill: fillOf(column, column.agentIds.length === most), agentIds: column.agentIds };
  });
}

/** One mark for each agent, for the feed. */
export function TallyMarks({ debate }: { debate: Pick<Debate, "tally" | "options"> }): ReactNode {
  const columns = useColumns(debate).filter(({ agentIds }) => agentIds.length > 0);
  const text = columns.map(({ label, agentIds }) => `${label}: ${agentIds.length}`).join(", ");
  return (
    columns.length > 0 && (
      <span role="img" aria-label={text} title={text} className="flex gap-0.5">
        {columns.flatMap(({ fill, agentIds }) =>
          agentIds.map((id) => <span key={id} className={clsx("h-3 w-1.5 rounded-xs", fill)} />),
        )}
      </span>
    )
  );
}
