import { Speech } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Markdown } from "@/components/markdown/markdown";
import { useTyping } from "@/features/live/typing";
import { TypingDots } from "@/features/post/typing-dots";
import { TroubleText } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import type { Interview, Turn } from "../types";
import { questionNumber, useNames, words } from "../words";
import { messages } from "./messages";

interface Props {
  interview: Interview;
  turn: Turn;
}

/** The written question is there from the start, and stays put under whatever the interviewer says. */
export function Question({ interview, turn }: Props): ReactNode {
  const t = useMessages(messages);
  const { kinds, levels } = useMessages(words);
  const names = useNames();
  const id = useId();
  const { kind, number, level, category } = turn;
  const unusual = [
    category !== interview.category && names.category(category),
    level !== interview.difficulty && levels[level],
  ];
  return (
    <section aria-labelledby={id} className="card">
      {turn.answer === null && <Interviewer interview={interview} turn={turn} />}
      <div className="p-4">
        <p className="mb-1.5 flex justify-between gap-3 text-xs text-muted">
          <span id={id} className="font-medium">
            {kinds[kind](questionNumber(interview.turns, number))}{" "}
            {kind === "question" && t.of(interview.length)}
          </span>
          {unusual.filter(Boolean).join(" · ")}
        </p>
        <div className={turn.answer === null ? "text-[15px]" : undefined}>
          <Markdown>{turn.question}</Markdown>
        </div>
      </div>
    </section>
  );
}

function Interviewer({ interview, turn: { number, wording, asking } }: Props): ReactNode {
  const t = useMessages(messages);
  const typed = useTyping(`interview:${interview.id}`).find(
    ({ parentId }) => parentId === String(number),
  )?.text;
  // The mark ends with the call, which is before the finished wording has been fetched.
  const [heard, setHeard] = useState("");
  if (typed !== undefined && typed !== heard) setHeard(typed);
  if (asking?.state === "failed" && asking.problem)
    return (
      <p className="border-b px-4 py-2 text-xs text-muted">
        {t.silent} <TroubleText reason={asking.problem.reason} detail={null} />
      </p>
    );
  if (wording === null && !asking) return null;
  const said = wording ?? heard;
  return (
    <div
      role="group"
      aria-label={t.interviewer}
      aria-busy={wording === null}
      className="flex gap-3 border-b p-4"
    >
      <span className="flex size-6 shrink-0 items-center justify-center rounded-full bg-accent/10 text-accent">
        <Speech size={14} />
      </span>
      {said ? (
        <Markdown>{said}</Markdown>
      ) : (
        <p>
          <span className="sr-only">{t.speaking}</span>
          <TypingDots />
        </p>
      )}
    </div>
  );
}
