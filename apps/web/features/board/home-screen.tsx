"use client";

import { Plus } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { Notice } from "@/components/notice";
import { onDemand, onIntent } from "@/components/on-demand";
import { Page, WithAside } from "@/components/page";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { Feed } from "./feed";
import { useFilter } from "./filters";
import { Insights, Stats } from "./insights";
import { messages } from "./messages";
import { NeedsYou } from "./needs-you";

const Composer = onDemand(async () => (await import("./composer")).default);
const RemoveSample = onDemand(async () => (await import("./remove-sample")).default);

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
        <Button look="primary" icon={Plus} onClick={compose} {...onIntent(Composer.preload)}>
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
        <div className="flex flex-col gap-2 empty:hidden">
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
                <Link href="/settings" prefetch={false} className={buttonClass("plain", true)}>
                  {t.connect}
                </Link>
              }
            >
              {t.noModel}
            </Notice>
          )}
        </div>
      </WithAside>
      {dialog === "compose" && <Composer typedInto onClose={close} />}
      {dialog === "removeSample" && <RemoveSample onClose={close} />}
    </Page>
  );
}
