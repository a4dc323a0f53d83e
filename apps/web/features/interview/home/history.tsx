import { Speech } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Section } from "@/components/page";
import { Empty, Paged } from "@/components/states";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { PAGED, trpc } from "@/lib/trpc";
import { interviewPath } from "../paths";
import { Score } from "../score";
import type { Summary } from "../types";
import { useNames, words } from "../words";
import { messages } from "./messages";

export function History(): ReactNode {
  const t = useMessages(messages).history;
  const query = trpc.interview.list.useInfiniteQuery({ limit: 20 }, PAGED);
  return (
    <Section title={t.title}>
      <Paged query={query} empty={<Empty icon={Speech} title={t.none} text={t.noneText} />}>
        {(interviews) => (
          <ol className="divide-y overflow-hidden card">
            {interviews.map((interview) => (
              <Row key={interview.id} interview={interview} />
            ))}
          </ol>
        )}
      </Paged>
    </Section>
  );
}

function Row({ interview }: { interview: Summary & { id: string } }): ReactNode {
  const { answers } = useMessages(messages).history;
  const t = useMessages(words);
  const { id, category, difficulty, status, answered, createdAt, scores } = interview;
  return (
    <li>
      <Link
        href={interviewPath(id)}
        prefetch={false}
        className="flex items-center justify-between gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-raised/50"
      >
        <div className="min-w-0">
          <p className="font-medium">{useNames().interview(interview)}</p>
          <p className="flex flex-wrap items-center gap-x-1 text-xs leading-5 text-muted">
            {status !== "completed" && (
              <span className="mr-1 flex">
                <Badge tone={status === "active" ? "accent" : "neutral"}>{t.statuses[status]}</Badge>
              </span>
            )}
            {category && `${t.levels[difficulty]} · `}
            {answers(answered)} · <Time at={createdAt} />
          </p>
        </div>
        <div className="flex flex-col items-end gap-1">
          {keysOf(scores).map((by) => scores[by] !== null && <Score key={by} by={by} score={scores[by]} />)}
        </div>
      </Link>
    </li>
  );
}
