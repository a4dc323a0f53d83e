import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/button";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { ImportDialog } from "./import-dialog";
import { messages } from "./messages";

export function UploadButton(): ReactNode {
  const t = useMessages(messages);
  const picker = useRef<HTMLInputElement>(null);
  const [sent, setSent] = useState<{ fileId: string; name: string } | null>(null);
  const upload = trpc.advisor.upload.useMutation();
  const send = (file: File | undefined): void => {
    if (!file) return;
    if (file.size > LIMITS.ledgerBytes) toast.error(t.tooLarge);
    else upload.mutate(file, { onSuccess: ({ fileId }) => setSent({ fileId, name: file.name }) });
  };
  return (
    <>
      <Button look="primary" icon={Upload} busy={upload.isPending} onClick={() => picker.current?.click()}>
        {upload.isPending ? t.uploading : t.upload}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={({ target }) => {
          send(target.files?.[0]);
          // So that the same file can be chosen again, once it is mended.
          target.value = "";
        }}
      />
      {sent && <ImportDialog file={sent} onClose={() => setSent(null)} />}
    </>
  );
}
