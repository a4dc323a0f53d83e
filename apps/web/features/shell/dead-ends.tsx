"use client";

import { CircleAlert, SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/button";
import { PageTitle } from "@/components/page";
import { Empty } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

export function NotFound(): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="mx-auto mt-16 max-w-lg">
      <PageTitle>{t.notFound}</PageTitle>
      <Empty heading="h1" icon={SearchX} title={t.notFound} text={t.notFoundText}>
        <Link href="/" className={buttonClass()}>
          {t.toBoard}
        </Link>
      </Empty>
    </div>
  );
}

/** An address that no route has, so there is no shell around it. */
export function NoSuchRoute(): ReactNode {
  return (
    <main className="px-4">
      <NotFound />
    </main>
  );
}

export function Crashed(): ReactNode {
  const t = useMessages(messages);
  return (
    <main className="mx-auto mt-16 max-w-lg px-4">
      <PageTitle>{t.crashed}</PageTitle>
      <Empty heading="h1" icon={CircleAlert} title={t.crashed} text={t.crashedText}>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </Empty>
    </main>
  );
}
