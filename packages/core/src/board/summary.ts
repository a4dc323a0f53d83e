// Summaries of a discussion or of one long comment: written when the owner asks, and then kept.
import type { Comment, Post, Summary } from "@jarvis/db";
import type { Quote } from "@jarvis/llm";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { askAnew, isStale, keptText, needsWriting } from "../jobs/asked.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { LIMITS } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { askForText } from "../models/gateway.ts";
import { Refusal } from "../refusal.ts";
import { clip } from "../text/clip.ts";
import { sha256 } from "../text/digest.ts";
import { keySentences } from "../text/key-sentences.ts";
import { escapeMarkdown } from "../text/outline.ts";
import { type Write, write } from "../write.ts";
import { commentQuotes } from "./debate/briefing.ts";
import { LATEST_ROUND } from "./debate/load.ts";
import { loadComment, type targetInput } from "./load-post.ts";

const summaryJob: JobKind<{ postId: string; target: string }> = {
  name: "board.summary",
  payload: z.object({ postId: z.string(), target: z.string() }),
};

const MAX_SUMMARY = 2000;

type Discussion = Post & { comments: Comment[] };

/** What a summary is written from: the comment, or the post with its comments and its latest round. */
function sourceOf(post: Discussion, latestRoundId: string | undefined, target: string): Quote[] {
  const comment = post.comments.find(({ id }) => id === target);
  if (comment) return [{ label: "comment", text: comment.content }];
  const said = (...kinds: Comment["kind"][]): string =>
    post.comments
      .filter(({ kind, debateId, content }) => kinds.includes(kind) && debateId === latestRoundId && content)
      .map(({ authorName, content }) => `${authorName}: ${content}`)
      .join("\n\n");
  return [
    { label: "post", text: `${post.title}\n\n${post.content}` },
    { label: "the panel", text: said("opening", "rebuttal", "reply") },
    ...commentQuotes(post.comments, "comments"),
    { label: "resolution", text: said("resolution", "conclusion") },
  ].filter(({ text }) => text);
}

function digestOf(source: Quote[]): string {
  return sha256(JSON.stringify(source));
}

async function readSource(
  r: Reader,
  postId: string,
  target: string,
): Promise<{ post: Post; source: Quote[] }> {
  const post = await r.db.post.findUnique({
    where: { id: postId },
    include: { comments: { orderBy: { seq: "asc" } }, debates: LATEST_ROUND },
  });
  if (!post) throw new Refusal("post_not_found");
  return { post, source: sourceOf(post, post.debates[0]?.id, target) };
}

/** Asking again costs nothing until the text has changed. With no model, code picks the key sentences. */
export function summarise(ctx: Context, { postId, commentId }: z.output<typeof targetInput>): Promise<void> {
  return write(ctx, async (w) => {
    if (commentId && (await loadComment(w, commentId, postId)).content.length < LIMITS.summaryFrom)
      throw new Refusal("too_short_to_summarise");
    const target = commentId ?? postId;
    const { post, source } = await readSource(w, postId, target);
    const where = { postId_target: { postId, target } };
    const stored = await w.db.summary.upsert({ where, create: { postId, target }, update: {} });
    const byModel = await hasModel(w);
    const digest = digestOf(source);
    if (stored.digest === digest && (stored.byModel || !byModel)) return;
    const subject = postSubject(postId);
    if (!byModel) {
      if (stored.jobKey) await cancelJobs(w, subject, { key: stored.jobKey });
      return store(w, post, target, { text: pickedByCode(post, source, target), byModel, digest });
    }
    // What code picked gives way to a model's summary of the same text.
    if (!(await needsWriting(w, { ...stored, digest: null }, digest))) return;
    const jobKey = await askAnew(w, stored, summaryJob, { subject, payload: { postId, target } });
    await w.db.summary.update({ where, data: { jobKey } });
    w.emit("post.summary_asked", subject, { title: post.title });
  });
}

function pickedByCode(post: Post, source: Quote[], target: string): string {
  const [first, ...rest] = source.filter(({ label }) => label !== "resolution").map(({ text }) => text);
  const sentences =
    target === post.id
      ? keySentences([post.content || post.title, ...rest].join("\n\n"), 4)
      : keySentences(first ?? "", 2);
  return (
    sentences.map((sentence) => `- ${escapeMarkdown(sentence)}`).join("\n") || escapeMarkdown(post.title)
  );
}

async function store(
  w: Write,
  post: Post,
  target: string,
  data: Pick<Summary, "text" | "byModel" | "digest">,
): Promise<void> {
  await w.db.summary.updateMany({
    where: { postId: post.id, target },
    data: { ...data, jobKey: null, writtenAt: w.now },
  });
  w.emit("post.summarised", postSubject(post.id), { title: post.title });
}

export const summaryHandler: JobHandler = handleJob(summaryJob, {
  async run(ctx, { postId, target }, run) {
    const isWanted = async (r: Reader): Promise<boolean> =>
      (await r.db.summary.count({ where: { postId, target, jobKey: run.key } })) > 0;
    if (!(await isWanted(ctx))) return;
    const { post, source } = await readSource(ctx, postId, target);
    const text = await askForText(ctx, run, {
      purpose: "summary",
      role: "fast",
      agentId: null,
      answerTokens: 400,
      prompt: {
        instructions:
          "You summarise for the busy owner of a one-person company. Write in the language of the text. Add nothing to it, and keep its figures exact.",
        quotes: source,
        task:
          target === postId
            ? "Summarise the discussion in three to five short bullets: what is asked, where people differ, and what was decided, if anything was."
            : "Summarise the comment in one or two plain sentences.",
      },
    });
    await write(ctx, async (w) => {
      if (await isWanted(w))
        await store(w, post, target, {
          text: clip(text, MAX_SUMMARY),
          byModel: true,
          digest: digestOf(source),
        });
    });
  },
});

export async function removeSummary(w: Write, postId: string, target: string): Promise<void> {
  const stored = await w.db.summary.findUnique({ where: { postId_target: { postId, target } } });
  if (stored?.jobKey) await cancelJobs(w, postSubject(postId), { key: stored.jobKey });
  await w.db.summary.deleteMany({ where: { postId, target } });
}

export const summaryView = keptText.omit({ problem: true }).extend({ byModel: z.boolean() }).nullable();

export function summaryOf(
  post: Discussion & { summaries: Summary[] },
  latestRoundId: string | undefined,
  target: string,
): z.output<typeof summaryView> {
  const stored = post.summaries.find((summary) => summary.target === target);
  if (!stored) return null;
  const stale = isStale(stored, digestOf(sourceOf(post, latestRoundId, target)));
  return { ...stored, stale, pending: stored.jobKey !== null };
}
