import { clsx } from "clsx";
import { Ellipsis } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { onDemand, onIntent } from "@/components/on-demand";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { PAGES } from "./pages";

const ON_A_PHONE = 4;

const MoreMenu = onDemand(
  async () => (await import("./more-menu")).MoreMenu,
  ({ trigger }) => trigger,
);

function itemClass(current: boolean): string {
  return clsx(
    "relative flex items-center font-medium max-md:flex-1 max-md:flex-col max-md:gap-0.5 max-md:py-2 max-md:text-[11px] md:h-8 md:shrink-0 md:gap-2.5 md:rounded-md md:px-2 md:text-[13px]",
    current ? "max-md:text-accent md:bg-line" : "text-muted hover:text-ink",
  );
}

export function Navigation(): ReactNode {
  const t = useMessages(messages);
  const pathname = usePathname();
  const needs = trpc.inbox.needsYou.useQuery().data;
  const waiting: Partial<Record<string, number>> = {
    board: needs && needs.calls.length + needs.failedCalls.length,
    tasks: needs && needs.awaitingApproval + needs.builds.length,
    jobs: needs?.failingCrons.length,
    decisions: needs?.checkBacks.length,
  };
  const more = PAGES.slice(ON_A_PHONE);
  const [hasMenu, setHasMenu] = useState(false);
  const moreButton = (
    <button
      type="button"
      aria-haspopup="menu"
      onClick={() => setHasMenu(true)}
      {...onIntent(MoreMenu.preload)}
      className={clsx(itemClass(more.some(({ covers }) => covers.test(pathname))), "md:hidden")}
    >
      <Ellipsis className="size-5" />
      {t.more}
    </button>
  );
  return (
    <nav className="flex max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-20 max-md:border-t max-md:bg-card max-md:pr-(--safe-right) max-md:pb-(--safe-bottom) max-md:pl-(--safe-left) md:flex-col md:gap-0.5 keyboard-up:hidden">
      {PAGES.map(({ href, name, icon: Icon, covers }, i) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          title={t[name]}
          aria-current={covers.test(pathname) ? "page" : undefined}
          className={clsx(itemClass(covers.test(pathname)), i >= ON_A_PHONE && "max-md:hidden")}
        >
          <Icon className="size-5 shrink-0 md:size-4" />
          <span className="rail:sr-only">{t[name]}</span>
          {Boolean(waiting[name]) && (
            <span
              className={clsx(
                "min-w-4.5 rounded-full px-1 text-center text-[11px] leading-4.5 max-md:absolute max-md:top-0.5 max-md:left-1/2 max-md:ml-1.5 md:ml-auto rail:absolute rail:-top-1 rail:-right-2",
                name === "jobs" ? "bg-bad text-card" : "bg-solid text-on-solid",
              )}
            >
              {waiting[name]}
            </span>
          )}
        </Link>
      ))}
      {hasMenu ? (
        <MoreMenu trigger={moreButton} pages={more} onClose={() => setHasMenu(false)} />
      ) : (
        moreButton
      )}
    </nav>
  );
}
