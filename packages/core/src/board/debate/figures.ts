// The advisor's figures, as evidence for the finance lens.
import { describeFigures } from "../../advisor/describe.ts";
import { readStoredFigures } from "../../advisor/figures.ts";
import { type Agent, isFinance, SYNTHESIZER_ID } from "../../agents/roster.ts";
import type { Write } from "../../write.ts";
import { numbered } from "./evidence.ts";
import type { Round } from "./load.ts";
import type { Evidence } from "./shapes.ts";

/** For agents that are being seated. They would repeat the figures, so a post that guests can see gets none. */
export async function addFigures(w: Write, { id, post, evidence }: Round, agents: Agent[]): Promise<void> {
  if (!agents.some(isFinance) || post.sharing !== "none" || evidence.some(({ kind }) => kind === "figures"))
    return;
  const figures = await readStoredFigures(w);
  if (!figures || figures.sample || figures.currencies.length === 0) return;
  const item = {
    kind: "figures",
    postId: null,
    title: "The business's figures",
    text: describeFigures(figures),
  } as const;
  await w.db.debate.update({ where: { id }, data: { evidence: numbered([...evidence, item]) } });
}

/** The synthesizer sees them too, since it weighs what was said of them. */
export function shownTo({ agents, evidence }: Round, agentId: string): Evidence[] {
  const agent = agents.get(agentId);
  const seesFigures = agentId === SYNTHESIZER_ID || (agent && isFinance(agent));
  return evidence.filter(({ kind }) => seesFigures || kind !== "figures");
}
