import type { Debate } from "@jarvis/db";
import type { Write } from "../../write.ts";

/**
 * Something that a resolution is written from has changed, so the draft is rewritten before it becomes final.
 * Returns the round that this affects, if the post has one that is not closed.
 */
export async function noteRevision(w: Write, postId: string): Promise<Debate | null> {
  const latest = await w.db.debate.findFirst({ where: { postId }, orderBy: { round: "desc" } });
  if (!latest || latest.stage === "closed") return null;
  return w.db.debate.update({ where: { id: latest.id }, data: { revision: { increment: 1 } } });
}
