// What several panels are made of.
import Link from "next/link";
import type { ReactNode } from "react";
import { Bar } from "@/components/bars";
import { useNow } from "@/components/time";
import { compact, dollars } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import type { TodaysSpend } from "@/lib/types";
import { messages } from "./messages";

export function Note({
  href,
  link,
  children,
}: {
  href?: string;
  link?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <p className="text-[13px] text-muted">
      {children}{" "}
      {href && (
        <Link href={href} prefetch={false} className="link">
          {link}
        </Link>
      )}
    </p>
  );
}

interface RowProps {
  href: string;
  title: string;
  before?: ReactNode;
  after?: ReactNode;
  children?: ReactNode;
}

/** A link in a list, with a line of small print below it. */
export function Row({ href, title, before, after, children }: RowProps): ReactNode {
  return (
    <li className="flex items-start gap-2 py-1 text-[13px] leading-5">
      {before && <span className="flex h-5 shrink-0 items-center">{before}</span>}
      <div className="min-w-0 flex-1">
        <Link href={href} prefetch={false} className="line-clamp-2 w-fit hover:underline">
          {title}
        </Link>
        <div className="line-clamp-2 text-xs leading-5 text-muted empty:hidden">{children}</div>
      </div>
      {after && (
        <span className="flex h-5 shrink-0 items-center text-xs text-muted tabular-nums">{after}</span>
      )}
    </li>
  );
}

/** The colour of a share of a limit. */
export function fillOf(share: number): string {
  return share >= 0.9 ? "bg-bad" : share >= 0.75 ? "bg-warn" : "bg-accent";
}

export function Meter({
  label,
  share,
  children,
}: {
  label: string;
  share: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="py-1 text-[13px]">
      <p className="flex justify-between gap-2">
        {label} <span className="text-muted tabular-nums">{children}</span>
      </p>
      <Bar share={share} className={fillOf(share)} />
    </div>
  );
}

export function SpendMeters({ spend }: { spend: TodaysSpend }): ReactNode {
  const { allowances } = useMessages(messages);
  const locale = useLocale();
  // No event tells of midnight, and any spend after it would have sent one.
  const isToday = useNow() < Date.parse(spend.until);
  return keysOf(allowances).map((name) => {
    const { cap } = spend[name];
    const used = isToday ? spend[name].used : 0;
    const format = name === "unpricedTokens" ? (n: number): string => compact(n, locale) : dollars;
    return (
      (used > 0 || name !== "unpricedTokens") && (
        <Meter key={name} label={allowances[name]} share={used / cap}>
          {format(used)} / {format(cap)}
        </Meter>
      )
    );
  });
}
