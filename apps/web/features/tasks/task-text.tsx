import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/i18n";
import type { Task } from "@/lib/types";
import { messages } from "./messages";

const FACTS = ["doneWhen", "expectedImpact", "resultSummary", "actualImpact"] as const;

type Text = Partial<Pick<Task, "detail" | (typeof FACTS)[number]>>;

/** As plain text: an approval covers exactly this, and rendered markdown could hide part of it. */
export function TaskText({ task, className }: { task: Text; className?: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <div className={clsx("whitespace-pre-wrap empty:hidden", className ?? "text-[13px] text-muted")}>
      {task.detail && <p>{task.detail}</p>}
      {FACTS.map(
        (field) =>
          task[field] && (
            <p key={field}>
              <span className="font-medium">{t[field]}:</span> {task[field]}
            </p>
          ),
      )}
    </div>
  );
}
