"use client";

import { Link2Off } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { Badge } from "@/components/badge";
import { Logo } from "@/components/logo";
import { PageTitle } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { errorCode } from "@/lib/errors";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { Heading, ReportBody } from "./report";

export function SharedScreen(): ReactNode {
  const t = useMessages(messages);
  const { token } = useParams<{ token: string }>();
  const query = trpc.interview.shared.useQuery({ token });
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-6 px-4 py-5">
      <PageTitle>{t.shared}</PageTitle>
      <header className="flex items-center justify-between gap-3">
        <Logo />
        <Badge>{t.shared}</Badge>
      </header>
      <main className="flex flex-col gap-6">
        {errorCode(query.error) === "NOT_FOUND" ? (
          <Empty heading="h1" icon={Link2Off} title={t.noLink} text={t.noLinkText} />
        ) : (
          <Loaded query={query}>
            {(report) => (
              <>
                <Heading interview={report} />
                <ReportBody report={report} />
                <p className="text-xs text-muted">{t.masked}</p>
              </>
            )}
          </Loaded>
        )}
      </main>
    </div>
  );
}
