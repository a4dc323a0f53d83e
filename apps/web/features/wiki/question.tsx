import { BadgeCheck, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Fold } from "@/components/fold";
import { Markdown } from "@/components/markdown/markdown";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { TroubleNotice } from "@/features/trouble/trouble";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { PrivateBadge } from "./parts";
import { SourceLink } from "./source-link";
import type { Answer } from "./types";

export function Question({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const query = trpc.wiki.question.useQuery({ id });
  return (
    <Section title={t.answer}>
      <Loaded query={query}>
        {({ question, answer, troubledJobs }) => (
          <div className="divide-y card">
            <div aria-live="polite" className="flex flex-col gap-2 p-4">
              <h3 className="text-base font-semibold">{question}</h3>
              {answer && answer.outcome !== "asking" ? (
                <Verdict answer={answer} outcome={answer.outcome} />
              ) : troubledJobs.length > 0 ? (
                <TroubleNotice jobs={troubledJobs} />
              ) : (
                <p className="flex items-center gap-2 text-muted">
                  <LoaderCircle size={15} className="animate-spin text-accent" />
                  {answer ? t.writing : t.looking}
                </p>
              )}
            </div>
            {answer && <Sources answer={answer} />}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Verdict({
  answer,
  outcome,
}: {
  answer: Answer;
  outcome: Exclude<Answer["outcome"], "asking">;
}): ReactNode {
  const t = useMessages(messages);
  const withheld = answer.sources.filter((source) => source.withheld).length;
  return (
    <>
      {outcome === "answered" ? (
        <Markdown>{answer.text ?? ""}</Markdown>
      ) : (
        <p>{outcome === "passages" && withheld > 0 ? t.onlyPrivate : t.outcomes[outcome]}</p>
      )}
      {outcome === "answered" && answer.dropped > 0 && (
        <p className="text-[13px] text-warn">{t.dropped(answer.dropped)}</p>
      )}
      {withheld > 0 && <p className="text-[13px] text-muted">{t.withheld(withheld)}</p>}
    </>
  );
}

/** Once a model has spoken, what it did not quote is folded away. */
function Sources({ answer: { outcome, sources, citations } }: { answer: Answer }): ReactNode {
  const t = useMessages(messages);
  const quotesFrom = ({ number }: Answer["sources"][number]): string[] =>
    citations.filter((citation) => citation.number === number).map(({ quote }) => quote);
  const isFolded = (source: Answer["sources"][number]): boolean =>
    (outcome === "answered" || outcome === "not_found") &&
    !source.withheld &&
    quotesFrom(source).length === 0;
  const list = (items: Answer["sources"]): ReactNode => (
    <ol className="flex flex-col gap-3 text-[13px]">
      {items.map((source) => (
        <li key={source.number} className="flex gap-2">
          <span className="shrink-0 text-muted tabular-nums">[{source.number}]</span>
          <div className="flex min-w-0 flex-col gap-1">
            <div className="flex flex-wrap items-center gap-x-2 font-medium">
              <SourceLink {...source}>{source.title}</SourceLink>
              <span className="text-xs font-normal text-muted">{t.origins[source.kind]}</span>
              {source.private && <PrivateBadge />}
            </div>
            {quotesFrom(source).map((quote, i) => (
              <blockquote key={i} className="flex gap-1.5">
                <BadgeCheck
                  size={14}
                  role="img"
                  aria-label={t.checked}
                  className="mt-0.75 shrink-0 text-good"
                />
                “{quote}”
              </blockquote>
            ))}
            {quotesFrom(source).length === 0 && (
              <p className="whitespace-pre-line text-muted">{source.text}</p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
  const [shown, folded] = [sources.filter((source) => !isFolded(source)), sources.filter(isFolded)];
  return (
    <>
      {shown.length > 0 && (
        <div className="p-4">
          {citations.length > 0 && <p className="mb-2 text-xs text-muted">{t.checkedNote}</p>}
          {list(shown)}
        </div>
      )}
      {folded.length > 0 && <Fold title={t.alsoRead(folded.length)}>{list(folded)}</Fold>}
    </>
  );
}
