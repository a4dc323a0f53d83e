import type { Context } from "../../context.ts";
import type { JobRun } from "../../jobs/define.ts";

interface Marks {
  agentId: string;
  onStart: () => void;
  onText: (text: string) => void;
}

/** Shows the agent as typing from when its call is sent until `work` ends, however it ends. */
export async function whileTyping(
  ctx: Context,
  { key, subject }: JobRun,
  { agentId, parentId = null }: { agentId: string; parentId?: string | null },
  work: (marks: Marks) => Promise<void>,
): Promise<void> {
  const show = (text: string, done: boolean): void =>
    ctx.live.type({ key, subject, agentId, parentId, text, done });
  try {
    await work({ agentId, onStart: () => show("", false), onText: (text) => show(text, false) });
  } finally {
    show("", true);
  }
}
