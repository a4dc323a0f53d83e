import { clsx } from "clsx";
import { ChevronRight, Lock } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";
import { usePagePath, wikiPath } from "./paths";
import type { ListedPage, WikiTree } from "./types";

const SHOWN_AT_ONCE = 200;
const ROW =
  "flex w-full items-center gap-1 rounded-md px-1.5 py-1 text-left text-[13px] -outline-offset-2 pointer-coarse:py-2";
const FRONT_PAGE = /(?:^|\/)(?:readme|_?index|_summary)\.\w+$/i;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

interface Level {
  /** With its closing slash, or empty for the top. */
  prefix: string;
  /** At any depth under it. */
  pages: ListedPage[];
  marked: string[];
}

export function Tree({ tree }: { tree: WikiTree }): ReactNode {
  return <Branches prefix="" pages={tree.pages} marked={tree.marked} />;
}

/** A folder's front page comes first, then its folders, then its other pages. */
function arrange(prefix: string, pages: ListedPage[]): (ListedPage | [name: string, pages: ListedPage[]])[] {
  const folders = new Map<string, ListedPage[]>();
  const own: ListedPage[] = [];
  for (const page of pages) {
    const [name = "", ...below] = page.path.slice(prefix.length).split("/");
    if (below.length > 0 && !folders.has(name)) folders.set(name, []);
    (below.length > 0 ? folders.get(name) : own)?.push(page);
  }
  own.sort((a, b) => byName(a.title, b.title));
  return [
    ...own.filter(({ path }) => FRONT_PAGE.test(path)),
    ...[...folders].sort(([a], [b]) => byName(a, b)),
    ...own.filter(({ path }) => !FRONT_PAGE.test(path)),
  ];
}

function Branches({ prefix, pages, marked }: Level): ReactNode {
  const t = useMessages(messages);
  const current = usePagePath();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const rows = useMemo(() => arrange(prefix, pages), [prefix, pages]);
  const leadsHere = (row: (typeof rows)[number]): boolean =>
    Array.isArray(row) ? current.startsWith(`${prefix}${row[0]}/`) : row.path === current;
  return (
    <ul className={clsx(prefix && "ml-3 border-l pl-1")}>
      {rows
        .filter((row, i) => i < shown || leadsHere(row))
        .map((row) =>
          Array.isArray(row) ? (
            <Folder
              key={`${row[0]}/`}
              name={row[0]}
              prefix={`${prefix}${row[0]}/`}
              pages={row[1]}
              marked={marked}
            />
          ) : (
            <li key={row.path}>
              <Link
                href={wikiPath(row.path)}
                prefetch={false}
                title={row.path}
                aria-current={leadsHere(row) ? "page" : undefined}
                className={clsx(ROW, leadsHere(row) ? "bg-line font-medium" : "text-muted hover:text-ink")}
              >
                <span className="truncate">{row.title}</span>
                {row.private && <Lock size={11} aria-label={t.private} className="shrink-0" />}
              </Link>
            </li>
          ),
        )}
      {rows.length > shown && (
        <li>
          <Button look="quiet" small onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
            {t.more(rows.length - shown)}
          </Button>
        </li>
      )}
    </ul>
  );
}

function Folder({ name, ...level }: Level & { name: string }): ReactNode {
  const t = useMessages(messages);
  const current = usePagePath();
  const holdsCurrent = current.startsWith(level.prefix);
  // It opens again when a link leads to another of its pages.
  const [toggled, setToggled] = useState<{ open: boolean; at: string }>();
  const open = toggled?.at === current ? toggled.open : holdsCurrent || toggled?.open === true;
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        className={clsx(ROW, "font-medium hover:bg-raised")}
        onClick={() => setToggled({ open: !open, at: current })}
      >
        <ChevronRight size={13} className={clsx("shrink-0 text-muted", open && "rotate-90")} />
        <span className="truncate">{name}</span>
        {level.marked.includes(level.prefix.slice(0, -1)) && (
          <Lock size={11} aria-label={t.private} className="shrink-0" />
        )}
      </button>
      {open && <Branches {...level} />}
    </li>
  );
}
