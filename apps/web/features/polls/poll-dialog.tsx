import type { ReactNode } from "react";
import { ActionDialog } from "@/components/dialog";
import { Input, TextArea } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";

export function PollDialog({ postId, onClose }: { postId: string; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const [{ question, lines }, update, finish] = useDraft(
    `poll:${postId}`,
    { question: "", lines: "" },
    onClose,
  );
  const create = trpc.polls.create.useMutation({ onSuccess: finish });
  const options = lines
    .split("\n")
    .map((line) => line.replace(/^\s*[-*•] /, "").trim())
    .filter(Boolean);
  return (
    <ActionDialog
      title={t.newPoll}
      action={t.open}
      busy={create.isPending}
      onAction={() => create.mutate({ postId, question, options })}
      onClose={onClose}
    >
      <Input
        label={t.question}
        required
        maxLength={LIMITS.title}
        value={question}
        onChange={(text) => update({ question: text })}
      />
      <TextArea
        label={t.options}
        hint={t.optionsHint(LIMITS.pollOptions)}
        required
        rows={4}
        value={lines}
        onChange={(text) => update({ lines: text })}
      />
    </ActionDialog>
  );
}
