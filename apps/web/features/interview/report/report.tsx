import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { type Figure, Figures } from "@/components/figures";
import { Markdown } from "@/components/markdown/markdown";
import { Section } from "@/components/page";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { Score } from "../score";
import type { Report, ReportTurn, Summary } from "../types";
import { questionNumber, useNames, words } from "../words";
import { Feedback, Part, Terms } from "./feedback";
import { messages } from "./messages";

const TO_STUDY = 5;

export function Heading({ interview }: { interview: Summary }): ReactNode {
  const t = useMessages(words);
  const { category, difficulty, status, imported, createdAt } = interview;
  return (
    <div className="min-w-0">
      <h1 className="text-xl font-semibold tracking-tight">{useNames().interview(interview)}</h1>
      <p className="mt-1 flex flex-wrap items-center gap-x-2 text-xs text-muted">
        {category && <Badge>{t.levels[difficulty]}</Badge>}
        {imported && <Badge>{t.graders.imported}</Badge>}
        <span>
          {t.statuses[status]} · <Time at={createdAt} />
        </span>
      </p>
    </div>
  );
}

/** The same for the owner and behind a share link. */
export function ReportBody({ report }: { report: Report }): ReactNode {
  const t = useMessages(messages);
  if (report.turns.length === 0) return <p className="text-muted">{t.nothingAnswered}</p>;
  return (
    <>
      <Overview report={report} />
      <Section title={t.questions}>
        <ol className="divide-y overflow-hidden card">
          {report.turns.map((turn) => (
            <TurnFold key={turn.number} turn={turn} question={questionNumber(report.turns, turn.number)} />
          ))}
        </ol>
      </Section>
    </>
  );
}

function Overview({ report: { scores, passed, passMark, answered, turns } }: { report: Report }): ReactNode {
  const t = useMessages(messages);
  const { graders } = useMessages(words);
  const verdict = passed !== null && (
    <Badge tone={passed ? "good" : "warn"}>{passed ? t.passed : t.failed}</Badge>
  );
  const notes = {
    model: verdict ? t.passMark(passMark) : undefined,
    self: t.ownMarks,
    imported: t.otherMethod,
  };
  const figures: Figure[] = keysOf(graders)
    .filter((by) => scores[by] !== null)
    .map((by) => ({
      label: graders[by],
      note: notes[by],
      value: (
        <span className="flex flex-wrap items-center gap-x-2">
          <span className="text-3xl">{scores[by]}</span> {by === "model" && verdict}
        </span>
      ),
    }));
  const grades = turns.flatMap(({ kind, grade }) => (kind !== "press" && grade ? grade : []));
  // The first that each answer missed, from the weakest answer up.
  const missed = grades
    .toSorted((a, b) => a.score - b.score)
    .flatMap(({ points }) => points.find(({ mark }) => mark === "missed")?.text ?? []);
  const terms = [...new Set(grades.flatMap(({ missingTerms }) => missingTerms))];
  return (
    <section aria-label={t.summary} className="flex flex-col gap-5 card p-4">
      <Figures
        className="grid-cols-2 sm:grid-cols-4"
        figures={[...figures, { label: t.answered, value: <span className="text-3xl">{answered}</span> }]}
      />
      {missed.length > 0 && (
        <Part title={t.toStudy}>
          <ul className="flex list-disc flex-col gap-1 pl-4 text-[13px] marker:text-muted">
            {missed.slice(0, TO_STUDY).map((text, i) => (
              <li key={i}>
                <Markdown>{text}</Markdown>
              </li>
            ))}
          </ul>
        </Part>
      )}
      {terms.length > 0 && (
        <Part title={t.missingTerms}>
          <Terms terms={terms} />
        </Part>
      )}
    </section>
  );
}

function TurnFold({ turn, question }: { turn: ReportTurn; question: number }): ReactNode {
  const t = useMessages(messages);
  const { kinds } = useMessages(words);
  const { kind, gist, answer, grade } = turn;
  return (
    <li>
      <details className="group">
        <summary className="flex items-start gap-2 px-4 py-2.5 -outline-offset-2 hover:bg-raised/50 [&::-webkit-details-marker]:hidden">
          <ChevronRight size={14} className="mt-0.75 shrink-0 text-muted group-open:rotate-90" />
          <span className="min-w-0 flex-1 text-[13px]">
            <span className="flex items-center justify-between gap-3 font-medium">
              <span>{kinds[kind](question)}</span>
              {grade ? <Score {...grade} /> : <Badge>{answer === null ? t.unanswered : t.ungraded}</Badge>}
            </span>
            <span className="line-clamp-1 pr-11 text-muted group-open:hidden">{gist}</span>
          </span>
        </summary>
        <div className="flex flex-col gap-5 px-4 pb-5">
          <Markdown>{turn.question}</Markdown>
          <Feedback turn={turn} />
        </div>
      </details>
    </li>
  );
}
