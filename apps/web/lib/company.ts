import { createContext, use } from "react";
import { useMessages } from "./i18n";
import { common } from "./messages";
import type { Agent, Settings } from "./types";

export interface Company {
  settings: Settings;
  agents: Agent[];
}

export const CompanyContext = createContext<Company | null>(null);

export function inKorean(agents: Agent[]): Agent[] {
  return agents.map((agent) => ({ ...agent, ...agent.korean }));
}

/** What every page behind the login knows. */
export function useCompany(): Company & {
  agent: (id: string) => Agent | undefined;
  nameOf: (id: string) => string;
} {
  const t = useMessages(common);
  const company = use(CompanyContext);
  if (!company) throw new Error("useCompany is only for pages inside the shell.");
  const agent = (id: string): Agent | undefined => company.agents.find((candidate) => candidate.id === id);
  return {
    ...company,
    agent,
    nameOf(id) {
      if (id === "key:AGENT_API_KEY") return "AGENT_API_KEY";
      if (id.startsWith("key:")) return t.key(id.slice("key:".length));
      if (id === "import") return "Jarvis Board";
      if (id === "owner:telegram") return `${company.settings.ownerName} (Telegram)`;
      if (id === "system") return t.system;
      return id === "owner" ? company.settings.ownerName : (agent(id)?.name ?? id);
    },
  };
}
