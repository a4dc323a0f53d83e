// What every prompt in a debate starts from.
import type { Comment } from "@jarvis/db";
import type { Quote } from "@jarvis/llm";
import type { Agent } from "../../agents/roster.ts";
import type { Context } from "../../context.ts";
import { stillOpen } from "../../wiki/privacy.ts";
import { shownTo } from "./figures.ts";
import type { Round } from "./load.ts";
import { type Evidence, type EvidenceKind, textList } from "./shapes.ts";

export const HOUSE_RULES =
  "Write in the language of the post. Be specific to it, and brief. Invent no facts or figures: say what is unknown. Cite evidence by its number, as [1], and only what is listed.";

export function persona({ name, role, brief }: Agent): string {
  return `You are ${name}, ${role} on the advisory board of a one-person company. The owner decides. ${brief}`;
}

export function postQuote({ title, type, priority, tags, content }: Round["post"]): Quote {
  const labels = [type, `${priority} priority`, ...textList.parse(tags)].join(", ");
  return { label: "post", text: `${title} (${labels})\n\n${content}` };
}

/** Who wrote a comment is told by the quote's label, which no comment can forge, and never inside its text. */
export function commentQuotes(comments: Comment[], name: string): Quote[] {
  const textOf = (byOwner: boolean): string =>
    comments
      .filter(
        ({ kind, author, deletedAt }) => kind === "comment" && !deletedAt && (author === "owner") === byOwner,
      )
      .map(({ content }) => content)
      .join("\n\n");
  return [
    { label: `the owner's ${name}`, text: textOf(true) },
    { label: `outside agents' ${name}`, text: textOf(false) },
  ];
}

/** The post, its options, the evidence, and the comments that were made before this round began. */
export async function briefing(ctx: Context, round: Round, agentId: string): Promise<Quote[]> {
  const earlier = await ctx.db.comment.findMany({
    where: {
      postId: round.postId,
      kind: "comment",
      OR: [{ debateId: null }, { debateId: { not: round.id } }],
    },
    orderBy: { seq: "asc" },
  });
  return [
    postQuote(round.post),
    { label: "options", text: round.options.map(({ id, text }) => `Option ${id}: ${text}`).join("\n") },
    ...commentQuotes(earlier, "earlier comments"),
    ...(await stillOpen(ctx, shownTo(round, agentId))).map(evidenceQuote),
  ].filter((quote) => quote.text);
}

const ORIGINS: Partial<Record<EvidenceKind, string>> = {
  resolution: "Earlier resolution on",
  wiki: "From the wiki page",
  host: "From the owner's file",
  research: "A colleague's research",
};

export function evidenceQuote(item: Evidence & Pick<Quote, "private">): Quote {
  const { number, kind, title, text } = item;
  const origin = ORIGINS[kind] ? `${ORIGINS[kind]}${title && ` "${title}"`}` : title;
  return { label: `evidence [${number}]`, text: `${origin}: ${text}`, private: item.private };
}

export function motion({ options }: Round): string {
  return options.length > 0
    ? "The motion: which of the listed options should the company choose?"
    : "The motion: should the company do what the post proposes?";
}
