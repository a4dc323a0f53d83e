import { clsx } from "clsx";
import type { MouseEvent, ReactNode } from "react";
import { Avatar } from "@/components/avatar";
import { Button } from "@/components/button";
import { Time } from "@/components/time";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Call } from "@/lib/types";
import { Arguments, argumentsOf, Exact, Findings, StateBadge } from "./call-parts";
import { messages } from "./messages";
import { kindOf, useToolWords } from "./names";

interface Props {
  call: Call;
  /** Away from its chat, it says what the agent had been asked. */
  withRequest?: boolean;
  onDecide?: () => void;
  className?: string;
}

export function isUndecided({ state }: Call): boolean {
  return state === "waiting" || state === "reviewing";
}

/** All that there is to know of a call, and the owner's word on it. */
export function CallCard({ call, withRequest, onDecide, className }: Props): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const { agentId, tool, title, state, request, createdAt } = call;
  const { label, does } = useToolWords()(tool);
  const tools = trpc.tools.list.useQuery({}, { enabled: kindOf(tool) === "skill" }).data;
  const name = nameOf(agentId);
  return (
    <div role="group" aria-label={label} className={clsx("flex flex-col gap-2 text-[13px]", className)}>
      <div className="flex items-start gap-2.5">
        <Avatar id={agentId} name={name} />
        <div className="min-w-0 flex-1">
          <p className="font-medium">
            {label}
            {title && !Object.values(argumentsOf(call)).includes(title) && (
              <>
                : <Exact>{title}</Exact>
              </>
            )}
          </p>
          <p className="text-xs text-muted">
            {isUndecided(call) ? t.asks(name) : t.by(name)} · <Time at={createdAt} />
          </p>
        </div>
        <span role="status" className="flex">
          <StateBadge state={state} />
        </span>
      </div>
      {isUndecided(call) && (
        <p className="text-muted">
          {does ?? <Exact>{tools?.find((known) => known.name === tool)?.description ?? ""}</Exact>}
        </p>
      )}
      {withRequest && request && <Quoted label={t.request}>{request}</Quoted>}
      <Arguments call={call} />
      {isUndecided(call) ? <Decide call={call} onDecide={onDecide} /> : <Outcome call={call} />}
    </div>
  );
}

function Quoted({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <p className="border-l-2 border-edge pl-2 whitespace-pre-wrap">
      <span className="block text-xs text-muted">{label}</span>
      {children}
    </p>
  );
}

function Decide({ call: { id, note }, onDecide }: Pick<Props, "call" | "onDecide">): ReactNode {
  const t = useMessages(messages);
  const decide = trpc.tools.decide.useMutation({ onMutate: onDecide });
  const press = (allow: boolean): Parameters<typeof Button>[0] => ({
    disabled: decide.isPending,
    busy: decide.isPending && decide.variables.allow === allow,
    // The second half of a double click may land on a card that has moved under the pointer.
    onClick: ({ detail }: MouseEvent) => detail < 2 && decide.mutate({ id, allow }),
  });
  return (
    <>
      {note && <Quoted label={t.approverNote}>{note}</Quoted>}
      <div className="flex justify-end gap-2">
        <Button {...press(false)}>{t.deny}</Button>
        <Button look="primary" {...press(true)}>
          {t.confirm}
        </Button>
      </div>
    </>
  );
}

function Outcome({ call }: { call: Call }): ReactNode {
  const t = useMessages(messages);
  const { nameOf } = useCompany();
  const { state, decidedBy, note } = call;
  const denied = state === "denied";
  const ruling = decidedBy
    ? (denied ? t.deniedBy : t.allowedBy)(nameOf(decidedBy))
    : denied && t.notPermitted;
  return (
    <>
      <Findings call={call} />
      {ruling && <p className="text-xs text-muted">{[ruling, note].filter(Boolean).join(" · ")}</p>}
    </>
  );
}
