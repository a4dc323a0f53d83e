"use client";

import { clsx } from "clsx";
import { ConciergeBell, Search } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Logo } from "@/components/logo";
import { onDemand } from "@/components/on-demand";
import { Loaded } from "@/components/states";
import { LiveMark, LiveNotice } from "@/features/live/status";
import { useLive } from "@/features/live/use-live";
import { useDevice } from "@/features/pwa/use-device";
import { messages as searchMessages } from "@/features/search/messages";
import { CompanyContext, inKorean } from "@/lib/company";
import { useLocale, useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { Launcher } from "./launcher";
import { messages } from "./messages";
import { Navigation } from "./navigation";
import { SignOutButton } from "./sign-out-button";

const Palette = onDemand(async () => (await import("@/features/search/palette")).Palette);
const PausedBanner = onDemand(async () => (await import("@/features/governance/pausing")).PausedBanner);
const ConciergePanel = onDemand(async () => (await import("@/features/concierge/panel")).default);

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const t = useMessages(messages);
  const live = useLive();
  useDevice();
  const { palette, search } = useMessages(searchMessages);
  const [searching, setSearching] = useState(false);
  const [asking, setAsking] = useState(false);
  const isOffice = usePathname() === "/company";
  const isRail = isOffice || asking;
  const settings = trpc.settings.get.useQuery();
  const agents = trpc.agents.list.useQuery(undefined, {
    select: useLocale() === "ko" ? inKorean : undefined,
  });
  const company = {
    data: settings.data && agents.data && { settings: settings.data, agents: agents.data },
    // Once the shell has its data, the page's own queries report an outage.
    error: settings.data && agents.data ? null : (settings.error ?? agents.error),
    refetch: () => Promise.all([settings.refetch(), agents.refetch()]),
  };

  return (
    <div
      data-rail={isRail || undefined}
      className={clsx(isRail ? "md:pl-14" : "md:pl-52", asking && "max-md:*:not-[aside]:invisible xl:pr-96")}
    >
      <a href="#content" className="fixed top-2 left-2 z-50 card px-3 py-2 not-focus:sr-only">
        {t.skip}
      </a>
      <header className="flex items-center gap-2 border-b py-1 pr-2 pl-4 md:fixed md:inset-y-0 md:left-(--safe-left) md:w-52 md:flex-col md:items-stretch md:gap-4 md:overflow-y-auto md:border-r md:border-b-0 md:px-3 md:pt-5 md:pb-[calc(1.25rem+var(--safe-bottom))] rail:w-14">
        <Link href="/" prefetch={false} className="md:px-2 rail:px-1">
          <Logo />
        </Link>
        <div className="flex shrink-0 max-md:ml-auto max-md:h-10 md:h-17.5 md:flex-col md:gap-1.5">
          {company.data && (
            <>
              <Launcher
                icon={Search}
                label={palette}
                text={search}
                letter="K"
                open={searching}
                onChange={setSearching}
                preload={Palette.preload}
              />
              <Launcher
                icon={ConciergeBell}
                label={t.concierge}
                letter="J"
                open={asking}
                onChange={setAsking}
                preload={ConciergePanel.preload}
              />
            </>
          )}
        </div>
        <Navigation />
        <div className="flex items-center justify-between gap-2 md:mt-auto md:pl-2 rail:flex-col rail:pl-0">
          <LiveMark state={live} />
          <SignOutButton />
        </div>
      </header>
      <main
        id="content"
        className={clsx(
          "px-4 pt-5 pb-[calc(6rem+var(--safe-bottom))]",
          isOffice ? "md:p-3 lg:flex lg:h-dvh lg:flex-col" : "md:px-8 md:pt-6",
        )}
      >
        <LiveNotice state={live} />
        <Loaded query={company}>
          {(value) => (
            <CompanyContext value={value}>
              {value.settings.agentsPaused && <PausedBanner />}
              {children}
            </CompanyContext>
          )}
        </Loaded>
      </main>
      {company.data && (
        <CompanyContext value={company.data}>
          {searching && (
            <Palette typedInto onClose={() => setSearching(false)} onAsked={() => setAsking(true)} />
          )}
          {asking && (
            <ConciergePanel
              typedInto={matchMedia("(pointer: fine)").matches}
              onClose={() => setAsking(false)}
              onSearch={() => setSearching(true)}
            />
          )}
        </CompanyContext>
      )}
    </div>
  );
}
