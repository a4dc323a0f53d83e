import type { Outputs } from "@jarvis/api";
import { ArrowUpRight, ListChecks, LoaderCircle, MessagesSquare } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { Markdown } from "@/components/markdown/markdown";
import { Notice } from "@/components/notice";
import { Loaded } from "@/components/states";
import { taskPath } from "@/features/tasks/paths";
import { SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { useCompany } from "@/lib/company";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Run } from "@/lib/types";
import { DiagnoseButton } from "../diagnose-button";
import { messages } from "./messages";

type Found = NonNullable<Outputs["crons"]["diagnosis"]>;

/** For a run that has failed. */
export function Diagnosis({ run, sample }: { run: Run; sample: boolean }): ReactNode {
  const t = useMessages(messages);
  const diagnosis = trpc.crons.diagnosis.useQuery({ runId: run.id });
  return (
    <div className="px-4 py-3">
      <Loaded query={diagnosis}>
        {(found) =>
          found ? (
            <Report found={found} sample={sample} />
          ) : (
            <div className="flex items-center justify-between gap-3 text-muted">
              {t.offer}
              <DiagnoseButton look="primary" run={run} />
            </div>
          )
        }
      </Loaded>
    </div>
  );
}

function Report({ found, sample }: { found: Found; sample: boolean }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { runId, findings, advice, evidence, taskId, postId } = found;
  return (
    <section aria-label={t.diagnosis} className="flex flex-col gap-3">
      <Causes
        title={t.fromCode}
        causes={findings.map(({ cause, fix, line }) => ({
          cause: cause[locale],
          fix: fix[locale],
          quote: line,
        }))}
      />
      {advice ? (
        <Causes title={t.fromModel} causes={advice.causes}>
          <Fix>{advice.fix}</Fix>
        </Causes>
      ) : (
        <NoAdvice {...found} />
      )}
      {evidence && (
        <details className="text-xs text-muted">
          <summary>{t.evidence}</summary>
          <pre
            tabIndex={0}
            className="mt-1.5 max-h-64 overflow-y-auto rounded-md bg-raised px-3 py-2 leading-5 whitespace-pre-wrap text-ink"
          >
            {evidence}
          </pre>
        </details>
      )}
      {!sample && (
        <div className="flex flex-wrap items-center gap-2">
          <Escalate runId={runId} to="task" made={taskId && taskPath(taskId)} />
          <Escalate runId={runId} to="post" made={postId && `/posts/${postId}`} />
          <span className="text-xs text-muted">{t.makeHint}</span>
        </div>
      )}
    </section>
  );
}

function Causes({
  title,
  causes,
  children,
}: {
  title: string;
  causes: { cause: string; quote: string | null; fix?: string }[];
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-col gap-1.5 not-first:border-t not-first:border-dashed not-first:pt-3">
      <h3 className="text-xs text-muted">{title}</h3>
      <ul className="flex flex-col gap-2.5">
        {causes.map(({ cause, quote, fix }, i) => (
          <li key={i} className="flex flex-col gap-1">
            <p className="font-medium">{cause}</p>
            {quote && (
              <code className="line-clamp-3 border-l-2 border-edge pl-2 text-xs text-muted">{quote}</code>
            )}
            {fix && <Fix>{fix}</Fix>}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}

function Fix({ children }: { children: string }): ReactNode {
  return (
    <div className="flex items-baseline gap-2">
      <span className="shrink-0 font-medium text-good">{useMessages(messages).fix}</span>
      <Markdown>{children}</Markdown>
    </div>
  );
}

function NoAdvice({ runId, model, problem }: Found): ReactNode {
  const t = useMessages(messages);
  const { hasModel } = useCompany().settings;
  const ask = trpc.crons.diagnose.useMutation();
  if (model === "done") return null;
  if (model === "pending") {
    return problem ? (
      <Notice tone="warn" action={<SettingsLink reason={problem.reason} />}>
        {t.modelWaits} <TroubleText {...problem} />
      </Notice>
    ) : (
      <p role="status" className="flex items-center gap-2 text-muted">
        <LoaderCircle size={14} className="animate-spin" />
        {t.model.pending}
      </p>
    );
  }
  const action = hasModel ? (
    <>
      {problem && <SettingsLink reason={problem.reason} />}
      <Button small busy={ask.isPending} onClick={() => ask.mutate({ runId })}>
        {t.ask}
      </Button>
    </>
  ) : (
    <Link href="/settings" className={buttonClass("plain", true)}>
      {t.connect}
    </Link>
  );
  return (
    <Notice tone={model === "failed" ? "bad" : "neutral"} action={action}>
      {model === "none" && !hasModel ? t.noModel : t.model[model]} {problem && <TroubleText {...problem} />}
    </Notice>
  );
}

/** `made` is the path of what an earlier click made. */
function Escalate({
  runId,
  to,
  made,
}: {
  runId: number;
  to: "task" | "post";
  made: string | null;
}): ReactNode {
  const t = useMessages(messages);
  const language = useLocale();
  const escalate = trpc.crons.escalate.useMutation();
  return made ? (
    <Link href={made} prefetch={false} className={buttonClass("plain", true)}>
      {t.made[to]}
      <ArrowUpRight size={14} />
    </Link>
  ) : (
    <Button
      small
      look={to === "task" ? "primary" : "plain"}
      icon={to === "task" ? ListChecks : MessagesSquare}
      busy={escalate.isPending}
      onClick={() => escalate.mutate({ runId, to, language })}
    >
      {t.make[to]}
    </Button>
  );
}
