import { Plug, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge } from "@/components/badge";
import { Button } from "@/components/button";
import { ActionDialog } from "@/components/dialog";
import { Fold } from "@/components/fold";
import { Notice } from "@/components/notice";
import { Section } from "@/components/page";
import { Empty, Loaded } from "@/components/states";
import { Time } from "@/components/time";
import { useCompany } from "@/lib/company";
import { useMessages } from "@/lib/i18n";
import { common } from "@/lib/messages";
import { trpc } from "@/lib/trpc";
import type { Skill } from "@/lib/types";
import { messages } from "./messages";
import { CheckButton, ProblemText } from "./problem";
import { SkillDialog } from "./skill-dialog";

export function SkillsSection(): ReactNode {
  const t = useMessages(messages);
  const query = trpc.skills.list.useQuery();
  const [adding, setAdding] = useState(false);
  const add = (
    <Button small icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  return (
    <Section id="skills" title={t.skills} note={t.note} action={Boolean(query.data?.length) && add}>
      <Loaded query={query}>
        {(skills) =>
          skills.length === 0 ? (
            <Empty icon={Plug} title={t.empty} text={t.emptyText}>
              {add}
            </Empty>
          ) : (
            <ul className="divide-y card">
              {skills.map((skill) => (
                <SkillRow key={skill.id} skill={skill} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {adding && <SkillDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}

function SkillRow({ skill }: { skill: Skill }): ReactNode {
  const t = useMessages(messages);
  const { edit } = useMessages(common);
  const { agents } = useCompany();
  const [open, setOpen] = useState<"edit" | "remove" | null>(null);
  const remove = trpc.skills.remove.useMutation();
  const { id, name, address, agentIds, checking, checkedAt, problem } = skill;
  const users = agents.filter((agent) => agentIds.includes(agent.id) && !agent.firedAt);
  const close = (): void => setOpen(null);

  return (
    <li>
      <div className="flex flex-col gap-2 px-4 py-3">
        <div className="flex flex-wrap items-start gap-2">
          <div className="min-w-0 flex-1 basis-64">
            <h3 className="flex items-center gap-2 font-medium">
              {name}{" "}
              {checking ? (
                <Badge>{t.checking}</Badge>
              ) : (
                <Badge tone={problem ? "bad" : "good"}>{problem ? t.dead : t.working}</Badge>
              )}
            </h3>
            <code className="line-clamp-2 text-xs leading-5">{address}</code>
            <p className="mt-0.5 text-xs text-muted">
              {users.length > 0 ? t.usedBy(users.map((agent) => agent.name).join(", ")) : t.unused}
              {checkedAt && (
                <>
                  {" · "}
                  {t.checked} <Time at={checkedAt} />
                </>
              )}
            </p>
          </div>
          <div className="flex flex-wrap gap-1">
            <Button look="quiet" small onClick={() => setOpen("remove")}>
              {t.remove}
            </Button>
            <CheckButton id={id} checking={checking} />
            <Button small onClick={() => setOpen("edit")}>
              {edit}
            </Button>
          </div>
        </div>
        {problem && (
          <Notice tone="bad">
            <ProblemText {...problem} />
          </Notice>
        )}
      </div>
      {checkedAt && (!problem || skill.tools.length > 0) && <Tools {...skill} />}
      {open === "edit" && <SkillDialog skill={skill} onClose={close} />}
      {open === "remove" && (
        <ActionDialog
          title={t.removeTitle(name)}
          action={t.remove}
          busy={remove.isPending}
          onAction={() => remove.mutate({ id })}
          onClose={close}
        >
          <p className="text-muted">{t.removeText}</p>
        </ActionDialog>
      )}
    </li>
  );
}

/** In the words that agents are given, so that the owner can read what a server tells them. */
function Tools({ tools, leftOut }: Skill): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="-mt-2.5">
      <Fold
        lazy
        title={t.tools(tools.length)}
        hint={leftOut.length > 0 ? t.leftOutCount(leftOut.length) : undefined}
      >
        <ul className="flex flex-col gap-2 text-xs">
          {tools.map(({ name, description }) => (
            <li key={name}>
              <code className="font-medium">{name}</code>
              <p className="text-muted">{description}</p>
            </li>
          ))}
          {leftOut.map(({ ownName, reason }, i) => (
            <li key={i} className="text-warn">
              {t.leftOutTool(ownName, t.leftOut[reason])}
            </li>
          ))}
        </ul>
      </Fold>
    </div>
  );
}
