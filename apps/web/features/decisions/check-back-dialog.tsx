import { CalendarClock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { Choice, Choices } from "@/components/choice";
import { ActionDialog } from "@/components/dialog";
import { Input, Select, TextArea } from "@/components/form";
import { Menu, MenuItem } from "@/components/menu";
import { Loaded } from "@/components/states";
import { toast } from "@/components/toast";
import { VerdictBadge } from "@/features/debate/badges";
import { messages as taskMessages } from "@/features/tasks/messages";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { LIMITS } from "@/lib/limits";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Decided } from "@/lib/types";
import { useDraft } from "@/lib/use-draft";
import { messages } from "./check-back-messages";
import { messages as decisionMessages } from "./messages";
import { wasTurnedDown } from "./verdicts";

interface Answer {
  outcome: Decided["outcome"];
  choice: string;
  note: string;
  /** By task id. */
  impacts: Record<string, string>;
}

interface Props {
  decision: Decided;
  due: boolean;
  onClose: () => void;
}

export default function CheckBackDialog({ decision, due, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { question, outcomes, against } = useMessages(decisionMessages);
  const { save } = useMessages(common);
  const { debateId, post, options, summary, expectedOutcome } = decision;
  // A draft is of the answer that it started from, and is dropped if another has been saved since.
  const [name] = useState(`outcome:${debateId}:${decision.outcomeAt ?? ""}:${decision.outcomeNote ?? ""}`);
  const [draft, update, finish] = useDraft<Answer>(
    name,
    {
      outcome: decision.outcome,
      choice: decision.triedChoice ?? decision.choice ?? "",
      note: decision.outcomeNote ?? "",
      impacts: {},
    },
    onClose,
  );
  const postpone = trpc.decisions.postpone.useMutation({ onSuccess: onClose });
  const answer = trpc.decisions.answer.useMutation({
    onSuccess() {
      toast.success(t.saved);
      finish();
    },
  });
  const { outcome, choice, note } = draft;
  const impacts = Object.entries(draft.impacts).map(([taskId, actualImpact]) => ({ taskId, actualImpact }));
  const turnedDown = wasTurnedDown(decision);
  const scored = decision.verdict !== null && !post.sample;

  const later = due && (
    <Menu
      align="start"
      trigger={
        <Button icon={CalendarClock} busy={postpone.isPending} className="mr-auto">
          {t.later}
        </Button>
      }
    >
      {Object.entries(t.laterIn).map(([days, text]) => (
        <MenuItem key={days} onSelect={() => postpone.mutate({ debateId, days: Number(days) })}>
          {text}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <ActionDialog
      wide
      title={post.title}
      action={save}
      other={later}
      busy={answer.isPending}
      onAction={() =>
        outcome && answer.mutate({ debateId, outcome, note, impacts, choice: choice || undefined })
      }
      onCancel={finish}
      onClose={onClose}
    >
      <div className="flex flex-col items-start gap-1.5 rounded-md bg-raised/60 p-3 text-[13px]">
        <VerdictBadge {...decision} />
        <p className="font-medium">{summary}</p>
        {expectedOutcome && (
          <p className="text-muted">
            {t.expected}: {expectedOutcome}
          </p>
        )}
      </div>
      <Choices legend={turnedDown ? t.proposal : question} className="grid sm:grid-cols-3">
        {keysOf(outcomes).map((value) => (
          <Choice
            key={value}
            type="radio"
            name="outcome"
            required
            checked={outcome === value}
            onChange={() => update({ outcome: value })}
            className="rounded-md border p-2.5 font-medium has-checked:border-accent has-checked:bg-accent/6"
          >
            {(turnedDown ? against : outcomes)[value]}
          </Choice>
        ))}
      </Choices>
      <p className="-mt-1.5 text-xs text-muted">{scored ? t.scoring : t.unscored}</p>
      {options.length > 0 && outcome !== "not_tried" && (
        <Select
          label={t.whichOption}
          required
          value={choice}
          onChange={(id) => update({ choice: id })}
          options={[["", ""], ...options.map(({ id, text }) => [id, `${id}. ${text}`] as const)]}
        />
      )}
      <Impacts postId={post.id} typed={draft.impacts} onChange={(typed) => update({ impacts: typed })} />
      <TextArea
        label={t.note}
        hint={t.noteHint}
        rows={2}
        maxLength={LIMITS.note}
        value={note}
        onChange={(text) => update({ note: text })}
      />
    </ActionDialog>
  );
}

interface ImpactsProps {
  postId: string;
  typed: Answer["impacts"];
  onChange: (typed: Answer["impacts"]) => void;
}

function Impacts({ postId, typed, onChange }: ImpactsProps): ReactNode {
  const t = useMessages(messages);
  const { statuses } = useMessages(taskMessages);
  const query = trpc.devTasks.list.useQuery({ postId, limit: 100 });
  return (
    <Loaded query={query}>
      {({ items }) =>
        items.length > 0 && (
          <Choices legend={t.tasks}>
            {items.toReversed().map(({ id, title, status, actualImpact }) => (
              <div key={id} className="grid items-center gap-x-3 gap-y-1 text-[13px] sm:grid-cols-2">
                <p>
                  {title} <Badge tone={status === "approved" ? "good" : "neutral"}>{statuses[status]}</Badge>
                </p>
                {(status !== "rejected" || actualImpact) && (
                  <Input
                    label={t.impact(title)}
                    placeholder={t.impactHint}
                    hideLabel
                    maxLength={LIMITS.note}
                    value={typed[id] ?? actualImpact ?? ""}
                    onChange={(text) => onChange({ ...typed, [id]: text })}
                  />
                )}
              </div>
            ))}
          </Choices>
        )
      }
    </Loaded>
  );
}
