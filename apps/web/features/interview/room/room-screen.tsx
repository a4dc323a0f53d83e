"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { BackLink, PageTitle, Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { NotFound } from "@/features/shell/dead-ends";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { Notes } from "../notes";
import { Heading, ReportBody } from "../report/report";
import type { Interview } from "../types";
import { useNames, words } from "../words";
import { Actions } from "./actions";
import { AnswerForm } from "./answer-form";
import { Answered } from "./answered";
import { messages } from "./messages";
import { Question } from "./question";
import { REPORT, Steps } from "./steps";

export function RoomScreen(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const query = trpc.interview.get.useQuery({ id: decodeURIComponent(id) });
  if (errorCode(query.error) === "NOT_FOUND") return <NotFound />;
  return (
    <div className="mx-auto max-w-4xl">
      <Loaded query={query}>{(interview) => <Room interview={interview} />}</Loaded>
    </div>
  );
}

/** One turn at a time, or the report. An answer pins its turn in the URL, so that its grade is read before the next. */
function Room({ interview }: { interview: Interview }): ReactNode {
  const t = useMessages(messages);
  const { interviews, notes } = useMessages(words);
  const { id, turns, status, imported } = interview;
  const [asked] = useUrlFilter("turn");
  const current = status === "completed" || asked === REPORT ? undefined : turns.at(-1);
  const turn = imported ? undefined : (turns.find(({ number }) => String(number) === asked) ?? current);
  const resume = trpc.interview.resume.useMutation();
  return (
    <article className="flex flex-col gap-4">
      <PageTitle>{useNames().interview(interview)}</PageTitle>
      <header>
        <div className="mb-1 flex items-center justify-between gap-2">
          <BackLink href="/interview">{interviews}</BackLink>
          <Actions interview={interview} />
        </div>
        <Heading interview={interview} />
      </header>
      {status === "abandoned" && !imported && (
        <Notice
          tone="warn"
          action={
            <Button small busy={resume.isPending} onClick={() => resume.mutate({ id })}>
              {t.resume}
            </Button>
          }
        >
          {t.abandoned}
        </Notice>
      )}
      {!imported && interview.answered > 0 && <Steps interview={interview} shown={turn} />}
      {turn ? (
        <div key={turn.number} className="flex flex-col gap-4">
          <Question interview={interview} turn={turn} />
          {turn.answer === null ? (
            <AnswerForm interview={interview} turn={turn} />
          ) : (
            <Answered interview={interview} turn={turn} />
          )}
        </div>
      ) : (
        <ReportBody report={interview} />
      )}
      {turn?.answer !== null && (
        <Section title={notes.title}>
          <Notes interviewId={id} />
        </Section>
      )}
    </article>
  );
}
