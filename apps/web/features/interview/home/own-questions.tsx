import { MessageCircleQuestionMark, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Section } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { OwnQuestion } from "../types";
import { words } from "../words";
import { messages } from "./messages";
import { QuestionDialog } from "./question-dialog";

export function OwnQuestions(): ReactNode {
  const { questions: t, views } = useMessages(messages);
  const query = trpc.interview.questions.useQuery();
  const [adding, setAdding] = useState(false);
  const add = (
    <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  return (
    <>
      <Loaded query={query}>
        {(questions) =>
          questions.length === 0 ? (
            <Empty icon={MessageCircleQuestionMark} title={t.none} text={t.noneText}>
              {add}
            </Empty>
          ) : (
            <Section title={views.questions} action={add}>
              <ul className="divide-y card">
                {questions.map((own) => (
                  <Row key={own.id} own={own} />
                ))}
              </ul>
            </Section>
          )
        }
      </Loaded>
      {adding && <QuestionDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Row({ own }: { own: OwnQuestion }): ReactNode {
  const t = useMessages(messages).questions;
  const { categories, levels } = useMessages(words);
  const { edit, remove: removeLabel } = useMessages(common);
  const [doing, setDoing] = useState<"edit" | "remove">();
  const stop = (): void => setDoing(undefined);
  const remove = trpc.interview.deleteQuestion.useMutation();
  return (
    <li className="px-4 pt-2.5 pb-1.5">
      <p className="line-clamp-2 text-[13px]">{own.question}</p>
      <div className="-mr-2 flex items-center text-xs text-muted">
        <p className="mr-auto">
          {categories[own.category]} · {levels[own.level]} · {t.points(own.keyPoints.length)}
        </p>
        <Button look="quiet" small onClick={() => setDoing("edit")}>
          {edit}
        </Button>
        <Button look="quiet" small onClick={() => setDoing("remove")}>
          {removeLabel}
        </Button>
      </div>
      {doing === "edit" && <QuestionDialog own={own} onClose={stop} />}
      {doing === "remove" && (
        <ActionDialog
          title={t.remove}
          action={removeLabel}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id: own.id })}
          onClose={stop}
        >
          <p>{t.removeText}</p>
        </ActionDialog>
      )}
    </li>
  );
}
