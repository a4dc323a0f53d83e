import { Pause, Play, RotateCw } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClass } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { projectPath } from "@/features/projects/paths";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Build } from "@/lib/types";
import { messages } from "./messages";

export function CancelButton({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const cancel = trpc.builds.cancel.useMutation({ onSuccess: close });
  return (
    <>
      <Button look="quiet" busy={build.reason === "cancelling"} onClick={() => setAsking(true)}>
        {t.cancel}
      </Button>
      {asking && (
        <ActionDialog
          title={t.cancel}
          action={t.cancel}
          cancelLabel={t.keep}
          busy={cancel.isPending}
          onAction={() => cancel.mutate({ buildId: build.id })}
          onClose={close}
        >
          <p className="text-muted">{t.cancelText}</p>
        </ActionDialog>
      )}
    </>
  );
}

export function PauseButton({ build }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const pause = trpc.builds.pause.useMutation();
  return (
    <Button
      icon={Pause}
      busy={pause.isPending || build.reason === "pausing"}
      disabled={build.reason === "cancelling"}
      onClick={() => pause.mutate({ buildId: build.id })}
    >
      {t.pause}
    </Button>
  );
}

export function ResumeButton({
  build,
  small,
}: {
  build: Pick<Build, "id" | "state">;
  small?: boolean;
}): ReactNode {
  const t = useMessages(messages);
  const resume = trpc.builds.resume.useMutation();
  const waits = build.state === "waiting";
  return (
    <Button
      small={small}
      look={waits ? "plain" : "primary"}
      icon={waits ? RotateCw : Play}
      busy={resume.isPending}
      onClick={() => resume.mutate({ buildId: build.id })}
    >
      {waits ? t.tryNow : t.resume}
    </Button>
  );
}

const MENDED_IN_PROJECT: Build["reason"][] = [
  ...(["no_sandbox", "code_stays_here", "lost_secret", "no_base", "setup_failed", "agent_failed"] as const),
  ...(["silent", "checks_failed", "unreadable_verdict", "time_limit", "cost_limit"] as const),
];

/** To the page that the reason's remedy names, if it names one. */
export function RemedyLink({ build: { reason, project } }: { build: Build }): ReactNode {
  const t = useMessages(messages);
  const href =
    reason === "budget"
      ? "/settings#caps"
      : project && MENDED_IN_PROJECT.includes(reason) && projectPath(project.id);
  return (
    href && (
      <Link href={href} prefetch={false} className={buttonClass()}>
        {reason === "budget" ? t.openSettings : t.openProject}
      </Link>
    )
  );
}
