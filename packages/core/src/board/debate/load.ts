import {
  type Debate,
  type DebateStage,
  direct,
  type Direct,
  type Post,
  type Resolution,
  type Seat,
  sql,
} from "@jarvis/db";
import { type Agent, readAgents, SYNTHESIZER_ID } from "../../agents/roster.ts";
import type { Reader } from "../../context.ts";
import { postSubject } from "../../events/types.ts";
import { Refusal } from "../../refusal.ts";
import { type Language, languageOfPost } from "../../text/language.ts";
import { type Evidence, evidenceList, type Option, optionList } from "./shapes.ts";

export const RUNNING_STAGES: DebateStage[] = ["openings", "rebuttals", "drafting", "drafted"];

/** For a post's `debates`: the id of the latest round. */
export const LATEST_ROUND = { orderBy: { round: "desc" }, take: 1, select: { id: true } } as const;

/** A debate with all that its steps need. */
export interface Round extends Omit<Debate, "options" | "evidence"> {
  options: Option[];
  evidence: Evidence[];
  post: Post;
  seats: Seat[];
  /** Those seated, and the synthesizer, by id. */
  agents: Map<string, Agent>;
  resolution: Resolution | null;
  subject: string;
  language: Language;
}

export type SeatedDebate = Debate & { seats: Seat[]; resolution: Resolution | null };

export function seated(sqlite: Direct, debate: Debate): SeatedDebate {
  return Object.assign(debate, {
    seats: sqlite.rows("Seat", sql`WHERE debateId = ${debate.id} ORDER BY seq`),
    resolution: sqlite.rows("Resolution", sql`WHERE debateId = ${debate.id}`)[0] ?? null,
  });
}

/** Null if the post has been removed. */
export async function findRound(r: Reader, id: string): Promise<Round | null> {
  const debate = await direct(r.db, (sqlite) => {
    const [row] = sqlite.rows("Debate", sql`WHERE id = ${id}`);
    const [post] = row ? sqlite.rows("Post", sql`WHERE id = ${row.postId}`) : [];
    return row && post && Object.assign(seated(sqlite, row), { post });
  });
  if (!debate) return null;
  const agents = await readAgents(r, [SYNTHESIZER_ID, ...debate.seats.map(({ agentId }) => agentId)]);
  return {
    ...debate,
    agents: new Map(agents.map((agent) => [agent.id, agent])),
    options: optionList.parse(debate.options),
    evidence: evidenceList.parse(debate.evidence),
    subject: postSubject(debate.postId),
    language: languageOfPost(debate.post),
  };
}

export async function loadRound(r: Reader, id: string): Promise<Round> {
  const round = await findRound(r, id);
  if (!round) throw new Refusal("post_not_found");
  return round;
}

export async function latestRound(r: Reader, postId: string): Promise<Round> {
  const post = await r.db.post.findUnique({
    where: { id: postId },
    select: { debates: LATEST_ROUND },
  });
  if (!post) throw new Refusal("post_not_found");
  if (!post.debates[0]) throw new Refusal("not_debated");
  return loadRound(r, post.debates[0].id);
}

export function agentIn({ agents }: Pick<Round, "agents">, id: string): Agent {
  const agent = agents.get(id);
  if (!agent) throw new Error(`${id} has no part in this round.`);
  return agent;
}

/** The agents who have given an opening. */
export function presentAgents({ seats }: Pick<Round, "seats">): string[] {
  return seats.filter((seat) => seat.opening === "done").map((seat) => seat.agentId);
}
