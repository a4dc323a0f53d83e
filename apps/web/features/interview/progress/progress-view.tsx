import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Columns } from "@/components/bars";
import { LinkList, Section, WithAside } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { Tabs } from "@/components/tabs";
import { useCompany } from "@/lib/company";
import { clockTime } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { interviewPath } from "../paths";
import { Terms } from "../report/feedback";
import { Score } from "../score";
import type { Progress } from "../types";
import { useNames, words } from "../words";
import { messages } from "./messages";

export function ProgressView(): ReactNode {
  const t = useMessages(messages);
  const { graders } = useMessages(words);
  const [asked, setBy] = useUrlFilter("by");
  const query = trpc.interview.progress.useQuery({ by: keysOf(graders).find((by) => by === asked) });
  return (
    <Loaded query={query}>
      {(progress) =>
        progress.graders.length === 0 ? (
          <Empty icon={ChartColumn} title={t.none} text={t.noneText} />
        ) : (
          <>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
              <Tabs
                label={t.grader}
                value={progress.by}
                options={progress.graders.map((by) => [by, graders[by]] as const)}
                onChange={setBy}
              />
              <p className="text-xs text-muted">{t.basis(progress.score, progress.answers)}</p>
            </div>
            <WithAside aside={<Habits {...progress} />}>
              <Categories {...progress} />
              <WeakPoints {...progress} />
            </WithAside>
          </>
        )
      }
    </Loaded>
  );
}

function Categories({ categories, by }: Progress): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { timeZone } = useCompany().settings;
  const names = useNames();
  return (
    <Section title={t.categories} note={t.categoriesNote}>
      <ul className="grid gap-3 sm:grid-cols-2">
        {categories.map(({ category, score, answers, interviews }) => (
          <li key={category} className="card p-3">
            <div className="mb-3 flex items-center justify-between gap-2">
              <p className="text-[13px] font-medium">
                {names.category(category)}{" "}
                <span className="ml-1 text-xs font-normal text-muted">{t.answers(answers)}</span>
              </p>
              <Score score={score} by={by} />
            </div>
            <Columns
              top={100}
              className="h-16 border-y border-t-line/60 *:max-w-6"
              values={interviews.map(({ at, score }) => ({
                label: `${clockTime(at, locale, timeZone)}: ${score}`,
                value: score,
              }))}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function WeakPoints({ weakPoints }: Progress): ReactNode {
  const t = useMessages(messages);
  const names = useNames();
  return (
    <LinkList
      title={t.weakPoints}
      links={weakPoints.map(({ text, question, category, times, interviewId, turn }) => ({
        href: interviewPath(interviewId, turn),
        title: text,
        detail: [names.category(category), times > 1 && t.times(times), question].filter(Boolean).join(" · "),
      }))}
    />
  );
}

function Habits({ tendencies, missingTerms }: Progress): ReactNode {
  const t = useMessages(messages);
  const sentences = tendencies.map((one) =>
    one.type === "gap"
      ? t.gaps[one.of][one.score < one.others ? 0 : 1](one.score, one.others)
      : t.habits[one.of](one.times, one.outOf),
  );
  return (
    <>
      <Section title={t.tendencies}>
        <ul className="divide-y card text-[13px] *:px-3 *:py-2.5">
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
          {sentences.length === 0 && <li className="text-muted">{t.noTendencies}</li>}
        </ul>
      </Section>
      {missingTerms.length > 0 && (
        <Section title={t.terms}>
          <Terms terms={missingTerms.map(({ term, times }) => (times > 1 ? `${term} ×${times}` : term))} />
        </Section>
      )}
    </>
  );
}
