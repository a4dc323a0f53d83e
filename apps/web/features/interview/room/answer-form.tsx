import { clsx } from "clsx";
import { Timer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Form, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { onDemand } from "@/components/on-demand";
import { Loading } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { setUrlFilters } from "@/lib/use-url-filter";
import type { Interview, Turn } from "../types";
import { messages } from "./messages";
import { useStopwatch } from "./use-stopwatch";

const CodeEditor = onDemand(async () => (await import("./code-editor")).default, Loading);

export function AnswerForm({ interview, turn }: { interview: Interview; turn: Turn }): ReactNode {
  const t = useMessages(messages);
  const { id, timerSec, status } = interview;
  const isCoding = turn.category === "live-coding";
  const name = `interview:${id}:${turn.number}`;
  const [{ text, editor }, update, forgetText] = useDraft<{ text: string; editor: "text" | "code" }>(name, {
    text: "",
    editor: isCoding ? "code" : "text",
  });
  const answer = trpc.interview.answer.useMutation({
    onSuccess() {
      forgetText();
      forgetTime();
    },
  });
  const [seconds, forgetTime] = useStopwatch(
    `${name}:time`,
    timerSec !== null && status === "active" && !answer.isPending,
  );
  const [skipping, setSkipping] = useState(false);
  const send = (said: string): void => {
    setUrlFilters({ turn: String(turn.number) }, true);
    answer.mutate({ id, turn: turn.number, text: said, seconds: timerSec === null ? undefined : seconds });
  };
  const { length } = text.trim();

  return (
    <>
      <Form onSubmit={() => send(text)} className="flex flex-col gap-2">
        {timerSec !== null && <Countdown left={timerSec - seconds} />}
        {editor === "code" ? (
          <CodeEditor value={text} onChange={(text) => update({ text })} />
        ) : (
          <TextArea
            label={t.yourAnswer}
            hideLabel
            placeholder={t.placeholder}
            rows={9}
            value={text}
            onChange={(text) => update({ text })}
          />
        )}
        {timerSec !== null && seconds >= timerSec && <Notice tone="warn">{t.overtime}</Notice>}
        <div className="flex flex-wrap items-center gap-2 text-xs text-muted tabular-nums">
          {isCoding && (
            <Tabs
              label={t.editor}
              value={editor}
              options={keysOf(t.editors).map((one) => [one, t.editors[one]] as const)}
              onChange={(editor) => update({ editor })}
            />
          )}
          {length > 0.8 * LIMITS.interviewAnswer && (
            <span className={clsx(length > LIMITS.interviewAnswer && "text-bad")}>
              {length} / {LIMITS.interviewAnswer}
            </span>
          )}
          <div className="ml-auto flex gap-2">
            {length === 0 && (
              <Button look="quiet" onClick={() => setSkipping(true)}>
                {t.skip}
              </Button>
            )}
            <Button
              type="submit"
              look="primary"
              busy={answer.isPending}
              disabled={length === 0 || length > LIMITS.interviewAnswer}
            >
              {t.send}
            </Button>
          </div>
        </div>
      </Form>
      {skipping && (
        <ActionDialog
          title={t.skipTitle}
          action={t.skip}
          busy={answer.isPending}
          onAction={() => send("")}
          onClose={() => setSkipping(false)}
        >
          <p>{t.skipText}</p>
        </ActionDialog>
      )}
    </>
  );
}

/** Past zero it counts the time over. */
function Countdown({ left }: { left: number }): ReactNode {
  const whole = Math.abs(left);
  return (
    <span
      role="timer"
      aria-label={useMessages(messages).timeLeft}
      className={clsx(
        "flex items-center gap-1 self-end text-[13px] font-medium tabular-nums",
        left <= 15 ? "text-warn" : "text-muted",
      )}
    >
      <Timer size={14} />
      {`${left < 0 ? "+" : ""}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`}
    </span>
  );
}
