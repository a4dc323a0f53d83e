import type { Outputs } from "@jarvis/api";
import { Repeat } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { interviewPath } from "../paths";
import { Score } from "../score";
import { useNames, words } from "../words";
import { messages } from "./messages";

type Queue = Outputs["interview"]["review"];

/** Time makes a question due, and leaves no event. */
const READ_ON_RETURN = { staleTime: 0 };

export function DueNotice(): ReactNode {
  const t = useMessages(messages).review;
  const { data } = trpc.interview.review.useQuery({ language: useLocale() }, READ_ON_RETURN);
  const due = data?.filter(({ isDue }) => isDue).length ?? 0;
  return (
    due > 0 && (
      <Notice tone="accent" action={<ReviewButton due={due} />}>
        {t.waiting(due)}
      </Notice>
    )
  );
}

export function ReviewQueue(): ReactNode {
  const t = useMessages(messages).review;
  const query = trpc.interview.review.useQuery({ language: useLocale() }, READ_ON_RETURN);
  return (
    <Loaded query={query}>
      {(queue) => {
        if (queue.length === 0) return <Empty icon={Repeat} title={t.none} text={t.noneText} />;
        const due = queue.filter(({ isDue }) => isDue);
        return (
          <>
            <Questions title={t.due} queue={due} action={<ReviewButton due={due.length} />} />
            <Questions title={t.later} queue={queue.filter(({ isDue }) => !isDue)} />
          </>
        );
      }}
    </Loaded>
  );
}

function ReviewButton({ due }: { due: number }): ReactNode {
  const t = useMessages(messages).review;
  const language = useLocale();
  const router = useRouter();
  const start = trpc.interview.startReview.useMutation({
    onSuccess: ({ id }) => router.push(interviewPath(id)),
  });
  return (
    <Button
      small
      look="primary"
      busy={start.isPending || start.isSuccess}
      onClick={() => start.mutate({ language })}
    >
      {t.practise(due)}
    </Button>
  );
}

function Questions({ title, queue, action }: { title: string; queue: Queue; action?: ReactNode }): ReactNode {
  const { levels } = useMessages(words);
  const names = useNames();
  if (queue.length === 0) return null;
  return (
    <Section title={title} action={action}>
      <ol className="divide-y card">
        {queue.map(({ questionId, question, category, level, dueAt, score, gradedBy }) => (
          <li key={questionId} className="px-4 py-2.5">
            <p className="line-clamp-2 text-[13px]">{question}</p>
            <div className="mt-1 flex items-center justify-between gap-3 text-xs text-muted">
              <p>
                {names.category(category)} · {levels[level]} · <Time at={dueAt} />
              </p>
              <Score score={score} by={gradedBy} />
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
