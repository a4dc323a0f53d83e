import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge, TONES } from "@/components/badge";
import { Markdown } from "@/components/markdown/markdown";
import { Notice } from "@/components/notice";
import { useMessages } from "@/lib/i18n";
import { MARK_TONES } from "../score";
import type { Point, ReportTurn, Said } from "../types";
import { words } from "../words";
import { AnswerText } from "./answer-text";
import { messages } from "./messages";

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={title} className="min-w-0">
      <h3 className="mb-1.5 text-xs font-medium text-muted">{title}</h3>
      {children}
    </div>
  );
}

/** An answer, beside a better one where there is room, and all that its grade says. */
export function Feedback({ turn }: { turn: ReportTurn }): ReactNode {
  const t = useMessages(messages);
  const said = turn.grade ?? turn.unscored;
  return (
    <div className="@container flex flex-col gap-5">
      <div className={clsx("grid gap-5", said?.betterAnswer && "@2xl:grid-cols-2")}>
        <Part title={t.answer}>
          <AnswerText turn={turn} />
        </Part>
        {said?.betterAnswer && (
          <div className="min-w-0 @max-2xl:border-t @max-2xl:pt-4 @2xl:border-l @2xl:pl-5">
            <Part title={t.better}>
              <Markdown>{said.betterAnswer}</Markdown>
            </Part>
          </div>
        )}
      </div>
      {said && <Findings {...said} />}
    </div>
  );
}

function Findings({ points, contradictions, strengths, weaknesses, missingTerms, comment }: Said): ReactNode {
  const t = useMessages(messages);
  return (
    <>
      {contradictions.map(({ earlier, quote }, i) => (
        <Notice key={i} tone="accent">
          <p className="font-medium">{t.contradiction}</p>
          <p>
            <span className="text-muted">{t.earlier}:</span> <q>{earlier}</q>
          </p>
          <p>
            <span className="text-muted">{t.now}:</span> <q>{quote}</q>
          </p>
        </Notice>
      ))}
      {points.length > 0 && (
        <Part title={t.keyPoints}>
          <ol className="divide-y border-y">
            {points.map((point, i) => (
              <PointRow key={i} number={i + 1} {...point} />
            ))}
          </ol>
        </Part>
      )}
      <div className="grid gap-5 text-[13px] empty:hidden @2xl:grid-cols-2">
        <Remarks title={t.strengths} remarks={strengths} />
        <Remarks title={t.weaknesses} remarks={weaknesses} />
      </div>
      {missingTerms.length > 0 && (
        <Part title={t.missingTerms}>
          <Terms terms={missingTerms} />
        </Part>
      )}
      {comment && (
        <Part title={t.comment}>
          <p className="whitespace-pre-wrap">{comment}</p>
        </Part>
      )}
    </>
  );
}

function PointRow({ number, text, mark, objection }: Point & { number: number }): ReactNode {
  const { objections } = useMessages(messages);
  const { marks } = useMessages(words);
  return (
    <li className="flex items-start gap-2.5 py-2 text-[13px] leading-5">
      <span
        className={clsx(
          "flex size-5 shrink-0 items-center justify-center rounded-full text-[11px] font-semibold",
          TONES[MARK_TONES[mark]],
        )}
      >
        {number}
      </span>
      <div className="min-w-0 flex-1">
        <Markdown>{text}</Markdown>
        {objection && <p className="text-xs text-muted">{objections[objection]}</p>}
      </div>
      <Badge tone={MARK_TONES[mark]}>{marks[mark]}</Badge>
    </li>
  );
}

function Remarks({ title, remarks }: { title: string; remarks: string[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <Part title={title}>
      <ul className="flex list-disc flex-col gap-1 pl-4 marker:text-muted">
        {remarks.map((remark, i) => (
          <li key={i}>{remark}</li>
        ))}
      </ul>
    </Part>
  );
}

export function Terms({ terms }: { terms: string[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {terms.map((term, i) => (
        <li key={i} className="flex max-w-full">
          <Badge>{term}</Badge>
        </li>
      ))}
    </ul>
  );
}
