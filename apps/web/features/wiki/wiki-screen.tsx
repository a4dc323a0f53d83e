"use client";

import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { LinkList, Page } from "@/components/page";
import { Empty } from "@/components/states";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { useUrlFilter } from "@/lib/use-url-filter";
import { AskForm } from "./ask";
import { messages } from "./messages";
import { NewPageButton } from "./new-page";
import { questionPath, wikiPath } from "./paths";
import { Question } from "./question";
import { FolderNotices, LeftOut } from "./status";

const RECENT = 8;

export function WikiScreen(): ReactNode {
  const t = useMessages(messages);
  const [asked] = useUrlFilter("ask");
  const pages = trpc.wiki.tree.useQuery().data?.pages;
  const status = trpc.wiki.status.useQuery().data;
  const questions = trpc.wiki.questions.useQuery().data ?? [];
  const changed =
    pages?.toSorted((a, b) => Date.parse(b.modifiedAt) - Date.parse(a.modifiedAt)).slice(0, RECENT) ?? [];
  return (
    <Page wide="full" title={t.wiki}>
      {status && <FolderNotices status={status} />}
      <AskForm />
      {asked && <Question id={asked} />}
      {pages?.length === 0 && status?.unread === 0 && (
        <Empty icon={BookOpen} title={t.empty} text={t.emptyText(status.folder)}>
          <NewPageButton primary />
        </Empty>
      )}
      <div className="grid items-start gap-6 empty:hidden xl:auto-cols-fr xl:grid-flow-col">
        <LinkList
          title={t.recentlyChanged}
          links={changed.map(({ path, title, modifiedAt }) => ({
            ...{ href: wikiPath(path), title, detail: path },
            aside: <Time at={modifiedAt} />,
          }))}
        />
        <LinkList
          title={t.recentQuestions}
          links={questions.map(({ id, question, askedAt }) => ({
            ...{ href: questionPath(id), title: question },
            aside: <Time at={askedAt} />,
          }))}
        />
      </div>
      {status && <LeftOut files={status.leftOut} />}
    </Page>
  );
}
