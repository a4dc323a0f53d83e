import type { Debate, Post, Resolution, Seat } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { postSubject } from "../../events/types.ts";
import { Refusal } from "../../refusal.ts";
import { type Language, languageOf } from "../../text/language.ts";
import { type Evidence, evidenceList, type Option, optionList } from "./shapes.ts";

/** A debate with all that its steps need. */
export interface Round extends Omit<Debate, "options" | "evidence"> {
  options: Option[];
  evidence: Evidence[];
  post: Post;
  seats: Seat[];
  resolution: Resolution | null;
  subject: string;
  language: Language;
}

/** Null if the post has been removed. */
export async function findRound(r: Reader, id: string): Promise<Round | null> {
  const debate = await r.db.debate.findUnique({
    where: { id },
    include: { post: true, seats: { orderBy: { seq: "asc" } }, resolution: true },
  });
  return (
    debate && {
      ...debate,
      options: optionList.parse(debate.options),
      evidence: evidenceList.parse(debate.evidence),
      subject: postSubject(debate.postId),
      language: languageOf(`${debate.post.title} ${debate.post.content.slice(0, 2000)}`),
    }
  );
}

export async function loadRound(r: Reader, id: string): Promise<Round> {
  const round = await findRound(r, id);
  if (!round) throw new Refusal("post_not_found");
  return round;
}

export async function latestRound(r: Reader, postId: string): Promise<Round> {
  const post = await r.db.post.findUnique({
    where: { id: postId },
    select: { debates: { orderBy: { round: "desc" }, take: 1, select: { id: true } } },
  });
  if (!post) throw new Refusal("post_not_found");
  if (!post.debates[0]) throw new Refusal("not_debated");
  return loadRound(r, post.debates[0].id);
}

/** The newest comment in this round by the owner or an outside agent, or 0. */
export async function lastOutsideComment(r: Reader, debateId: string): Promise<number> {
  const { _max } = await r.db.comment.aggregate({
    where: { debateId, kind: "comment" },
    _max: { seq: true },
  });
  return _max.seq ?? 0;
}

/** The agents who have given an opening. */
export function presentAgents({ seats }: Pick<Round, "seats">): string[] {
  return seats.filter((seat) => seat.opening === "done").map((seat) => seat.agentId);
}
