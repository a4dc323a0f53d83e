import { Activity, Ellipsis, Pause, Pencil, Play, RotateCw, Trash2 } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Menu, MenuItem } from "@/components/menu";
import { toast } from "@/components/toast";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Cron } from "@/lib/types";
import { setUrlFilters } from "@/lib/use-url-filter";
import { cronPath } from "../paths";
import { runsHere } from "../state";
import { messages } from "./messages";

export function Actions({ cron }: { cron: Cron }): ReactNode {
  const t = useMessages(messages);
  const { edit, retry } = useMessages(common);
  const [deleting, setDeleting] = useState(false);
  const { id, host, paused } = cron;
  const pause = trpc.crons.pause.useMutation();
  const run = trpc.crons.runNow.useMutation({
    onSuccess({ runId }) {
      // The latest run is shown unless another is chosen.
      if (new URLSearchParams(location.search).has("run")) setUrlFilters({ run: "" });
      if (runId === null) toast.success(t.askedHost);
    },
  });
  const defined = host?.listed !== false && !cron.sample;
  return (
    <div className="flex gap-1.5">
      {defined && (
        <>
          <Button
            icon={paused ? Play : Pause}
            busy={pause.isPending}
            onClick={() => pause.mutate({ id, paused: !paused })}
          >
            <span className="max-sm:sr-only">{paused ? t.resume : t.pause}</span>
          </Button>
          <Link href={`${cronPath(id)}/edit`} className={buttonClass()}>
            <Pencil size={14} />
            <span className="max-sm:sr-only">{edit}</span>
          </Link>
        </>
      )}
      {defined && cron.kind !== "ping" && (
        <Button
          look="primary"
          icon={host ? RotateCw : Play}
          busy={run.isPending}
          onClick={() => run.mutate({ id })}
        >
          {host ? retry : t.runNow}
        </Button>
      )}
      <Menu trigger={<Button icon={Ellipsis} aria-label={t.more} />}>
        <MenuItem asChild>
          <Link href={`/activity?subject=${encodeURIComponent(`cron:${id}`)}`}>
            <Activity size={14} />
            {t.activity}
          </Link>
        </MenuItem>
        {!host?.listed && (
          <MenuItem onSelect={() => setDeleting(true)}>
            <Trash2 size={14} />
            {t.deleteTitle}
          </MenuItem>
        )}
      </Menu>
      {deleting && <DeleteDialog cron={cron} onClose={() => setDeleting(false)} />}
    </div>
  );
}

function DeleteDialog({ cron, onClose }: { cron: Cron; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { remove: action } = useMessages(common);
  const router = useRouter();
  const remove = trpc.crons.delete.useMutation({ onSuccess: () => router.replace("/crons") });
  return (
    <ActionDialog
      title={t.deleteTitle}
      action={action}
      busy={remove.isPending}
      onAction={() => remove.mutate({ id: cron.id })}
      onClose={onClose}
    >
      <p className="font-medium">{cron.name}</p>
      {!cron.sample && <p className="text-muted">{runsHere(cron) ? t.deleteText : t.deleteElsewhere}</p>}
    </ActionDialog>
  );
}
