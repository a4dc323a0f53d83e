import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Notice } from "@/components/notice";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

/** It asks for no confirmation: it is for emergencies, and pressing it again undoes it. */
export function CompanySwitch({ small }: { small?: boolean }): ReactNode {
  const t = useMessages(messages);
  const { agentsPaused } = useCompany().settings;
  const pause = trpc.governance.pauseAll.useMutation();
  const resume = trpc.governance.resumeAll.useMutation();
  const flip = agentsPaused ? resume : pause;
  return (
    <Button
      small={small}
      icon={agentsPaused ? Play : Pause}
      busy={flip.isPending}
      onClick={() => flip.mutate()}
    >
      {agentsPaused ? t.resumeAll : t.pauseAll}
    </Button>
  );
}

export function AgentSwitch({ id, paused }: { id: string; paused: boolean }): ReactNode {
  const t = useMessages(messages);
  const pause = trpc.governance.pause.useMutation();
  const resume = trpc.governance.resume.useMutation();
  const flip = paused ? resume : pause;
  return (
    <Button small icon={paused ? Play : Pause} busy={flip.isPending} onClick={() => flip.mutate({ id })}>
      {paused ? t.resume : t.pause}
    </Button>
  );
}

export function PausedBanner(): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="mb-4 rail:mb-2">
      <Notice tone="warn" action={<CompanySwitch small />}>
        <span className="font-medium">{t.allPaused}.</span> {t.allPausedText}
      </Notice>
    </div>
  );
}
