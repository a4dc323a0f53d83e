import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/button";
import { Form, Input } from "@/components/form";
import { useMessages } from "@/lib/i18n";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./messages";
import { questionPath } from "./paths";

/** Asks, and goes to where the answer will be. */
export function useAsk(onAsked?: () => void): {
  isPending: boolean;
  mutate: (input: { question: string }) => void;
} {
  const router = useRouter();
  return trpc.wiki.ask.useMutation({
    onSuccess({ id }) {
      onAsked?.();
      router.push(questionPath(id));
    },
  });
}

export function AskForm(): ReactNode {
  const t = useMessages(messages);
  const [{ question }, update, finish] = useDraft("wiki-question", { question: "" });
  const ask = useAsk(finish);
  return (
    <Form onSubmit={() => ask.mutate({ question })}>
      <Input
        hideLabel
        required
        label={t.question}
        placeholder={t.questionPlaceholder}
        hint={t.questionHint}
        maxLength={LIMITS.query}
        value={question}
        onChange={(text) => update({ question: text })}
        beside={
          <Button type="submit" look="primary" className="min-h-9" busy={ask.isPending}>
            {t.ask}
          </Button>
        }
      />
    </Form>
  );
}
