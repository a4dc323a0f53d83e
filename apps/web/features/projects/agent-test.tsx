import { PlugZap } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Markdown } from "@/components/markdown/markdown";
import { Time } from "@/components/time";
import { OutcomeIcon } from "@/features/builds/steps";
import { useMessages } from "@/lib/i18n";
import { lookUp } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Project } from "@/lib/types";
import { messages } from "./messages";

const TONES = {
  none: "neutral",
  outdated: "neutral",
  running: "accent",
  passed: "good",
  failed: "bad",
} as const;
const AS_OUTCOME = { skipped: "stopped", running: null, passed: "passed", failed: "failed" } as const;

function stateOf(test: Project["test"]): keyof typeof TONES {
  if (!test) return "none";
  if (test.running) return "running";
  if (test.outdated) return "outdated";
  return test.steps.some(({ state }) => state === "failed") ? "failed" : "passed";
}

export function TestBadge({ test }: Pick<Project, "test">): ReactNode {
  const state = stateOf(test);
  return <Badge tone={TONES[state]}>{useMessages(messages).testStates[state]}</Badge>;
}

export function AgentTest({ project: { id, test } }: { project: Project }): ReactNode {
  const t = useMessages(messages);
  const start = trpc.projects.test.useMutation();
  return (
    <section aria-label={t.test} className="card text-[13px]">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
        <div className="min-w-0 flex-1 basis-56">
          <p role="status" className="flex items-center gap-2 text-xs text-muted">
            <TestBadge test={test} />
            {test && !test.running && <Time at={test.at} />}
          </p>
          <p className="mt-1 text-muted">{t.testHint}</p>
        </div>
        <Button
          look={stateOf(test) === "passed" ? "plain" : "primary"}
          icon={PlugZap}
          busy={start.isPending || test?.running}
          onClick={() => start.mutate({ id })}
        >
          {t.test}
        </Button>
      </div>
      {test && (
        <ol className="divide-y border-t">
          {test.steps.map(({ name, state, detail }) => (
            <li key={name} className="px-4 py-2">
              <div className="flex items-center gap-2">
                {state === "waiting" ? (
                  <span className="mx-px size-3.25 rounded-full border border-dashed border-edge" />
                ) : (
                  <OutcomeIcon outcome={AS_OUTCOME[state]} />
                )}
                <span className="mr-auto font-medium">{t.testSteps[name]}</span>
                <span className="text-xs text-muted">{t.stepStates[state]}</span>
              </div>
              {detail && (
                <div tabIndex={0} className="mt-0.5 max-h-72 overflow-y-auto pl-5.75 text-muted">
                  <Markdown>{(state === "skipped" && lookUp(t.whySkipped, name)) || detail}</Markdown>
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
