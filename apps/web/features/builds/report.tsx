// What a finished change says about itself, and what the checks and the reviewer say about it.
import type { ReactNode } from "react";
import { CopyBlock } from "@/components/copy";
import { Fold } from "@/components/fold";
import { Markdown } from "@/components/markdown/markdown";
import { TaskText } from "@/features/tasks/task-text";
import { useMessages } from "@/lib/i18n";
import type { Build, BuildStep, Task } from "@/lib/types";
import { messages } from "./messages";
import { OutcomeIcon } from "./steps";
import { words } from "./words";

/** With `task`, it begins with what was asked for. */
export function Report({ build, task }: { build: Build; task?: Task }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { summary, releaseNote, howToTry, branch, folder, steps } = build;
  const review = steps.findLast(({ kind }) => kind === "review");
  return (
    <div className="@container">
      <div className="grid gap-x-8 gap-y-4 text-[13px] @2xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="flex min-w-0 flex-col gap-4">
          <Part title={t.task}>
            {task && (task.detail || task.doneWhen) && (
              <div tabIndex={0} className="max-h-40 overflow-y-auto">
                <TaskText task={{ detail: task.detail, doneWhen: task.doneWhen }} className="" />
              </div>
            )}
          </Part>
          <Part title={t.summary}>{summary && <Markdown>{summary}</Markdown>}</Part>
          <Part title={t.releaseNote}>{releaseNote}</Part>
          <Part title={t.howToTry}>{howToTry && <Markdown>{howToTry}</Markdown>}</Part>
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <Part title={w.steps.check}>
            <Checks checks={steps.findLast(({ checks }) => checks)?.checks ?? []} />
          </Part>
          {review?.outcome && (
            <Part title={w.steps.review}>
              <p className="mb-1 flex items-center gap-2 font-medium">
                <OutcomeIcon outcome={review.outcome} />
                {w.outcomes[review.outcome]}
              </p>
              <Markdown>{review.note}</Markdown>
            </Part>
          )}
        </div>
      </div>
      {folder && (
        <div className="-mx-4 mt-4 -mb-4 border-t">
          <Fold title={t.whereItIs}>
            <div className="grid gap-x-3 gap-y-1 @lg:grid-cols-2">
              <CopyBlock label={t.branch} text={branch} />
              <CopyBlock label={t.folder} text={folder} />
            </div>
          </Fold>
        </div>
      )}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    children && (
      <div>
        <h3 className="mb-1 text-xs font-medium text-muted">{title}</h3>
        {children}
      </div>
    )
  );
}

function Checks({ checks }: { checks: NonNullable<BuildStep["checks"]> }): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  if (checks.length === 0) return <p className="text-warn">{t.noChecks}</p>;
  return (
    <ul className="flex flex-col gap-1">
      {checks.map(({ command, exitCode }, i) => (
        <li key={i} className="flex items-center gap-2">
          <OutcomeIcon outcome={exitCode === 0 ? "passed" : "failed"} />
          <code className="min-w-0 flex-1 text-xs">{command}</code>
          <span className="text-xs whitespace-nowrap text-muted">
            {exitCode === 0 ? w.outcomes.passed : t.exitCode(exitCode)}
          </span>
        </li>
      ))}
    </ul>
  );
}
