"use client";

import { CircleAlert, SearchX, X } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { PageTitle } from "@/components/page";
import { Empty } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { onMissingCode } from "@/lib/missing-code";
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

/** It never reloads by itself, since something may be half typed. */
export function MissingCode(): ReactNode {
  const t = useMessages(messages);
  const { close } = useMessages(common);
  const [shown, setShown] = useState(false);
  useEffect(() => onMissingCode(() => setShown(true)), []);
  const actions = (
    <>
      <Button small onClick={() => location.reload()}>
        {t.reload}
      </Button>
      <Button look="quiet" small icon={X} aria-label={close} onClick={() => setShown(false)} />
    </>
  );
  return (
    shown && (
      <div className="pointer-events-auto fixed inset-x-4 bottom-[calc(4.5rem+var(--safe-bottom))] z-50 mx-auto max-w-xl card shadow-xl md:bottom-6">
        <Notice tone="bad" action={actions}>
          {t.missingCode}
        </Notice>
      </div>
    )
  );
}
