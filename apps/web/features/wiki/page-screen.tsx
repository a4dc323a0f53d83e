"use client";

import { FileQuestion, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Button } from "@/components/button";
import { Fold } from "@/components/fold";
import { Notice } from "@/components/notice";
import { LinkList, Page, PageTitle, Section } from "@/components/page";
import { Empty, Loaded, Loading } from "@/components/states";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { hasDraft } from "@/lib/use-draft";
import { useUrlFilter } from "@/lib/use-url-filter";
import { draftName, Editor } from "./editor";
import { messages } from "./messages";
import { NewPageButton } from "./new-page";
import { PageBody } from "./page-body";
import { PageMenu } from "./page-menu";
import { PrivateBadge, TagLink } from "./parts";
import { headingId, usePagePath, wikiPath } from "./paths";
import type { WikiPage } from "./types";

/** These are shown in their own way. */
const OWN_FIELDS = /^(?:title|tags?|private)$/i;

export function PageScreen(): ReactNode {
  const t = useMessages(messages);
  const path = usePagePath();
  const [editing, setEditing] = useUrlFilter("edit");
  const query = trpc.wiki.view.useQuery({ path });
  const router = useRouter();
  const spelled = query.data?.path ?? path;
  // A draft is kept under the file's own spelling, which only the address can tell once the file is gone.
  useEffect(() => {
    if (spelled !== path) router.replace(wikiPath(spelled) + location.search + location.hash);
  }, [router, spelled, path]);
  return (
    <Loaded query={query}>
      {(page) => {
        if (spelled !== path) return <Loading />;
        if (editing) return <Editor key={path} path={path} page={page} onClose={() => setEditing("")} />;
        const draft = hasDraft(draftName(path)) && (
          <Notice
            action={
              <Button small onClick={() => setEditing("1")}>
                {t.resume}
              </Button>
            }
          >
            {t.hasDraft}
          </Notice>
        );
        return page ? (
          <Article page={page} onEdit={() => setEditing("1")}>
            {draft}
          </Article>
        ) : (
          <Page wide="full" title={path}>
            {draft}
            <Empty icon={FileQuestion} title={t.noPage} text={t.noPageText}>
              <NewPageButton primary path={path} />
            </Empty>
          </Page>
        );
      }}
    </Loaded>
  );
}

function Article({
  page,
  onEdit,
  children,
}: {
  page: WikiPage;
  onEdit: () => void;
  children: ReactNode;
}): ReactNode {
  const t = useMessages(messages);
  const { edit } = useMessages(common);
  // The browser has looked for the anchor before the page's data came.
  useEffect(() => {
    document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
  }, [page.path]);
  const opening =
    page.tokens[0]?.tag === "h1" && page.headings[0]?.text === page.title ? page.headings[0] : undefined;
  const headings = page.headings.filter((heading) => heading !== opening && heading.level <= 3);
  const fields = Object.entries(page.frontMatter).filter(([name]) => !OWN_FIELDS.test(name));
  const outline = headings.length > 1 && <Outline headings={headings} />;

  return (
    <div className="grid items-start gap-8 xl:grid-cols-[minmax(0,1fr)_13rem]">
      <PageTitle>{page.title}</PageTitle>
      <article className="flex min-w-0 flex-col gap-4">
        <header className="flex flex-col gap-2">
          <div className="flex items-center justify-between gap-3">
            <p className="min-w-0 text-xs text-muted">
              {page.path.replaceAll("/", " / ")} · <Time at={page.modifiedAt} />
            </p>
            <div className="flex gap-2">
              <Button icon={Pencil} onClick={onEdit}>
                {edit}
              </Button>
              <PageMenu page={page} />
            </div>
          </div>
          <h1
            id={opening && headingId(opening.anchor)}
            className="scroll-mt-20 text-2xl font-semibold tracking-tight"
          >
            {page.title}
          </h1>
          <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
            {page.private && <PrivateBadge />}
            {page.tags.map((tag) => (
              <TagLink key={tag} tag={tag} />
            ))}
          </div>
        </header>
        {children}
        {page.note && <Notice>{t.brokenFrontMatter(page.note)}</Notice>}
        {fields.length > 0 && (
          <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-5 gap-y-1 border-y py-3 text-[13px]">
            {fields.map(([name, value]) => (
              <div key={name} className="contents">
                <dt className="text-muted">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {outline && (
          <div className="card xl:hidden">
            <Fold title={t.outline}>{outline}</Fold>
          </div>
        )}
        <PageBody tokens={opening ? page.tokens.slice(3) : page.tokens} />
      </article>
      <aside className="flex min-w-0 flex-col gap-5 xl:sticky xl:top-6 xl:max-h-[calc(100dvh-3rem)] xl:overflow-y-auto">
        {outline && (
          <div className="max-xl:hidden">
            <Section title={t.outline}>{outline}</Section>
          </div>
        )}
        <LinkList
          title={t.backlinks}
          links={page.backlinks.map(({ path, title }) => ({ href: wikiPath(path), title }))}
        />
      </aside>
    </div>
  );
}

function Outline({ headings }: Pick<WikiPage, "headings">): ReactNode {
  const top = Math.min(...headings.map(({ level }) => level));
  return (
    <ul className="text-[13px]">
      {headings.map(({ level, text, anchor }) => (
        <li key={anchor} style={{ paddingLeft: (level - top) * 12 }}>
          <a
            href={`#${encodeURIComponent(headingId(anchor))}`}
            className="block py-1 text-muted hover:text-ink"
          >
            {text}
          </a>
        </li>
      ))}
    </ul>
  );
}
