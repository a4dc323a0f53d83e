import { clsx } from "clsx";
import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useId } from "react";

export function PageTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · Jarvis Bridge`}</title>;
}

export function BackLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Link
      href={href}
      className="-ml-1 inline-flex h-8 items-center pr-2 text-[13px] text-muted hover:text-ink pointer-coarse:h-10"
    >
      <ChevronLeft size={14} />
      <span className="line-clamp-1">{children}</span>
    </Link>
  );
}

export function Page({
  title,
  wide,
  action,
  children,
}: {
  title: string;
  /** `full` is the whole window. */
  wide?: boolean | "full";
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={clsx("mx-auto flex flex-col gap-6", wide !== "full" && (wide ? "max-w-6xl" : "max-w-4xl"))}
    >
      <PageTitle>{title}</PageTitle>
      <header className="flex min-h-8 flex-wrap items-center justify-between gap-3">
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {action}
      </header>
      {children}
    </div>
  );
}

export function Section({
  id: anchor,
  title,
  note,
  action,
  children,
}: {
  id?: string;
  title: string;
  note?: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  // The browser has looked for the anchor before the page's data came.
  useEffect(() => {
    if (anchor && location.hash === `#${anchor}`) document.getElementById(anchor)?.scrollIntoView();
  }, [anchor]);
  return (
    <section id={anchor} aria-labelledby={id} className="min-w-0">
      <div className="mb-2 flex min-h-7 items-center justify-between gap-3">
        <div className="flex flex-wrap items-baseline gap-x-2">
          <h2 id={id} className="text-[13px] font-semibold">
            {title}
          </h2>
          {note && <p className="text-xs text-muted">{note}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** A page's main column, and a narrow one beside it that goes underneath on a phone. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_18.5rem]">
      <div className="flex min-w-0 flex-col gap-6">{children}</div>
      <aside className="flex min-w-0 flex-col gap-5">{aside}</aside>
    </div>
  );
}

interface ListedLink {
  href: string;
  title: ReactNode;
  aside?: ReactNode;
  detail?: ReactNode;
}

/** A section for the narrow column. With no links it is left out. */
export function LinkList({ title, links }: { title: string; links: ListedLink[] }): ReactNode {
  if (links.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="divide-y overflow-hidden card">
        {links.map((link, i) => (
          <li key={i}>
            <Link
              href={link.href}
              prefetch={false}
              className="block px-3 py-2 text-xs text-muted -outline-offset-2 hover:bg-raised/50"
            >
              <div className="flex items-start justify-between gap-2 leading-5">
                <span className="line-clamp-2 text-[13px] font-medium text-ink">{link.title}</span>
                <span className="flex shrink-0 items-center">{link.aside}</span>
              </div>
              {link.detail && <p className="line-clamp-2">{link.detail}</p>}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
