// What the subject of an event or a job names.
import { readAgents } from "../agents/roster.ts";
import type { Reader } from "../context.ts";

/** Empty for a subject that is an area's name. */
export function idIn(subject: string): string {
  return /:(.*)/s.exec(subject)?.[1] ?? "";
}

const PAGES: Partial<Record<string, string>> = {
  post: "posts",
  task: "dev-tasks",
  cron: "crons",
  agent: "agents",
};

/** Its page in the app, or else the board. */
export function pathOf(subject: string): string {
  const [area = ""] = subject.split(":");
  if (area === "provider") return "/settings";
  if (area === "channel") return "/settings#notices";
  if (area === "skill") return "/settings#skills";
  if (area === "spend") return "/settings#spend";
  const id = inPath(idIn(subject));
  return PAGES[area] && id ? `/${PAGES[area]}/${id}` : "/";
}

/** A script names its own tasks. What encodeURIComponent leaves could be read as markup, or end a link. */
export function inPath(name: string): string {
  return encodeURIComponent(name).replace(/[!'()*~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}

/** Null for anything else, or one that has been deleted. */
export async function cronOrTaskOf(
  { db }: Reader,
  subject: string,
): Promise<{ kind: "cron" | "task"; id: string; title: string } | null> {
  const id = idIn(subject);
  const cron = subject.startsWith("cron:") && (await db.cron.findUnique({ where: { id } }));
  if (cron) return { kind: "cron", id, title: cron.name };
  const task = subject.startsWith("task:") && (await db.devTask.findUnique({ where: { id } }));
  return task ? { kind: "task", id, title: task.title } : null;
}

export async function agentOf(
  r: Reader,
  subject: string,
): Promise<{ kind: "agent"; id: string; title: string } | null> {
  const [agent] = subject.startsWith("agent:") ? await readAgents(r, [idIn(subject)]) : [];
  return agent ? { kind: "agent", id: agent.id, title: agent.name } : null;
}
