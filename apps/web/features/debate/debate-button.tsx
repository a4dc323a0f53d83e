import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import { messages } from "./messages";

/** Starts the debate on a post that is waiting. */
export function DebateButton({ postId }: { postId: string }): ReactNode {
  const start = trpc.board.restart.useMutation();
  return (
    <Button small icon={Play} busy={start.isPending} onClick={() => start.mutate({ postId })}>
      {useMessages(messages).debate}
    </Button>
  );
}
