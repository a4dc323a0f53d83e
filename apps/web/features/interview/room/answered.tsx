import { ArrowRight, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { TypingDots } from "@/features/post/typing-dots";
import { SettingsLink, TroubleText } from "@/features/trouble/trouble";
import { duration } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { Feedback } from "../report/feedback";
import { Score } from "../score";
import type { Interview, Turn } from "../types";
import { messages } from "./messages";
import { SelfMarking } from "./self-marking";
import { goTo, REPORT } from "./steps";

/** A turn that has its answer: the grade, or the wait for it, or the owner's own marking. */
export function Answered({ interview, turn }: { interview: Interview; turn: Turn }): ReactNode {
  const t = useMessages(messages);
  const { retry } = useMessages(common);
  const locale = useLocale();
  const hasModel = trpc.interview.options.useQuery().data?.hasModel;
  const regrade = trpc.interview.gradeAgain.useMutation();
  const [choseToMark, setChoseToMark] = useState(false);
  const { number, answer, grade, grading, seconds } = turn;
  const isPending = grading?.state === "pending";
  const canMark = Boolean(answer) && grade?.by !== "model";
  const isMarking = canMark && (choseToMark || (!grade && !grading));
  const next = interview.turns.find((other) => other.number === number + 1);
  const gradeLabel = grade?.by === "model" ? t.gradeAgain : t.gradeByModel;
  const buttons = (
    <>
      {canMark && !isMarking && (
        <Button small look={isPending ? "quiet" : "plain"} onClick={() => setChoseToMark(true)}>
          {grade ? t.changeMarks : t.markMyself}
        </Button>
      )}
      {hasModel && answer && !isPending && (
        <Button
          small
          icon={RotateCw}
          busy={regrade.isPending}
          onClick={() => regrade.mutate({ id: interview.id, turn: number })}
        >
          {grading ? retry : gradeLabel}
        </Button>
      )}
    </>
  );
  const onward = (next !== undefined || interview.status === "completed") && (
    <Button
      look={grade ? "primary" : "plain"}
      className="ml-auto"
      onClick={() => goTo(next?.number ?? REPORT)}
    >
      {next ? t.next : t.toReport} <ArrowRight size={14} />
    </Button>
  );

  return (
    <>
      {grading?.problem && (
        <Notice
          tone={isPending ? "warn" : "bad"}
          action={
            <>
              {buttons}
              <SettingsLink reason={grading.problem.reason} />
            </>
          }
        >
          {t.saved} <TroubleText {...grading.problem} />
        </Notice>
      )}
      <div className="flex flex-col gap-4 card p-4">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-xs text-muted not-has-[button,span]:hidden">
          {grade && <Score large {...grade} />}
          {isPending && (
            <p role="status">
              {grade ? t.regrading : t.grading} <TypingDots />
            </p>
          )}
          {grade && seconds !== null && t.took(duration(Math.max(seconds, 1) * 1000, locale))}
          {!grading?.problem && <div className="ml-auto flex flex-wrap gap-2 text-ink">{buttons}</div>}
        </div>
        <Feedback turn={isMarking ? { ...turn, grade: null } : turn} />
        {isMarking && <SelfMarking id={interview.id} turn={turn} onDone={() => setChoseToMark(false)} />}
      </div>
      {!isMarking && onward}
    </>
  );
}
