import Link from "next/link";
import type { ReactNode } from "react";
import { Markdown, type MarkdownHooks } from "@/components/markdown/markdown";

const IN_THE_APP: MarkdownHooks = {
  link: ({ href = "" }, children) =>
    /^\/(?![/\\])/.test(href) ? (
      <Link href={href} prefetch={false} className="link">
        {children}
      </Link>
    ) : undefined,
};

const NO_LINKS: MarkdownHooks = { link: (_, children) => children, image: (_, alt) => alt };

/** What an agent with tools wrote. The server checks its links when it is whole, and until then they lead nowhere. */
export function AgentText({ checked, children }: { checked: boolean; children: string }): ReactNode {
  return <Markdown hooks={checked ? IN_THE_APP : NO_LINKS}>{children}</Markdown>;
}
