import type { Outputs } from "@jarvis/api";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { CopyBlock } from "@/components/copy";
import { Dialog } from "@/components/dialog";
import { Fold } from "@/components/fold";
import { Notice } from "@/components/notice";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { messages } from "./messages";

interface Props {
  imported: Outputs["crons"]["importCrontab"];
  system: boolean;
  onClose: () => void;
}

export function CrontabResult({
  imported: { jobs, crontab, curlCrontab },
  system,
  onClose,
}: Props): ReactNode {
  const t = useMessages(messages);
  const [way, setWay] = useState<"wrap" | "curl">("wrap");
  return (
    <Dialog wide title={t.done(jobs.length)} onClose={onClose}>
      <div className="flex flex-col gap-3">
        <Notice tone="warn">
          <strong className="font-semibold">{t.replaceOld}</strong> {t.replaceWhy}
        </Notice>
        {crontab !== curlCrontab && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <Tabs
              label={t.reportWith}
              value={way}
              options={[
                ["wrap", t.wrap],
                ["curl", t.curl],
              ]}
              onChange={setWay}
            />
            <span className="text-xs text-muted">{t[`${way}Hint`]}</span>
          </div>
        )}
        <CopyBlock
          label={t.whole}
          hint={system ? t.wholeSystemHint : t.wholeHint}
          text={way === "wrap" ? crontab : curlCrontab}
        />
        <div className="card">
          <Fold title={t.lines}>
            {jobs.map(({ line, name, wrapped, curl }) => (
              <CopyBlock key={line} label={name} hint={t.line(line)} text={way === "wrap" ? wrapped : curl} />
            ))}
          </Fold>
        </div>
        <Button className="self-end" onClick={onClose}>
          {t.finish}
        </Button>
      </div>
    </Dialog>
  );
}
