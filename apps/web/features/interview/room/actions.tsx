import { Ellipsis, Flag, Link2, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { FactList } from "@/components/facts";
import { Menu, MenuItem } from "@/components/menu";
import { Time } from "@/components/time";
import { SecretDialog } from "@/features/keys/new-key";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Interview } from "../types";
import { messages } from "./messages";
import { goTo, REPORT } from "./steps";

export function Actions({ interview }: { interview: Interview }): ReactNode {
  const t = useMessages(messages);
  const { remove: removeLabel } = useMessages(common);
  const router = useRouter();
  const { id, status, imported, answered, link } = interview;
  const [open, setOpen] = useState<"share" | "finish" | "remove">();
  const close = (): void => setOpen(undefined);
  const finish = trpc.interview.finish.useMutation({ onSuccess: () => (close(), goTo(REPORT)) });
  const remove = trpc.interview.delete.useMutation({ onSuccess: () => router.replace("/interview") });
  return (
    <div className="flex gap-1">
      {(link !== null || (status !== "active" && answered > 0)) && (
        <Button small icon={Link2} onClick={() => setOpen("share")}>
          {link ? t.sharedNow : t.share}
        </Button>
      )}
      <Menu trigger={<Button look="quiet" small icon={Ellipsis} aria-label={t.more} />}>
        {status !== "completed" && !imported && (
          <MenuItem onSelect={() => setOpen("finish")}>
            <Flag size={14} /> {t.finish}
          </MenuItem>
        )}
        <MenuItem onSelect={() => setOpen("remove")}>
          <Trash2 size={14} /> {t.remove}
        </MenuItem>
      </Menu>
      {open === "share" && <ShareDialog interview={interview} onClose={close} />}
      {open === "finish" && (
        <ActionDialog
          title={t.finish}
          action={t.finish}
          busy={finish.isPending}
          onAction={() => finish.mutate({ id })}
          onClose={close}
        >
          <p>{t.finishText}</p>
        </ActionDialog>
      )}
      {open === "remove" && (
        <ActionDialog
          title={t.remove}
          action={removeLabel}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id })}
          onClose={close}
        >
          <p>{t.removeText}</p>
        </ActionDialog>
      )}
    </div>
  );
}

function ShareDialog({
  interview: { id, link },
  onClose,
}: {
  interview: Interview;
  onClose: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const share = trpc.interview.share.useMutation({ gcTime: 0 });
  const revoke = trpc.interview.unshare.useMutation({ onSuccess: onClose });
  if (share.data) {
    const { href } = new URL(share.data.url, location.origin);
    return <SecretDialog kind="link" title={t.shareTitle} text={href} onClose={onClose} />;
  }
  return (
    <ActionDialog
      title={t.shareTitle}
      action={link ? t.replaceLink : t.makeLink}
      other={
        link && (
          <Button busy={revoke.isPending} onClick={() => revoke.mutate({ id })}>
            {t.revoke}
          </Button>
        )
      }
      busy={share.isPending}
      onAction={() => share.mutate({ id })}
      onClose={onClose}
    >
      <p>{t.shareText}</p>
      {link && (
        <FactList
          facts={[
            [t.linkMade, <Time key="made" at={link.createdAt} />],
            [t.linkOpened, link.lastUsedAt ? <Time at={link.lastUsedAt} /> : t.never],
          ]}
        />
      )}
    </ActionDialog>
  );
}
