import type { Outputs } from "@jarvis/api";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/button";
import { FactList } from "@/components/facts";
import { Form, Input } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { toast } from "@/components/toast";
import { dollars } from "@/lib/format";
import { useLocale, useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import { ConditionBadge } from "./condition";
import { messages } from "./messages";
import { AgentSwitch } from "./pausing";

type Standing = Outputs["governance"]["condition"];

const BUDGETS = ["dailyUsd", "dailyTokens"] as const;

export function ConditionSection({ id }: { id: string }): ReactNode {
  const t = useMessages(messages);
  const locale = useLocale();
  const query = trpc.governance.condition.useQuery({ id });
  return (
    <Section
      title={t.condition}
      action={query.data && <AgentSwitch id={id} paused={query.data.pausedAt !== null} />}
    >
      <Loaded query={query}>
        {(standing) => (
          <div className="divide-y card text-[13px] *:p-3">
            <FactList
              facts={[
                [t.now, <ConditionBadge key="now" condition={standing.condition} />],
                [t.pausedSince, standing.pausedAt && <Time at={standing.pausedAt} />],
                [t.pausedBy, standing.pausedBy && t.monitors[standing.pausedBy][0]],
                [t.calls, String(standing.calls)],
                [t.failures, String(standing.failures)],
                [t.spentToday, dollars(standing.usedUsd)],
                [t.tokensToday, standing.usedTokens > 0 && standing.usedTokens.toLocaleString(locale)],
              ]}
            />
            <BudgetForm id={id} standing={standing} />
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function BudgetForm({ id, standing }: { id: string; standing: Standing }): ReactNode {
  const t = useMessages(messages);
  const { save, saved } = useMessages(common);
  const [typed, setTyped] = useState<Partial<Record<(typeof BUDGETS)[number], string>>>({});
  const setBudget = trpc.governance.setBudget.useMutation({ onSuccess: () => void toast.success(saved) });
  const valueOf = (field: keyof typeof typed): number | null =>
    typed[field] === undefined ? standing[field] : typed[field] === "" ? null : Number(typed[field]);
  return (
    <Form
      onSubmit={() =>
        setBudget.mutate({ id, dailyUsd: valueOf("dailyUsd"), dailyTokens: valueOf("dailyTokens") })
      }
      className="flex flex-col gap-3"
    >
      {BUDGETS.map((field) => (
        <Input
          key={field}
          label={t[field]}
          placeholder={t.noLimit}
          type="number"
          min={0}
          step={field === "dailyUsd" ? "any" : 1}
          value={typed[field] ?? standing[field] ?? ""}
          onChange={(text) => setTyped({ ...typed, [field]: text })}
        />
      ))}
      {BUDGETS.some((field) => valueOf(field) !== standing[field]) && (
        <Button type="submit" busy={setBudget.isPending} className="self-end">
          {save}
        </Button>
      )}
    </Form>
  );
}
