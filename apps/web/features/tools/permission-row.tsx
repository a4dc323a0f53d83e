import Link from "next/link";
import { type ReactNode, useState } from "react";
import { ActionDialog } from "@/components/dialog";
import { Select } from "@/components/form";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { keysOf } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Tool } from "@/lib/types";
import { Exact } from "./call-parts";
import { messages } from "./messages";
import { kindOf, useToolWords } from "./names";

type Level = Tool["byDefault"];

interface Props {
  tool: Tool;
  /** Without one, it is the ceiling. */
  agentId?: string;
}

export function PermissionRow({ tool, agentId }: Props): ReactNode {
  const t = useMessages(messages);
  const { agent, nameOf } = useCompany();
  const { label, does } = useToolWords()(tool.name);
  const [delegating, setDelegating] = useState<"auto" | "reviewed">();
  const save = trpc.tools.setPermission.useMutation();
  // A ceiling of auto holds nobody back.
  const [stored, unset] = agentId ? [tool.own, tool.byDefault] : [tool.ceiling, "auto" as const];
  const level = stored?.level ?? unset;
  const approverId = stored?.approverId;

  function choose(chosen: Level): void {
    const actsUnasked = agentId && chosen === "auto" && kindOf(tool.name) !== "reading";
    if (chosen === "reviewed" || actsUnasked) return setDelegating(chosen);
    save.mutate({ tool: tool.name, agentId, level: chosen === unset ? null : chosen });
  }
  const textOf = (option: Level): string =>
    option !== unset ? t.levels[option] : agentId ? t.byDefault(t.levels[option]) : t.noCeiling;

  return (
    <div className="grid grid-cols-[minmax(0,1fr)_9.75rem] items-center gap-x-3">
      <div className="text-[13px]">
        {label}
        <p className="line-clamp-3 text-xs text-muted">{does ?? tool.description}</p>
      </div>
      <Select
        hideLabel
        label={label}
        value={save.isPending ? (save.variables.level ?? unset) : level}
        options={keysOf(t.levels).map((option) => [option, textOf(option)])}
        onChange={(value) => choose(value as Level)}
      />
      {agentId && tool.effective.level !== level ? (
        <p className="col-span-full text-xs text-warn">
          {t.capped[tool.effective.level]}{" "}
          <Link href="/settings#tools" prefetch={false} className="link">
            {t.seeCeilings}
          </Link>
        </p>
      ) : (
        approverId && (
          <p className="col-span-full text-xs">
            {agent(approverId)?.firedAt ? t.approverGone : t.reviewedBy(nameOf(approverId))}{" "}
            <button type="button" className="link" onClick={() => setDelegating("reviewed")}>
              {t.changeApprover}
            </button>
          </p>
        )
      )}
      {delegating && (
        <DelegateDialog {...{ tool, agentId }} level={delegating} onClose={() => setDelegating(undefined)} />
      )}
    </div>
  );
}

/** Says what the owner gives up, at the moment of giving it. */
function DelegateDialog({
  tool,
  agentId,
  level,
  onClose,
}: Props & { level: "auto" | "reviewed"; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { agents, nameOf } = useCompany();
  const { label, does } = useToolWords()(tool.name);
  const [approverId, setApproverId] = useState<string>();
  const save = trpc.tools.setPermission.useMutation({ onSuccess: onClose });
  const name = nameOf(agentId ?? "");
  const others = agents.filter(({ id, firedAt }) => id !== agentId && !firedAt);
  return (
    <ActionDialog
      title={level === "auto" ? t.autoTitle(name) : t.reviewTitle}
      action={level === "auto" ? t.autoAction : t.reviewAction}
      busy={save.isPending}
      disabled={level === "reviewed" && !approverId}
      onAction={() => save.mutate({ tool: tool.name, agentId, level, approverId })}
      onClose={onClose}
    >
      <p className="rounded-md bg-raised px-3 py-2 text-[13px]">
        <span className="block font-medium">{label}</span>
        {does ?? <Exact>{tool.description}</Exact>}
      </p>
      {level === "auto" ? (
        <p>
          {t.autoText(name)} {kindOf(tool.name) === "skill" && t.autoSkill}
        </p>
      ) : (
        <>
          <p>
            {t.reviewText} {!agentId && t.reviewCeiling}
          </p>
          <Select
            label={t.approver}
            value={approverId ?? ""}
            options={[
              ["", t.chooseApprover],
              ...others.map((other) => [other.id, `${other.name}, ${other.role}`] as const),
            ]}
            onChange={setApproverId}
          />
        </>
      )}
    </ActionDialog>
  );
}
