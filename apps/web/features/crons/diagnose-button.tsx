import { Stethoscope } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Run } from "@/lib/types";
import { cronPath } from "./paths";
import { words } from "./words";

/** Diagnoses a run, and goes to it. */
export function DiagnoseButton({ run, look }: { run: Run; look?: "primary" }): ReactNode {
  const router = useRouter();
  const diagnose = trpc.crons.diagnose.useMutation({
    onSuccess: () => router.push(cronPath(run.cronId, run.id)),
  });
  return (
    <Button
      small
      look={look}
      icon={Stethoscope}
      busy={diagnose.isPending}
      onClick={() => diagnose.mutate({ runId: run.id })}
    >
      {useMessages(words).diagnose}
    </Button>
  );
}
