"use client";

import { clsx } from "clsx";
import { Activity, ListChecks, MessagesSquare, Settings } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Logo } from "@/components/logo";
import { Notice } from "@/components/notice";
import { Loaded } from "@/components/states";
import { type LiveState, useLive } from "@/features/live/use-live";
import { CompanyContext } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { SignOutButton } from "./sign-out-button";

const PAGES = [
  { href: "/", name: "board", icon: MessagesSquare, covers: /^\/($|posts)/ },
  { href: "/dev-tasks", name: "tasks", icon: ListChecks, covers: /^\/dev-tasks/ },
  { href: "/activity", name: "activity", icon: Activity, covers: /^\/activity/ },
  { href: "/settings", name: "settings", icon: Settings, covers: /^\/settings/ },
] as const;

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const live = useLive();
  const settings = trpc.settings.get.useQuery();
  const agents = trpc.agents.list.useQuery();
  const company = {
    data: settings.data && agents.data && { settings: settings.data, agents: agents.data },
    // Once the shell has its data, the page's own queries report an outage.
    error: settings.data && agents.data ? null : (settings.error ?? agents.error),
    refetch: () => Promise.all([settings.refetch(), agents.refetch()]),
  };

  return (
    <div className="md:pl-52">
      <a href="#content" className="fixed top-2 left-2 z-50 card px-3 py-2 not-focus:sr-only">
        {t.skip}
      </a>
      <header className="flex items-center gap-2 border-b px-4 py-2 md:fixed md:inset-y-0 md:left-0 md:w-52 md:flex-col md:items-stretch md:gap-4 md:border-r md:border-b-0 md:px-3 md:py-5">
        <Link href="/" className="md:px-2">
          <Logo />
        </Link>
        <Navigation />
        <div className="flex items-center justify-between gap-2 max-md:ml-auto md:mt-auto md:pl-2">
          <LiveMark state={live} />
          <SignOutButton />
        </div>
      </header>
      <main id="content" className="px-4 pt-5 pb-24 md:px-8 md:pt-6">
        {live === "lost" && (
          <div className="mx-auto mb-4 max-w-4xl">
            <Notice tone="warn">{t.lost}</Notice>
          </div>
        )}
        <Loaded query={company}>
          {(value) => <CompanyContext value={value}>{children}</CompanyContext>}
        </Loaded>
      </main>
    </div>
  );
}

function Navigation(): ReactNode {
  const t = useMessages(messages);
  const pathname = usePathname();
  const awaiting = trpc.inbox.needsYou.useQuery().data?.awaitingApproval ?? 0;
  return (
    <nav className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-20 max-md:border-t max-md:bg-card md:flex-col md:gap-0.5">
      {PAGES.map(({ href, name, icon: Icon, covers }) => (
        <Link
          key={href}
          href={href}
          aria-current={covers.test(pathname) ? "page" : undefined}
          className={clsx(
            "relative flex items-center font-medium max-md:flex-1 max-md:flex-col max-md:gap-0.5 max-md:py-2 max-md:text-[11px] md:h-8 md:gap-2.5 md:rounded-md md:px-2 md:text-[13px]",
            covers.test(pathname) ? "max-md:text-accent md:bg-line" : "text-muted hover:text-ink",
          )}
        >
          <Icon className="size-5 md:size-4" />
          {t[name]}
          {name === "tasks" && awaiting > 0 && (
            <span className="min-w-4.5 rounded-full bg-solid px-1 text-center text-[11px] leading-4.5 text-on-solid max-md:absolute max-md:top-1 max-md:left-[56%] md:ml-auto">
              {awaiting}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

function LiveMark({ state }: { state: LiveState }): ReactNode {
  return (
    <span className="flex items-center gap-1.5 text-xs whitespace-nowrap text-muted">
      <span className={clsx("size-1.5 rounded-full", state === "live" ? "bg-good" : "bg-warn")} />
      {useMessages(messages).live[state]}
    </span>
  );
}
