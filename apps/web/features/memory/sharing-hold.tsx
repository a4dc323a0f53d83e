import Link from "next/link";
import type { ReactNode } from "react";
import { Notice } from "@/components/notice";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

/** Why automatic sharing, though it is on, passes discussions over. `brief` is a link to the whole. */
export function SharingHold({ brief = false }: { brief?: boolean }): ReactNode {
  const t = useMessages(messages);
  const { shareNew } = useCompany().settings;
  const { data } = trpc.memory.private.useQuery(undefined, { enabled: shareNew });
  if (!shareNew || !data || (!data.rules && data.agents.length === 0)) return null;
  if (brief)
    return (
      <Link href="/settings#guests" prefetch={false} className="underline">
        {t.holdBrief}
      </Link>
    );
  const links = [
    ...data.agents.map(({ id, name }) => ({ href: `/agents/${encodeURIComponent(id)}`, name })),
    ...(data.rules ? [{ href: "/settings#rules", name: t.holdRules }] : []),
  ];
  return (
    <Notice tone="warn">
      {t.hold}
      <span className="mt-1 flex flex-wrap gap-x-3">
        {links.map(({ href, name }) => (
          <Link key={href} href={href} prefetch={false} className="underline">
            {name}
          </Link>
        ))}
      </span>
    </Notice>
  );
}
