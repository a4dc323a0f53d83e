// A post of type report, on its own page.
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Fold } from "@/components/fold";
import { Markdown } from "@/components/markdown/markdown";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Thread } from "@/features/post/thread";
import { clockTime } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Post } from "@/lib/types";
import { FigureCards, Gaps } from "./figures";
import { Lists } from "./lists";
import type { Report } from "./measures";
import { messages } from "./messages";
import { Narrative } from "./narrative";

/** One that was imported, or that a script posted, has no figures and reads as any note does. */
export function ReportBody({ post }: { post: Post }): ReactNode {
  const query = trpc.reports.get.useQuery({ postId: post.id });
  return (
    <Loaded query={query}>
      {(report) =>
        report ? <WithFigures post={post} report={report} /> : <Thread post={post} debate={undefined} />
      }
    </Loaded>
  );
}

function WithFigures({ post, report }: { post: Post; report: Report }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const { period, isOver } = report;
  const recount = trpc.reports.recount.useMutation();
  const recountButton = (
    <Button
      small
      icon={RotateCw}
      busy={recount.isPending}
      onClick={() => recount.mutate({ postId: post.id })}
    >
      {period.partial && isOver ? t.complete : t.recount}
    </Button>
  );
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  const span = ({ firstDay, lastDay }: typeof period.before): string =>
    dates.formatRange(new Date(firstDay), new Date(lastDay));
  const text = (
    <div className="-mx-4">
      <Fold lazy title={t.asText} hint={t.asTextHint} startsOpen={post.editedAt !== null}>
        <Markdown>{post.content}</Markdown>
      </Fold>
    </div>
  );
  return (
    <div className="flex flex-col gap-6">
      {period.partial && (
        <Notice tone="warn" action={recountButton}>
          {t.partial(clockTime(period.until, locale, period.timeZone))} {isOver && t.over}
        </Notice>
      )}
      <Section
        title={t.figures}
        note={`${t.covers(span(period), span(period.before))} · ${t.byCode}`}
        action={!period.partial && recountButton}
      >
        <div className="flex flex-col gap-3">
          <FigureCards report={report} />
          <Gaps report={report} />
        </div>
      </Section>
      <Narrative post={post} report={report} />
      <Lists report={report} />
      <Thread post={post} debate={undefined} body={text} />
    </div>
  );
}
