import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Bar } from "@/components/bars";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Debate } from "@/lib/types";
import { messages } from "./messages";
import { useColumns } from "./tally-marks";

export function Tally({ debate }: { debate: Debate }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const hasOptions = debate.options.length > 0;
  return (
    <ul aria-label={t.tally} className={clsx("grid gap-x-5 gap-y-3", !hasOptions && "grid-cols-3")}>
      {useColumns(debate).map(({ label, fill, agentIds }) => (
        <li key={label} className="@container min-w-0">
          <div className="flex min-h-5 items-center gap-2 text-[13px]">
            <span className={clsx("mr-auto", agentIds.length === 0 && "text-muted")}>{label}</span>
            <span
              className={clsx("flex shrink-0 gap-0.5", !hasOptions && "@max-[12rem]:hidden")}
              title={agentIds.map(nameOf).join(", ")}
            >
              {agentIds.slice(0, 5).map((id) => (
                <Avatar key={id} id={id} name={nameOf(id)} size={20} />
              ))}
            </span>
            <span className="font-semibold whitespace-nowrap tabular-nums">{agentIds.length}</span>
          </div>
          <Bar share={agentIds.length / debate.seats.length} className={clsx("transition-[width]", fill)} />
        </li>
      ))}
    </ul>
  );
}
