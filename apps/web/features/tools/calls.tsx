import { ChevronRight, LoaderCircle } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Avatar } from "@/components/avatar";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import type { Call } from "@/lib/types";
import { AgentText } from "./agent-text";
import { CallCard, isUndecided } from "./call-card";
import { Arguments, argumentsOf, Findings, StateBadge } from "./call-parts";
import { messages } from "./messages";
import { kindOf, useToolWords } from "./names";

/** The calls of one errand, out of `calls`, which also holds those of a colleague who was consulted. */
export function Calls({ errandId, calls }: { errandId: string; calls: Call[] }): ReactNode {
  return calls
    .filter((call) => call.errandId === errandId)
    .map((call) => {
      const { id, tool, state, decidedBy } = call;
      if (tool === "consult_colleague" && (state === "running" || state === "done"))
        return <Consultation key={id} call={call} calls={calls} />;
      return isUndecided(call) || decidedBy || kindOf(tool) === "acting" ? (
        <CallCard key={id} call={call} className="my-1 card p-3" />
      ) : (
        <CallLine key={id} call={call} />
      );
    });
}

function CallLine({ call }: { call: Call }): ReactNode {
  const { tool, title, state } = call;
  const { label } = useToolWords()(tool);
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="flex min-h-6 items-center gap-1 text-xs text-muted hover:text-ink pointer-coarse:min-h-8 [&::-webkit-details-marker]:hidden">
        <ChevronRight size={12} className={open ? "shrink-0 rotate-90" : "shrink-0"} />
        <span className="truncate">{[label, title].filter(Boolean).join(": ")}</span>
        {state === "allowed" || state === "running" ? (
          <LoaderCircle size={12} className="shrink-0 animate-spin" />
        ) : (
          state !== "done" && <StateBadge state={state} />
        )}
      </summary>
      {open && (
        <div className="mt-0.5 mb-1.5 ml-1.5 flex flex-col gap-2 border-l pl-2.5">
          <Arguments call={call} />
          <Findings call={call} />
        </div>
      )}
    </details>
  );
}

function Consultation({ call, calls }: { call: Call; calls: Call[] }): ReactNode {
  const t = useMessages(messages);
  const { agents } = useCompany();
  const [answer] = call.result;
  const colleague = agents.find(({ id, name }) =>
    answer?.link ? answer.link.href === `/agents/${encodeURIComponent(id)}` : name === call.title,
  );
  return (
    <div role="group" aria-label={t.consulted(call.title)} className="my-1 flex flex-col gap-1 card p-3">
      <p className="flex items-center gap-2 text-xs font-medium">
        <Avatar id={colleague?.id ?? ""} name={call.title} size={20} />
        {t.consulted(call.title)}
        {!answer && <LoaderCircle size={12} className="animate-spin text-muted" />}
      </p>
      <q className="whitespace-pre-wrap text-muted">{String(argumentsOf(call).question)}</q>
      <Calls errandId={call.id} calls={calls} />
      {answer && <AgentText checked>{answer.text}</AgentText>}
    </div>
  );
}
