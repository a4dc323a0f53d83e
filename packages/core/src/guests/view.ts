// Builds what guests see. Each field is named here: nothing is spread from a row.
import { type Comment, type Post, type Resolution, type Seat, type Sql, sql } from "@jarvis/db";
import { type Agent, readAgents } from "../agents/roster.ts";
import { findingList, statement, textList } from "../board/debate/shapes.ts";
import { dissenters } from "../board/debate/tally.ts";
import type { Reader } from "../context.ts";
import { distinct } from "../limits.ts";
import { readOwnerNames, readSettings } from "../settings/settings.ts";
import { inOrder, selectNumbers } from "../sql.ts";
import { Censor } from "./censor.ts";
import type { GuestComment, GuestDiscussion, GuestResolution, GuestView } from "./shapes.ts";

const SHOWN = 3;

/** On a post named `p`. */
const IS_DECIDED = sql`(SELECT r.finalAt FROM Debate d LEFT JOIN Resolution r ON r.debateId = d.id
  WHERE d.postId = p.id ORDER BY d.round DESC LIMIT 1) IS NOT NULL`;

/** With its latest round. */
type Shared = Post & { comments: Comment[]; debates: { resolution: Resolution | null; seats: Seat[] }[] };

export async function buildGuestView(r: Reader): Promise<GuestView> {
  const [newest, decided] = [await newestShared(r, sql`TRUE`), await newestShared(r, IS_DECIDED)];
  const posts = await r.db.post.findMany({
    where: { seq: { in: [...newest, ...decided] } },
    include: {
      debates: { orderBy: { round: "desc" }, take: 1, include: { resolution: true, seats: true } },
      // A resolution's own text lists its tasks.
      comments: {
        where: { deletedAt: null, kind: { notIn: ["resolution", "conclusion"] } },
        orderBy: { seq: "asc" },
      },
    },
  });
  const owners = posts.flatMap((post) => [post, ...post.comments]).filter(({ author }) => author === "owner");
  const censor = new Censor({
    names: distinct([...(await readOwnerNames(r)), ...owners.map(({ authorName }) => authorName)]),
    words: (await readSettings(r)).maskedWords,
    scrubber: r.scrubber,
  });
  const agents = await readAgents(r);
  return {
    discussions: inOrder(newest, posts).map((post) => toDiscussion(censor, post, agents)),
    insights: inOrder(decided, posts).flatMap(({ title, sample, debates }) => {
      const resolution = toResolution(censor, debates[0]?.resolution);
      return resolution ? { ...resolution, title: censor.plain(title), sample } : [];
    }),
  };
}

/** From the top of each range of the index, so that neither many shared posts nor few are slow. */
function newestShared(r: Reader, condition: Sql): Promise<number[]> {
  const top = (sharing: Post["sharing"]): Sql => sql`SELECT * FROM (
    SELECT p.seq AS n FROM Post p WHERE p.sharing = ${sharing} AND ${condition} ORDER BY p.seq DESC LIMIT ${SHOWN})`;
  return selectNumbers(r, sql`${top("automatic")} UNION ALL ${top("chosen")} ORDER BY n DESC LIMIT ${SHOWN}`);
}

function toDiscussion(
  censor: Censor,
  { debates: [round], ...post }: Shared,
  agents: Agent[],
): GuestDiscussion {
  const stored = round?.resolution;
  const resolution = toResolution(censor, stored);
  const nameOf = ({ agentId }: Seat): string =>
    censor.plain(agents.find(({ id }) => id === agentId)?.name ?? "");
  return {
    id: post.id,
    title: censor.plain(post.title),
    text: censor.markdown(post.content),
    type: post.type,
    priority: post.priority,
    status: post.status,
    sample: post.sample,
    tags: textList.parse(post.tags).map((tag) => censor.plain(tag)),
    author: authorOf(censor, post),
    createdAt: post.createdAt,
    comments: post.comments.map((comment) => toComment(censor, comment)),
    resolution:
      resolution && stored
        ? {
            ...resolution,
            reasons: textList.parse(stored.reasons).map((reason) => censor.written(reason)),
            dissent: dissenters(round.seats, stored).map(nameOf),
          }
        : null,
  };
}

function toComment(censor: Censor, comment: Comment): GuestComment {
  const { id, parentId, createdAt, kind, turn, content } = comment;
  const base = { id, parentId, createdAt, author: authorOf(censor, comment), stance: null, choice: null };
  if (kind === "comment") return { ...base, text: censor.markdown(content) };
  if (kind === "reply") return { ...base, text: censor.written(content) };
  if (kind === "checklist") {
    // Without its quotations, which come from any part of the post.
    const lines = findingList
      .parse(turn)
      .map(({ question, quote }) => `${quote === null ? "○" : "✓"} ${question}`);
    return { ...base, text: censor.plain(lines.join("\n")) };
  }
  const { stance, choice, position, argument } = statement.parse(turn);
  return { ...base, stance, choice, text: censor.written(position, argument) };
}

function toResolution(censor: Censor, resolution: Resolution | null | undefined): GuestResolution | null {
  if (!resolution?.finalAt) return null;
  const { verdict, choice, summary, finalAt } = resolution;
  return { verdict, choice, finalAt, summary: censor.written(summary) };
}

function authorOf(
  censor: Censor,
  { author, authorName }: Pick<Post, "author" | "authorName">,
): string | null {
  return author === "owner" ? null : censor.plain(authorName);
}
