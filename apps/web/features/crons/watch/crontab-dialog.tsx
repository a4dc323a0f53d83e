// Paste, choose, copy back. The text is never kept as a draft, since a crontab often holds secrets.
import type { Inputs } from "@jarvis/api";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { Choice } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { AS_CODE, TextArea } from "@/components/form";
import { Notice } from "@/components/notice";
import { TimeZoneSelect } from "@/features/settings/time-zone-select";
import { useCompany } from "@/lib/company";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { READ_ONLY, trpc } from "@/lib/trpc";
import { CrontabLines } from "./crontab-lines";
import { CrontabResult } from "./crontab-result";
import { messages, type Preview } from "./messages";

export default function CrontabDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const [text, setText] = useState("");
  const [timeZone, setTimeZone] = useState(useCompany().settings.timeZone);
  const [found, setFound] = useState<Preview | null>(null);
  const [lines, setLines] = useState<number[]>([]);
  const preview = trpc.crons.previewCrontab.useMutation({
    ...READ_ONLY,
    onSuccess(read) {
      setFound(read);
      setLines(read.jobs.map(({ line }) => line));
    },
  });
  const watch = trpc.crons.importCrontab.useMutation();
  const pasted: Inputs["crons"]["previewCrontab"] = { text, timeZone };
  const error = preview.error && <Notice tone="bad">{errorText(preview.error, locale)}</Notice>;
  const dialog = { wide: true, title: t.paste, onClose };

  if (watch.data)
    return <CrontabResult imported={watch.data} system={found?.system ?? false} onClose={onClose} />;
  if (!found) {
    return (
      <ActionDialog
        {...dialog}
        action={t.preview}
        busy={preview.isPending}
        onAction={() => preview.mutate(pasted)}
      >
        <TextArea
          {...AS_CODE}
          label={t.crontab}
          hint={t.crontabHint}
          required
          rows={10}
          placeholder="30 2 * * * /usr/local/bin/backup.sh"
          value={text}
          onChange={setText}
        />
        <TimeZoneSelect value={timeZone} onChange={setTimeZone} />
        {error}
      </ActionDialog>
    );
  }
  return (
    <ActionDialog
      {...dialog}
      action={t.watch(lines.length)}
      busy={watch.isPending || preview.isPending}
      disabled={lines.length === 0}
      onAction={() => watch.mutate({ ...pasted, system: found.system, lines })}
      other={
        <Button look="quiet" className="mr-auto" onClick={() => setFound(null)}>
          {t.back}
        </Button>
      }
    >
      <CrontabLines found={found} chosen={lines} onChange={setLines} />
      <Choice checked={found.system} onChange={(system) => preview.mutate({ ...pasted, system })}>
        <span className="text-muted">{t.system}</span>
      </Choice>
      {error}
    </ActionDialog>
  );
}
