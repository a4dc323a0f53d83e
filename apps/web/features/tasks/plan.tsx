// Which project builds a task, and whether a spec comes first. An approval covers both.
import type { Inputs } from "@jarvis/api";
import { useMutationState } from "@tanstack/react-query";
import { ChevronDown, FileText, FolderGit2 } from "lucide-react";
import type { ReactNode } from "react";
import { Toggle } from "@/components/button";
import { useMessages } from "@/lib/i18n";
import { trpc } from "@/lib/trpc";
import type { Task } from "@/lib/types";
import { messages } from "./messages";

export interface Plan {
  projectId: string | null;
  specFirst: boolean;
}

/** The plan that is on the screen, which includes a choice that is still on its way to the server. */
export function usePlanOf(): (task: Task) => Plan {
  const sent = useMutationState({
    filters: { mutationKey: [["devTasks", "plan"]], status: "pending" },
    select: ({ state }) => state.variables as Inputs["devTasks"]["plan"],
  });
  return (task) => {
    const { projectId, specFirst } = sent
      .filter(({ id }) => id === task.id)
      .reduce<Partial<Inputs["devTasks"]["plan"]>>((plan, change) => ({ ...plan, ...change }), {
        projectId: task.project?.id,
        specFirst: task.specFirst,
      });
    return { projectId: projectId ?? null, specFirst: specFirst === true };
  };
}

export function ProjectName({ name }: { name?: string }): ReactNode {
  const t = useMessages(messages);
  return (
    <span className="inline-flex h-7 max-w-44 items-center gap-1.5 text-xs text-muted">
      <FolderGit2 size={13} className="shrink-0" />
      <span className="truncate">{name ?? t.noProject}</span>
    </span>
  );
}

interface Props {
  plan: Plan;
  /** The plan's project, in case the list of projects has yet to come. */
  known?: Task["project"];
  onChange: (change: Partial<Plan>) => void;
}

function PlanFields({ plan, known, onChange }: Props): ReactNode {
  const t = useMessages(messages);
  const listed = trpc.projects.list.useQuery().data ?? [];
  const projects = known && !listed.some(({ id }) => id === known.id) ? [...listed, known] : listed;
  if (projects.length === 0) return <ProjectName />;
  return (
    <div className="flex min-w-0 flex-wrap items-center gap-1">
      <div className="relative flex min-w-0 items-center text-muted">
        <FolderGit2 size={13} className="pointer-events-none absolute left-2" />
        <select
          aria-label={t.builtBy}
          title={t.builtBy}
          value={plan.projectId ?? ""}
          onChange={({ target }) => onChange({ projectId: target.value || null })}
          className="field-sizing-content h-7 max-w-44 min-w-0 appearance-none truncate rounded-md border bg-card pr-6 pl-6.5 text-xs font-medium text-ink hover:border-edge pointer-coarse:h-9"
        >
          {projects.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value="">{t.noProject}</option>
        </select>
        <ChevronDown size={12} className="pointer-events-none absolute right-2" />
      </div>
      {plan.projectId !== null && (
        <Toggle
          icon={FileText}
          title={t.specFirstHint}
          pressed={plan.specFirst}
          onClick={() => onChange({ specFirst: !plan.specFirst })}
        >
          {t.specFirst}
        </Toggle>
      )}
    </div>
  );
}

/** For a task that awaits approval. */
export function TaskPlan({ task }: { task: Task }): ReactNode {
  const plan = usePlanOf()(task);
  const save = trpc.devTasks.plan.useMutation();
  if (task.post?.sample || task.outsideWork) return <ProjectName />;
  return (
    <PlanFields
      plan={plan}
      known={task.project}
      onChange={(change) => save.mutate({ id: task.id, ...change })}
    />
  );
}
