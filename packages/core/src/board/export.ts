// A whole discussion as one markdown file.
import { z } from "zod";
import { readAgents } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { type Language, languageOfPost } from "../text/language.ts";
import { escapeMarkdown } from "../text/outline.ts";
import { getPost, type PostView } from "./get-post.ts";
import type { PostInput } from "./load-post.ts";

export const exported = z.object({ filename: z.string(), markdown: z.string() });

const EN = {
  summary: "Summary",
  round: "Round",
  evidence: "Evidence",
  opening: "Openings",
  rebuttal: "Rebuttals",
  checklist: "Checklist review, no model",
  comment: "Comments",
  resolution: "Resolution",
  conclusion: "Resolution from outside",
  draft: "Draft resolution",
  outcome: "Outcome",
  worked: "Tried, and it worked",
  failed: "Tried, and it did not work",
  not_tried: "Not tried",
  poll: "Poll",
  tasks: "Tasks",
  deleted: "Deleted",
  edited: "edited",
  best: "best votes",
  worst: "worst votes",
};

const WORDS: Record<Language, typeof EN> = {
  en: EN,
  ko: {
    summary: "요약",
    round: "라운드",
    evidence: "근거 자료",
    opening: "모두 발언",
    rebuttal: "반론",
    checklist: "체크리스트 검토, 모델 없음",
    comment: "댓글",
    resolution: "결의",
    conclusion: "외부에서 온 결의",
    draft: "결의 초안",
    outcome: "결과",
    worked: "실행했고 효과가 있었음",
    failed: "실행했으나 효과가 없었음",
    not_tried: "실행하지 않음",
    poll: "투표",
    tasks: "작업",
    deleted: "삭제됨",
    edited: "수정됨",
    best: "최고 표",
    worst: "최하 표",
  },
};

const MAX_INDENT = 6;

export async function exportPost(ctx: Context, { postId }: PostInput): Promise<z.output<typeof exported>> {
  return writeOut(ctx, await getPost(ctx, { id: postId }));
}

export async function writeOut(ctx: Context, post: PostView): Promise<z.output<typeof exported>> {
  const words = WORDS[languageOfPost(post)];
  const names = new Map((await readAgents(ctx)).map(({ id, name }) => [id, name]));
  const tasks = await ctx.db.devTask.findMany({ where: { postId: post.id }, orderBy: { seq: "asc" } });
  const facts = [
    post.authorName,
    stamp(post.createdAt),
    post.editedAt && words.edited,
    post.type,
    post.priority,
    post.status.replace("_", " "),
  ];

  const blocks = [
    `# ${line(post.title)}`,
    line([...facts, ...post.tags.map((tag) => `#${tag}`)].filter(Boolean).join(" · ")),
    quoted(post.content),
    ...section(
      `## ${words.summary}`,
      post.summary?.text && !post.summary.stale ? [quoted(post.summary.text)] : [],
    ),
    ...section(`## ${words.comment}`, [
      ...threads(post, words, "comment", null),
      ...threads(post, words, "conclusion", null),
    ]),
    ...post.debates.flatMap((debate) =>
      section(`## ${words.round} ${debate.round}`, roundBlocks(post, words, debate)),
    ),
    ...post.polls.flatMap(({ question, options }) => [
      `## ${words.poll}: ${line(question)}`,
      list(
        options.map(({ text, ballots }) => {
          const voters = ballots.map(({ voter }) => names.get(voter) ?? voter).join(", ");
          return `${text}: ${ballots.length}${voters && ` (${voters})`}`;
        }),
      ),
    ]),
    ...section(`## ${words.tasks}`, [
      list(tasks.map(({ title, status }) => `${title} (${status.replace("_", " ")})`)),
    ]),
  ];
  const slug =
    post.title
      .toLowerCase()
      .match(/[\p{L}\p{N}\p{M}]+/gu)
      ?.join("-") ?? "discussion";
  return {
    filename: `${post.createdAt.slice(0, 10)}-${Array.from(slug).slice(0, 60).join("")}.md`,
    markdown: `${blocks.filter(Boolean).join("\n\n")}\n`,
  };
}

function roundBlocks(
  post: PostView,
  words: typeof EN,
  { id, evidence, resolution, options }: PostView["debates"][number],
): string[] {
  const tried = options.find((option) => option.id === resolution?.triedChoice)?.text;
  const inThread = post.comments.some(
    ({ debateId, content }) => debateId === id && content === resolution?.consensus,
  );
  return [
    ...section(`### ${words.evidence}`, [
      list(evidence.map(({ number, title, text }) => `[${number}] ${title}: ${text}`)),
    ]),
    ...(["checklist", "opening", "rebuttal", "comment", "resolution"] as const).flatMap((kind) =>
      section(`### ${words[kind]}`, threads(post, words, kind, id)),
    ),
    ...section(`### ${words.conclusion}`, [
      inThread ? "" : quoted(resolution?.consensus ?? ""),
      ...threads(post, words, "conclusion", id),
    ]),
    ...section(
      `### ${words.draft}`,
      resolution && !resolution.finalAt && !resolution.consensus ? [line(resolution.summary)] : [],
    ),
    ...section(
      `### ${words.outcome}`,
      resolution?.outcome
        ? [
            line([words[resolution.outcome], tried].filter(Boolean).join(": ")),
            quoted(resolution.outcomeNote ?? ""),
          ]
        : [],
    ),
  ];
}

/** Each comment of the kind, followed by its replies, one level of quotation deeper for each step. */
function threads({ comments }: PostView, words: typeof EN, kind: string, debateId: string | null): string[] {
  const waiting = comments
    .filter((comment) => !comment.parentId && comment.kind === kind && comment.debateId === debateId)
    .map((comment) => ({ comment, depth: 1 }));
  const blocks: string[] = [];
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { comment, depth } = next;
    const votes = (["best", "worst"] as const).map((vote) => {
      const count = comment.votes.filter((cast) => cast.kind === vote).length;
      return count > 0 && `${words[vote]}: ${count}`;
    });
    const facts = [stamp(comment.createdAt), comment.editedAt && words.edited, ...votes]
      .filter(Boolean)
      .join(" · ");
    const text = comment.deletedAt
      ? `*${words.deleted}*`
      : `**${line(comment.authorName)}** · ${facts}\n\n${comment.content}`;
    blocks.push(quoted(text, Math.min(depth, MAX_INDENT)));
    const replies = comments.filter(({ parentId }) => parentId === comment.id);
    waiting.unshift(...replies.map((reply) => ({ comment: reply, depth: depth + 1 })));
  }
  return blocks;
}

function section(heading: string, blocks: string[]): string[] {
  return blocks.some(Boolean) ? [heading, ...blocks] : [];
}

/** In a quotation, someone's heading or unclosed code fence ends with their text, and cannot pass for ours. */
function quoted(markdown: string, depth: number = 1): string {
  return (
    markdown &&
    markdown
      .split(/\r\n?|\n/)
      .map((text) => "> ".repeat(depth) + text)
      .join("\n")
  );
}

function line(text: string): string {
  return escapeMarkdown(text.replace(/\s+/g, " "));
}

function list(items: string[]): string {
  return items.map((item) => `- ${line(item)}`).join("\n");
}

function stamp(time: string): string {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}
