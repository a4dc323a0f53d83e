import { type ReactNode, useState } from "react";
import { Badge, SampleBadge } from "@/components/badge";
import { Bar } from "@/components/bars";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Section } from "@/components/page";
import { Time } from "@/components/time";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import type { Upload } from "./types";

export function Uploads({ uploads, unfinished }: { uploads: Upload[]; unfinished?: boolean }): ReactNode {
  const t = useMessages(messages);
  if (uploads.length === 0) return null;
  return (
    <Section title={unfinished ? t.underWay : t.uploads}>
      <ul className="divide-y card">
        {uploads.map((upload) => (
          <UploadRow key={upload.seq} upload={upload} />
        ))}
      </ul>
    </Section>
  );
}

function UploadRow({ upload }: { upload: Upload }): ReactNode {
  const t = useMessages(messages);
  const { seq, name, kind, state, sample, stored, entries, createdAt } = upload;
  const [confirming, setConfirming] = useState(false);
  const undo = trpc.advisor.undo.useMutation({ onSuccess: () => setConfirming(false) });
  const [isImporting, isCounted] = [state === "importing", state === "counted"];
  return (
    <li className="flex items-center gap-3 px-4 py-2.5 text-[13px]">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">
          {name} <Badge>{t.kinds[kind]}</Badge> {sample && <SampleBadge />}
        </div>
        {isImporting ? (
          <div
            role="progressbar"
            aria-label={name}
            aria-valuenow={stored}
            aria-valuemax={entries}
            className="text-xs text-muted tabular-nums"
          >
            {stored < entries ? t.stored(stored, entries) : t.counting}
            <Bar share={stored / entries} />
          </div>
        ) : (
          <p className="text-xs text-muted">
            {isCounted ? t.changes(upload) : state === "failed" ? t.failed : t.undoing} ·{" "}
            <Time at={createdAt} />
          </p>
        )}
      </div>
      {!sample && state !== "undoing" && (
        <Button small look="quiet" onClick={() => setConfirming(true)}>
          {isImporting ? t.stop : t.undo}
        </Button>
      )}
      {confirming && (
        <ActionDialog
          title={t.undoTitle(name)}
          action={t.undo}
          busy={undo.isPending}
          onAction={() => undo.mutate({ seq })}
          onClose={() => setConfirming(false)}
        >
          <p className="text-[13px] text-muted">{t.undoText}</p>
        </ActionDialog>
      )}
    </li>
  );
}
