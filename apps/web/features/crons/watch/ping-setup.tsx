import Link from "next/link";
import type { ReactNode } from "react";
import { CopyBlock } from "@/components/copy";
import { Fold } from "@/components/fold";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Cron } from "@/lib/types";
import { messages } from "./messages";

export function PingSetup({ cron }: { cron: Cron }): ReactNode {
  const t = useMessages(messages);
  const setup = trpc.crons.pingSetup.useQuery({ id: cron.id });
  // Once it has reported, its lines are in place.
  const isSetUp = cron.recent.some(({ status }) => status === "success");
  return (
    <Section title={t.setup}>
      <Loaded query={setup}>
        {({ url, slugUrl, wrap, curl, fromSource }) => (
          <div className="divide-y card">
            <div className="px-4 pt-2 pb-4">
              <CopyBlock label={t.address} hint={t.addressHint} text={url} />
            </div>
            <Fold title={t.toCopy} startsOpen={!isSetUp}>
              <p className="text-[13px]">{fromSource ? t.replaceLine : t.fillIn}</p>
              {wrap !== curl && <CopyBlock label={t.wrap} hint={t.wrapHint} text={wrap} />}
              <CopyBlock label={t.curl} hint={t.curlHint} text={curl} />
              <CopyBlock label={t.byName} hint={t.byNameHint} text={slugUrl} />
              <Link href="/settings#ping-key" prefetch={false} className="w-fit text-xs link">
                {t.toKey}
              </Link>
            </Fold>
          </div>
        )}
      </Loaded>
    </Section>
  );
}
