// A build that waits for an answer, or for its spec to be approved.
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { AS_CODE, Form, TextArea } from "@/components/form";
import { Markdown } from "@/components/markdown/markdown";
import { Tabs } from "@/components/tabs";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { trpc } from "@/lib/trpc";
import type { Build } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { CancelButton } from "./controls";
import { messages } from "./messages";
import { NowCard } from "./now-card";
import { type Parked, SendBack } from "./send-back";
import { lookOf } from "./status";
import { words } from "./words";

function ParkedCard({
  build,
  reason,
  children,
}: {
  build: Build;
  reason: "question" | "spec";
  children: ReactNode;
}): ReactNode {
  const [title, text] = useMessages(words).reasons[reason];
  return (
    <NowCard {...lookOf(build)} title={title} text={text} actions={<CancelButton build={build} />}>
      {children}
    </NowCard>
  );
}

export function Question({ build, turn }: Parked): ReactNode {
  const t = useMessages(messages);
  const [{ text }, update, finish] = useDraft(`answer:${turn}`, { text: "" });
  const answer = trpc.builds.answer.useMutation({ onSuccess: finish });
  return (
    <ParkedCard build={build} reason="question">
      <Markdown>{build.detail ?? ""}</Markdown>
      <Form onSubmit={() => answer.mutate({ buildId: build.id, text })} className="flex flex-col gap-3">
        <TextArea
          hideLabel
          label={t.yourAnswer}
          placeholder={t.yourAnswer}
          required
          rows={3}
          maxLength={LIMITS.agentComment}
          value={text}
          onChange={(typed) => update({ text: typed })}
        />
        <Button type="submit" look="primary" className="self-end" busy={answer.isPending}>
          {t.answer}
        </Button>
      </Form>
    </ParkedCard>
  );
}

export function Spec({ build, turn }: Parked): ReactNode {
  const t = useMessages(messages);
  const [view, setView] = useState<"edit" | "preview">("edit");
  const [{ spec }, update, finish] = useDraft(`spec:${turn}`, { spec: build.detail ?? "" });
  const approve = trpc.builds.approveSpec.useMutation({ onSuccess: finish });
  return (
    <ParkedCard build={build} reason="spec">
      <Tabs
        label={t.spec}
        value={view}
        onChange={setView}
        options={keysOf(t.specViews).map((name) => [name, t.specViews[name]])}
      />
      {view === "preview" ? (
        <Markdown>{spec}</Markdown>
      ) : (
        <TextArea
          {...AS_CODE}
          hideLabel
          label={t.spec}
          rows={16}
          className="[&>textarea]:field-sizing-content [&>textarea]:min-h-40"
          value={spec}
          onChange={(text) => update({ spec: text })}
        />
      )}
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="mr-auto text-xs text-muted">{t.specHint}</p>
        <SendBack build={build} turn={turn} hint={spec === build.detail ? undefined : t.specEditsStay} />
        <Button
          look="primary"
          icon={Check}
          disabled={!spec.trim()}
          busy={approve.isPending}
          onClick={() => approve.mutate({ buildId: build.id, spec })}
        >
          {t.approveSpec}
        </Button>
      </div>
    </ParkedCard>
  );
}
