"use client";

import { Plus } from "lucide-react";
import Link from "next/link";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { Page, WithAside } from "@/components/page";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { Feed } from "./feed";
import { useFilter } from "./filters";
import { Insights, Stats } from "./insights";
import { messages } from "./messages";
import { NeedsYou } from "./needs-you";

const Composer = lazy(() => import("./composer"));
const RemoveSample = lazy(() => import("./remove-sample"));

export function HomeScreen(): ReactNode {
  const t = useMessages(messages);
  const { hasModel, hasSample } = useCompany().settings;
  const [dialog, setDialog] = useState<"compose" | "removeSample" | null>(null);
  const { query } = useFilter();
  const compose = (): void => setDialog("compose");
  const close = (): void => setDialog(null);

  return (
    <Page
      wide
      title={t.board}
      action={
        <Button look="primary" icon={Plus} onClick={compose}>
          {t.newPost}
        </Button>
      }
    >
      <WithAside
        aside={
          <>
            <Stats />
            <Insights />
          </>
        }
      >
        {/* Someone who is searching came for the hits. */}
        {!query && <NeedsYou />}
        <Feed onCompose={compose} />
        <div className="flex flex-col gap-2">
          {hasSample && (
            <Notice
              action={
                <Button small onClick={() => setDialog("removeSample")}>
                  {t.removeSample}
                </Button>
              }
            >
              {t.sampleNotice}
            </Notice>
          )}
          {!hasModel && (
            <Notice
              action={
                <Link href="/settings" className={buttonClass("plain", true)}>
                  {t.connect}
                </Link>
              }
            >
              {t.noModel}
            </Notice>
          )}
        </div>
      </WithAside>
      <Suspense>
        {dialog === "compose" && <Composer onClose={close} />}
        {dialog === "removeSample" && <RemoveSample onClose={close} />}
      </Suspense>
    </Page>
  );
}
