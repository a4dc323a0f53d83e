import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Choice, Choices } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { Input } from "@/components/form";
import { Tabs } from "@/components/tabs";
import { useNow } from "@/components/time";
import { toast } from "@/components/toast";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Kind } from "./measures";
import { messages } from "./messages";

export function MakeDialog({ kind: first, onClose }: { kind: Kind; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const router = useRouter();
  const { timeZone } = useCompany().settings;
  // Swedish writes a date as ISO 8601 does.
  const today = new Date(useNow()).toLocaleDateString("sv", { timeZone });
  const [kind, setKind] = useState(first);
  const [which, setWhich] = useState<"last" | "running" | "other">("last");
  const [other, setOther] = useState("");
  const make = trpc.reports.make.useMutation({
    onSuccess({ postId, counts }) {
      if (!counts) toast(t.existed);
      router.push(`/posts/${postId}`);
    },
  });
  const labels = { last: t.last[kind], running: t.running[kind], other: t.other };
  return (
    <ActionDialog
      title={t.make}
      action={t.makeAction}
      busy={make.isPending || make.isSuccess}
      onAction={() => make.mutate({ kind, day: { last: undefined, running: today, other }[which] })}
      onClose={onClose}
    >
      <Tabs
        label={t.kind}
        value={kind}
        onChange={setKind}
        options={keysOf(t.kinds).map((key) => [key, t.kinds[key]])}
      />
      <Choices legend={t.which}>
        {keysOf(labels).map((key) => (
          <Choice key={key} type="radio" name="which" checked={which === key} onChange={() => setWhich(key)}>
            {labels[key]}
          </Choice>
        ))}
      </Choices>
      {which === "other" && (
        <Input
          label={t.day}
          type="date"
          required
          min="2000-01-01"
          max={today}
          value={other}
          onChange={setOther}
        />
      )}
    </ActionDialog>
  );
}
