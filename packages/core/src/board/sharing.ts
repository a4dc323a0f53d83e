// Which discussions guests may see. A domain that gives debates a new kind of evidence must rule on it here.
import { type Post, type Sharing, sql } from "@jarvis/db";
import { z } from "zod";
import type { Actor, Context, Reader } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { debatesRecallPrivately } from "../memory/recall.ts";
import { Refusal } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { select } from "../sql.ts";
import { hasFigure } from "../text/figures.ts";
import { LOG_LINE } from "../text/log-line.ts";
import { type Write, write } from "../write.ts";
import type { Round } from "./debate/load.ts";
import { type Evidence, type EvidenceKind, evidenceList } from "./debate/shapes.ts";
import { loadPost, postInput } from "./load-post.ts";
import { rulesFor } from "./post-types.ts";

export const shareInput = postInput.extend({ shared: z.boolean() });

export function sharePost(ctx: Context, { postId, shared }: z.output<typeof shareInput>): Promise<void> {
  return write(ctx, async (w) => {
    const post = await loadPost(w, postId);
    if (!shared) return unshare(w, post);
    if (!rulesFor(post.type)) throw new Refusal("not_debated");
    const rounds = await w.db.debate.findMany({
      where: { postId },
      select: { evidence: true, research: true },
    });
    const kinds = rounds.flatMap(({ evidence }) => evidenceList.parse(evidence)).map(({ kind }) => kind);
    if (kinds.includes("figures")) throw new Refusal("has_figures");
    if (kinds.includes("research") || rounds.some(({ research }) => research === "pending"))
      throw new Refusal("has_research");
    if (post.sharing === "none" && (await isRecalling(w, postId))) throw new Refusal("still_recalling");
    if (post.sharing !== "chosen") await store(w, post, "chosen");
  });
}

/** The owner can read what agents have said from memory before sharing it, but not what they are about to say. */
async function isRecalling(r: Reader, postId: string): Promise<boolean> {
  if (!(await r.db.job.findFirst({ where: { subject: postSubject(postId), state: "running" } })))
    return false;
  const rounds = await r.db.debate.findMany({ where: { postId }, select: { seats: true } });
  return debatesRecallPrivately(
    r,
    rounds.flatMap(({ seats }) => seats),
  );
}

/** For a discussion that has just been opened. */
export async function shareIfPublic(
  w: Write,
  { post, evidence, seats, mode, research }: Round,
): Promise<void> {
  if (research || !(await readSettings(w)).shareNew || quotesLog(post) || !(await isPublic(w, evidence)))
    return;
  if (mode === "checklist" || !(await debatesRecallPrivately(w, seats)))
    await store(w, post, "automatic", "system");
}

/** Scripts paste logs into their posts. One such line may be a sentence, and two are a log. */
function quotesLog({ content }: Post): boolean {
  return (content.match(LOG_LINE)?.length ?? 0) > 1;
}

/** For a new round, which has evidence of its own. What the owner chose to share stays shared. */
export async function unshareIfPrivate(w: Write, { post, evidence, research }: Round): Promise<void> {
  if (post.sharing === "automatic" && (research || !(await isPublic(w, evidence)))) await unshare(w, post);
}

interface Ruling {
  /** Whether a discussion that was shown this may be shared without the owner. Guests never see the item itself. */
  forGuests(item: Evidence): boolean;
  /** Whether an agent key or a read-only key that reads the post gets the item. */
  forKeys: boolean;
}

const OWNER_ONLY: Ruling = { forGuests: () => false, forKeys: false };

const RULINGS: Record<EvidenceKind, Ruling> = {
  // A number in the company's description is taken for a business figure.
  company: { forGuests: ({ text }) => !hasFigure(text), forKeys: true },
  // If its own post is fit, which `isPublic` looks up.
  resolution: { forGuests: () => true, forKeys: true },
  wiki: OWNER_ONLY,
  host: OWNER_ONLY,
  figures: OWNER_ONLY,
  research: OWNER_ONLY,
};

export function evidenceFor({ kind }: Actor, evidence: Evidence[]): Evidence[] {
  return kind === "owner" || kind === "system"
    ? evidence
    : evidence.filter((item) => RULINGS[item.kind].forKeys);
}

/** A panel may repeat anything that it was shown, so all of that must be fit for guests. */
async function isPublic(r: Reader, evidence: Evidence[]): Promise<boolean> {
  if (!evidence.every((item) => RULINGS[item.kind].forGuests(item))) return false;
  const ids = new Set(evidence.flatMap(({ postId }) => postId ?? []));
  const precedents = await r.db.post.findMany({
    where: { id: { in: [...ids] } },
    select: { sharing: true, debates: { select: { resolution: { select: { outcomeNote: true } } } } },
  });
  // The owner's note on an outcome is part of the evidence, and guests never see it.
  return precedents.every(
    ({ sharing, debates }) =>
      sharing !== "none" && !debates.some(({ resolution }) => resolution?.outcomeNote),
  );
}

const citation = z.object({ id: z.string(), title: z.string(), cited: z.string().nullable() });

/** With whatever was shared automatically and drew on it, at any remove. */
export async function unshare(w: Write, post: Pick<Post, "id" | "title" | "sharing">): Promise<void> {
  if (post.sharing === "none") return;
  const citations = await select(
    w,
    citation,
    sql`SELECT p.id, p.title, item.value ->> 'postId' AS cited
      FROM Post p CROSS JOIN Debate d ON d.postId = p.id, json_each(d.evidence) item WHERE p.sharing = 'automatic'`,
  );
  const citing = new Map<string | null, typeof citations>();
  for (const row of citations) citing.set(row.cited, [...(citing.get(row.cited) ?? []), row]);

  // A map's loop also visits what is added while it runs.
  const hidden = new Map([[post.id, post.title]]);
  for (const [id, title] of hidden) {
    await store(w, { id, title }, "none", id === post.id ? undefined : "system");
    for (const next of citing.get(id) ?? []) hidden.set(next.id, next.title);
  }
}

async function store(
  w: Write,
  { id, title }: Pick<Post, "id" | "title">,
  sharing: Sharing,
  actor?: string,
): Promise<void> {
  await w.db.post.updateMany({ where: { id }, data: { sharing } });
  w.emit(sharing === "none" ? "post.unshared" : "post.shared", postSubject(id), { title }, actor);
}
