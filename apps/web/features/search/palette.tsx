import { Command } from "cmdk";
import { ConciergeBell, ListChecks, MessagesSquare, Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Avatar } from "@/components/avatar";
import { Dialog } from "@/components/dialog";
import { Marked } from "@/components/marked";
import { Notice } from "@/components/notice";
import { currentPage } from "@/features/chat/current-page";
import { cronPath } from "@/features/crons/paths";
import { StateIcon } from "@/features/crons/status";
import { messages as shellMessages } from "@/features/shell/messages";
import { PAGES } from "@/features/shell/pages";
import { messages as taskMessages } from "@/features/tasks/messages";
import { taskPath } from "@/features/tasks/paths";
import { useCompany } from "@/lib/company";
import { errorText } from "@/lib/errors";
import { hasWords } from "@/lib/has-words";
import { useLocale, useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import { useSettled } from "@/lib/use-settled";
import { hitPath, HitSnippet } from "./hits";
import { messages } from "./messages";

const TYPING_MS = 120;
/** In place of an address. */
const ASK = "ask";

interface Entry {
  href: string;
  icon: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
}

interface Props {
  onClose: () => void;
  /** The concierge has taken what was typed as a question. */
  onAsked: () => void;
}

export function Palette({ onClose, onAsked }: Props): ReactNode {
  const t = useMessages(messages);
  const pageNames = useMessages(shellMessages);
  const { statuses } = useMessages(taskMessages);
  const locale = useLocale();
  const router = useRouter();
  const { agents, settings } = useCompany();
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState("");
  const query = useSettled(typed.trim(), TYPING_MS);
  const posts = trpc.board.search.useQuery({ query, limit: 6 }, { enabled: query !== "" });
  const tasks = trpc.devTasks.search.useQuery({ query, limit: 4 }, { enabled: query !== "" });
  const crons = trpc.crons.list.useQuery(undefined, { enabled: query !== "" });
  // It stays open until then, so that a question that is turned down is not lost.
  const ask = trpc.office.ask.useMutation({ ...SHOWS_ERRORS, onSuccess: () => (onClose(), onAsked()) });
  // Hits for what was typed before are not shown, so that Enter can never open one of them.
  const current = query === typed.trim();
  const error = ask.error ?? posts.error ?? tasks.error ?? crons.error;
  const named = (text: string): boolean => hasWords(text, typed);
  const searching = typed.trim() !== "";

  const groups: [heading: string, Entry[]][] = [
    [
      t.pages,
      PAGES.filter(({ name, href }) => named(`${pageNames[name]} ${name} ${href}`)).map(
        ({ href, name, icon: Icon }) => ({
          href,
          icon: <Icon size={16} />,
          title: pageNames[name],
        }),
      ),
    ],
    [
      t.posts,
      ((current && posts.data?.items) || []).map((hit) => ({
        href: hitPath(hit),
        icon: <MessagesSquare size={16} />,
        title: <Marked>{hit.markedTitle}</Marked>,
        detail: <HitSnippet hit={hit} />,
      })),
    ],
    [
      t.tasks,
      ((current && tasks.data) || []).map(({ id, markedTitle, status }) => ({
        href: taskPath(id),
        icon: <ListChecks size={16} />,
        title: <Marked>{markedTitle}</Marked>,
        detail: statuses[status],
      })),
    ],
    [
      pageNames.jobs,
      (crons.data ?? [])
        .filter(({ id, name }) => searching && named(`${name} ${id}`))
        .slice(0, 4)
        .map((cron) => ({
          href: cronPath(cron.id),
          icon: <StateIcon cron={cron} />,
          title: cron.name,
          detail: cron.words?.[locale],
        })),
    ],
    [
      t.agents,
      agents
        .filter(({ name, role }) => searching && named(`${name} ${role}`))
        .slice(0, 4)
        .map(({ id, name, role }) => ({
          href: `/agents/${id}`,
          icon: <Avatar id={id} name={name} size={16} />,
          title: name,
          detail: role,
        })),
    ],
    [
      t.search,
      searching
        ? [
            {
              href: `/?q=${encodeURIComponent(typed.trim())}`,
              icon: <Search size={16} />,
              title: t.allResults(typed.trim()),
            },
          ]
        : [],
    ],
    [
      pageNames.concierge,
      searching && settings.hasModel
        ? [{ href: ASK, icon: <ConciergeBell size={16} />, title: t.askConcierge(typed.trim()) }]
        : [],
    ],
  ];
  const hrefs = groups.flatMap(([, entries]) => entries.map(({ href }) => href));
  const waiting = searching && (!current || posts.isLoading || tasks.isLoading || crons.isLoading);
  const open = (href: string): void => {
    if (href !== ASK) {
      onClose();
      router.push(href);
    } else if (!ask.isPending) ask.mutate({ room: "concierge", text: typed, page: currentPage() });
  };

  return (
    <Dialog wide bare title={t.palette} onClose={onClose}>
      <Command
        label={t.palette}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={hrefs.includes(chosen) ? chosen : hrefs[0]}
        onValueChange={setChosen}
      >
        <div className="flex items-center gap-2.5 border-b pr-12 pl-4">
          <Search size={16} className="shrink-0 text-muted" />
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            maxLength={LIMITS.query}
            placeholder={t.paletteHint}
            className="h-14 min-w-0 flex-1 text-base outline-none! placeholder:text-muted/80"
          />
        </div>
        {error && (
          <div className="p-2">
            <Notice tone="bad">{errorText(error, locale)}</Notice>
          </div>
        )}
        {/* A new list for each set of results, so that the first of them is selected. */}
        <Command.List key={hrefs.join()} className="max-h-[min(60dvh,100dvh-8rem)] overflow-y-auto p-2">
          {groups
            .filter(([, entries]) => entries.length > 0)
            .map(([heading, entries]) => (
              <Command.Group
                key={heading}
                heading={<div className="px-2 pt-2 pb-1 text-xs text-muted">{heading}</div>}
              >
                {entries.map(({ href, icon, title, detail }) => (
                  <Command.Item
                    key={href}
                    value={href}
                    onSelect={() => open(href)}
                    className="flex cursor-pointer gap-2.5 rounded-md px-2 py-2 text-[13px] data-[selected=true]:bg-raised pointer-coarse:py-2.5"
                  >
                    <span className="mt-0.5 flex shrink-0 text-muted">{icon}</span>
                    <span className="min-w-0">
                      <span className="block font-medium">{title}</span>
                      {detail && <span className="line-clamp-2 text-xs text-muted">{detail}</span>}
                    </span>
                  </Command.Item>
                ))}
              </Command.Group>
            ))}
        </Command.List>
        <p role="status" className="px-4 pb-3 text-xs text-muted empty:hidden">
          {waiting
            ? t.searching
            : searching && !error && hrefs.filter((href) => href !== ASK).length === 1 && t.nothing}
        </p>
      </Command>
    </Dialog>
  );
}
