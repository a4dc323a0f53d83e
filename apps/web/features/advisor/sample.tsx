import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { saveAs } from "@/lib/download";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";
import type { Upload } from "./types";

export function SampleNotice(): ReactNode {
  const t = useMessages(messages);
  const { client } = trpc.useUtils();
  const remove = trpc.advisor.removeSample.useMutation();
  const download = useMutation({
    mutationFn: async (kind: Upload["kind"]) =>
      saveAs(`${kind}.csv`, await client.advisor.sampleFile.query({ kind }), "text/csv"),
  });
  const actions = (
    <>
      {(["invoices", "expenses"] as const).map((kind) => (
        <Button key={kind} small icon={Download} onClick={() => download.mutate(kind)}>
          {kind}.csv
        </Button>
      ))}
      <Button small busy={remove.isPending} onClick={() => remove.mutate()}>
        {t.removeSample}
      </Button>
    </>
  );
  return <Notice action={actions}>{t.sampleText}</Notice>;
}
