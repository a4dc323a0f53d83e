import { type ReactNode, useState } from "react";
import { Fold } from "@/components/fold";
import { Input } from "@/components/form";
import { Section } from "@/components/page";
import { Loaded } from "@/components/states";
import { hasWords } from "@/lib/has-words";
import { useMessages } from "@/lib/i18n";
import { keysOf, lookUp } from "@/lib/keys";
import { trpc } from "@/lib/trpc";
import type { Tool } from "@/lib/types";
import { messages } from "./messages";
import { kindOf, useToolWords } from "./names";
import { PermissionRow } from "./permission-row";

const FILTERED_FROM = 25;

/** An agent's level for each tool, or without an agent the company's ceilings. */
export function PermissionsSection({ agentId }: { agentId?: string }): ReactNode {
  const t = useMessages(messages);
  const tools = trpc.tools.list.useQuery({ agentId });
  return (
    <Section id="tools" title={agentId ? t.tools : t.ceilings} note={agentId ? t.ownNote : t.ceilingsNote}>
      <Loaded query={tools}>{(all) => <Groups tools={all} agentId={agentId} />}</Loaded>
      <dl className="mt-2 flex flex-wrap gap-x-4 gap-y-0.5 text-xs text-muted">
        {keysOf(t.levels)
          .filter((level) => agentId ?? level !== "auto")
          .map((level) => (
            <div key={level} className="flex gap-1">
              <dt className="font-medium text-ink">{t.levels[level]}:</dt>
              <dd>{t.meanings[level]}</dd>
            </div>
          ))}
      </dl>
    </Section>
  );
}

/** A skill's tools are named `<skill>__<tool>`. */
function groupOf({ name }: Tool): string {
  return kindOf(name) === "skill" ? `${name.split("__", 1).join()}__` : kindOf(name);
}

function Groups({ tools, agentId }: { tools: Tool[]; agentId?: string }): ReactNode {
  const t = useMessages(messages);
  const wordsOf = useToolWords();
  const [typed, setTyped] = useState("");
  const found = tools.filter(({ name, description }) => {
    const { label, does = description } = wordsOf(name);
    return hasWords(`${name} ${label} ${does}`, typed);
  });
  const tallyOf = (members: Tool[]): string[] =>
    keysOf(t.levels).flatMap((level) => {
      const { length } = members.filter((tool) => (agentId ? tool.effective : tool.ceiling)?.level === level);
      return length > 0 ? `${t.levels[level]} ${length}` : [];
    });
  return (
    <div className="divide-y card">
      {tools.length >= FILTERED_FROM && (
        <Input
          hideLabel
          type="search"
          label={t.filter}
          placeholder={t.filter}
          className="p-2"
          value={typed}
          onChange={setTyped}
        />
      )}
      {[...new Set(found.map(groupOf))].map((group) => {
        const members = found.filter((tool) => groupOf(tool) === group);
        return (
          <Fold
            // A search opens what it finds.
            key={`${group} ${typed !== ""}`}
            lazy
            startsOpen={typed !== "" || (group === "acting" && agentId !== undefined)}
            title={lookUp(t.groups, group) ?? t.skill(group.replace(/__$/, ""))}
            hint={[t.size(members.length), ...tallyOf(members)].join(" · ")}
          >
            {members.map((tool) => (
              <PermissionRow key={tool.name} tool={tool} agentId={agentId} />
            ))}
          </Fold>
        );
      })}
      {found.length === 0 && <p className="px-4 py-3 text-[13px] text-muted">{t.noMatch}</p>}
    </div>
  );
}
