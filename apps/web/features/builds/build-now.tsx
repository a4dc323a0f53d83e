import type { ReactNode } from "react";
import { Time } from "@/components/time";
import { messages as governance } from "@/features/governance/messages";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Build, Task } from "@/lib/types";
import { CancelButton, PauseButton, RemedyLink, ResumeButton } from "./controls";
import { Detail, Merged, Unmerged } from "./ended";
import { messages } from "./messages";
import { NowCard } from "./now-card";
import { Question, Spec } from "./parked";
import { Pipeline } from "./pipeline";
import { Review } from "./review";
import { lookOf } from "./status";
import { words } from "./words";

interface Props {
  task: Task;
  build: Build;
  /** All of the task's. */
  builds: Build[];
}

export function BuildNow({ task, build, builds }: Props): ReactNode {
  // A draft belongs to the turn that it answers.
  const turn = `${build.id}:${build.steps.at(-1)?.id ?? 0}`;
  if (build.reason === "question") return <Question key={turn} build={build} turn={turn} />;
  if (build.reason === "spec") return <Spec key={turn} build={build} turn={turn} />;
  if (build.reason === "review") return <Review key={turn} task={task} build={build} turn={turn} />;
  if (build.state === "merged") return <Merged build={build} />;
  if (!build.endedAt) return <UnderWay task={task} build={build} />;
  const original = builds.find(({ mergeCommit }) => mergeCommit !== null && mergeCommit === build.reverts);
  return <Unmerged key={turn} build={build} original={original} />;
}

function UnderWay({ task, build }: Omit<Props, "builds">): ReactNode {
  const t = useMessages(messages);
  const w = useMessages(words);
  const { state, reason, wakeAt, reverts } = build;
  const { allPaused } = useMessages(governance);
  const queued = useCompany().settings.agentsPaused ? `${allPaused}.` : t.queued;
  const [title, text] = reason
    ? w.reasons[reason]
    : state === "running"
      ? [w.doing[build.step], t.running]
      : [w.states[state], state === "paused" ? t.paused : queued];
  return (
    <NowCard
      {...lookOf(build)}
      title={reverts ? `${t.revertPrefix}: ${title}` : title}
      text={
        <>
          {text}{" "}
          {wakeAt && (reason === "quota" || reason === "budget") && (
            <>
              {t.triesAgain} <Time at={wakeAt} />
            </>
          )}
        </>
      }
      actions={
        <>
          <CancelButton build={build} />
          <RemedyLink build={build} />
          {state !== "paused" && <PauseButton build={build} />}
          {(state === "paused" || state === "waiting") && <ResumeButton build={build} />}
        </>
      }
    >
      <Detail build={build} />
      <Pipeline build={build} specFirst={task.specFirst} />
    </NowCard>
  );
}
