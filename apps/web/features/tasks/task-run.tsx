// What whoever did a task has reported about it.
import { type ReactNode, useState } from "react";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { messages } from "./messages";

export function TaskRun({ task, hasRun }: { task: Task; hasRun: boolean }): ReactNode {
  const t = useMessages(messages);
  // An approval that was only taken back says nothing.
  const attempts = task.attempts.filter(
    ({ startedAt, resultSummary, rejectionNote }) => startedAt ?? resultSummary ?? rejectionNote,
  );
  if (!hasRun && attempts.length === 0) return null;
  return (
    <div className="mt-1 flex flex-col gap-1 text-[13px] text-muted">
      {hasRun && (
        <Disclosure title={t.run}>
          <Log task={task} />
        </Disclosure>
      )}
      {attempts.length > 0 && (
        <Disclosure title={t.attempts(attempts.length)}>
          {attempts.map(({ at, status, resultSummary, rejectionNote }, i) => (
            <Line key={i} at={at}>
              {[t.statuses[status], resultSummary ?? rejectionNote].filter(Boolean).join(": ")}
            </Line>
          ))}
        </Disclosure>
      )}
    </div>
  );
}

/** Its children are rendered, and so fetched, only while it is open. */
function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit cursor-pointer text-xs hover:text-ink">{title}</summary>
      {open && (
        <div tabIndex={0} className="mt-1 max-h-72 overflow-y-auto rounded-md bg-raised/50 px-3 py-2">
          {children}
        </div>
      )}
    </details>
  );
}

function Log({ task: { id, changedFiles } }: { task: Task }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.devTasks.get.useQuery({ id });
  return (
    <>
      <Loaded query={query}>
        {({ log }) =>
          log.length === 0
            ? t.noLog
            : log.map(({ at, message }, i) => (
                <Line key={i} at={at}>
                  {message}
                </Line>
              ))
        }
      </Loaded>
      {changedFiles.length > 0 && (
        <p className="mt-2 font-mono text-xs whitespace-pre-wrap">{changedFiles.join("\n")}</p>
      )}
    </>
  );
}

function Line({ at, children }: { at: string; children: string }): ReactNode {
  return (
    <p className="flex items-baseline justify-between gap-4">
      <span className="min-w-0 whitespace-pre-wrap text-ink">{children}</span>
      <span className="text-xs">
        <Time at={at} />
      </span>
    </p>
  );
}
