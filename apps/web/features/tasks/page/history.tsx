// What a task keeps of the work on it.
import type { ReactNode } from "react";
import { Fold } from "@/components/fold";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { messages as buildMessages } from "@/features/builds/messages";
import { shortCommit } from "@/features/builds/status";
import { Steps } from "@/features/builds/steps";
import { words } from "@/features/builds/words";
import { useCompany } from "@/lib/company";
import { clockTime, dollars } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Build, TaskWithLog } from "@/lib/types";
import { messages as taskMessages } from "../messages";
import { messages } from "./messages";

function TaskLog({ log }: Pick<TaskWithLog, "log">): ReactNode {
  return (
    <ol tabIndex={0} className="flex max-h-80 flex-col gap-1 overflow-y-auto text-[13px]">
      {log.map(({ at, message }, i) => (
        <li key={i} className="flex items-baseline justify-between gap-4">
          <span className="min-w-0 whitespace-pre-wrap">{message}</span>
          <span className="text-xs text-muted">
            <Time at={at} />
          </span>
        </li>
      ))}
    </ol>
  );
}

/** As they were reported, where there is no diff to show. */
export function ChangedFiles({ files }: { files: string[] }): ReactNode {
  const t = useMessages(messages);
  return (
    files.length > 0 && (
      <Section title={t.changedFiles}>
        <pre
          tabIndex={0}
          className="max-h-80 overflow-y-auto card px-4 py-3 text-xs leading-5 whitespace-pre-wrap"
        >
          {files.join("\n")}
        </pre>
      </Section>
    )
  );
}

/** The log, and then the earlier attempts, newest first. The page itself shows `build`. */
export function History({
  task,
  build,
  builds,
}: {
  task: TaskWithLog;
  build?: Build;
  builds: Build[];
}): ReactNode {
  const t = useMessages(messages);
  const { statuses } = useMessages(taskMessages);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  const buildsOf = (number: number): ReactNode[] =>
    builds
      .filter((other) => other !== build && other.attempt === number)
      .map((other) => <EarlierBuild key={other.id} build={other} />);
  const ofThisOne = buildsOf(task.attempts.length + 1);
  const earlier = task.attempts.map(({ at, status, resultSummary, rejectionNote, logCount }, i) => (
    <Fold
      key={i}
      lazy
      title={t.attempt(i + 1)}
      hint={`${statuses[status]} · ${clockTime(at, locale, timeZone)}`}
    >
      <p className="text-[13px] whitespace-pre-wrap empty:hidden">{resultSummary ?? rejectionNote}</p>
      {buildsOf(i + 1)}
      {logCount > 0 ? (
        <AttemptLog id={task.id} attempt={i + 1} />
      ) : (
        buildsOf(i + 1).length === 0 && <p className="text-[13px] text-muted">{t.noLog}</p>
      )}
    </Fold>
  ));
  if (task.log.length + ofThisOne.length + earlier.length === 0) return null;
  return (
    <Section title={t.history}>
      <div className="divide-y card">
        {task.log.length > 0 && (
          <Fold title={t.log} startsOpen={!build}>
            <TaskLog log={task.log} />
          </Fold>
        )}
        {ofThisOne.length > 0 && <Fold title={t.sameAttempt}>{ofThisOne}</Fold>}
        {earlier.reverse()}
      </div>
    </Section>
  );
}

function AttemptLog(input: { id: string; attempt: number }): ReactNode {
  const query = trpc.devTasks.attemptLog.useQuery(input);
  return <Loaded query={query}>{(log) => <TaskLog log={log} />}</Loaded>;
}

function EarlierBuild({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const { revertPrefix } = useMessages(buildMessages);
  const w = useMessages(words);
  const { reverts, state, mergeCommit, branch, costUsd } = build;
  const facts = [
    reverts ? revertPrefix : t.build,
    w.states[state],
    shortCommit(mergeCommit) || branch,
    costUsd !== null && dollars(costUsd),
  ];
  return (
    <div>
      <p className="mb-1.5 text-xs text-muted">{facts.filter(Boolean).join(" · ")}</p>
      {build.steps.length > 0 && <Steps build={build} />}
    </div>
  );
}
