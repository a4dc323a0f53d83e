import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Input } from "@/components/form";
import { errorText } from "@/lib/errors";
import { useLocale, useMessages } from "@/lib/i18n";
import { SHOWS_ERRORS, trpc } from "@/lib/trpc";
import { messages } from "./messages";
import { folderOf, usePagePath, wikiPath } from "./paths";

/** It suggests `path`, or else the open page's folder. */
export function NewPageButton({ path, primary }: { path?: string; primary?: boolean }): ReactNode {
  const t = useMessages(messages);
  const folder = folderOf(usePagePath());
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} look={primary ? "primary" : "plain"} onClick={() => setOpen(true)}>
        <span className={primary ? undefined : "max-sm:sr-only"}>{t.newPage}</span>
      </Button>
      {open && <NewPageDialog suggested={path ?? (folder && `${folder}/`)} onClose={() => setOpen(false)} />}
    </>
  );
}

function NewPageDialog({ suggested, onClose }: { suggested: string; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const router = useRouter();
  const [path, setPath] = useState(suggested);
  const create = trpc.wiki.save.useMutation({
    ...SHOWS_ERRORS,
    onSuccess(page) {
      router.push(`${wikiPath(page.path)}?edit=1`);
      onClose();
    },
  });
  const parts = path.split("/").map((part) => part.trim());
  const name = parts.at(-1)?.replace(/\.md$/i, "");
  return (
    <ActionDialog
      title={t.newPage}
      action={t.create}
      busy={create.isPending}
      disabled={!name}
      onAction={() =>
        create.mutate({ path: parts.filter(Boolean).join("/"), content: `# ${name ?? ""}\n\n` })
      }
      onClose={onClose}
    >
      <Input
        label={t.name}
        hint={t.nameHint}
        error={create.error ? errorText(create.error, locale) : undefined}
        value={path}
        onChange={setPath}
      />
    </ActionDialog>
  );
}
