import type { Post } from "@jarvis/db";
import type { Field } from "../../agents/persona.ts";
import type { Agent } from "../../agents/roster.ts";
import { findTerm, phraseOf } from "../../search/query.ts";
import { type Token, tokensOf } from "../../text/tokens.ts";
import { textList } from "./shapes.ts";

const FOR_FIELD = 3;
const FOR_TITLE_WORD = 3;
const FOR_BODY_WORD = 1;
const WORDS_COUNTED = 2;
const FOR_TEAMMATE_SEATED = -1.5;
/** Less than a word in the title, so that a record decides between lenses that fit, and never replaces fit. */
const FOR_BEST_RECORD = 2;
/** A word this short is a whole one, such as "ai". */
const ENDS_SHORT = /\b\w\w?$/;

interface Hall {
  candidates: Agent[];
  /** From -1 to 1, by agent id. */
  merits: Map<string, number>;
}

/** The lenses that best fit the post, spread over teams, with one sceptic last. Nobody judges their own post. */
export function choosePanel(
  { candidates, merits }: Hall,
  post: Pick<Post, "title" | "content" | "tags" | "author">,
  field: Field,
  size: number,
): Agent[] {
  const headline = tokensOf([post.title, ...textList.parse(post.tags)].join(" ").normalize());
  const body = tokensOf(post.content.slice(0, 10_000).normalize());
  const waiting = candidates
    .filter(({ id }) => id !== post.author)
    .map((agent) => {
      const fit =
        (agent.fields.includes(field) ? FOR_FIELD : 0) +
        FOR_TITLE_WORD * topicsIn(headline, agent) +
        FOR_BODY_WORD * topicsIn(body, agent) +
        FOR_BEST_RECORD * (merits.get(agent.id) ?? 0);
      return { agent, fit };
    });

  const panel: Agent[] = [];
  const score = ({ agent, fit }: (typeof waiting)[number]): number =>
    fit + FOR_TEAMMATE_SEATED * panel.filter(({ team }) => team !== null && team === agent.team).length;
  const seats = Math.min(size, waiting.length);
  while (panel.length < seats) {
    const sceptic = panel.length === seats - 1;
    // An agent of the other kind takes the seat only if the owner has left none of the right one.
    const suits = ({ agent }: (typeof waiting)[number]): number => Number(agent.sceptic === sceptic);
    const [best] = waiting
      .filter(({ agent }) => !panel.some(({ id }) => id === agent.id))
      .sort((a, b) => suits(b) - suits(a) || score(b) - score(a));
    if (best) panel.push({ ...best.agent, sceptic });
  }
  return panel;
}

function topicsIn(tokens: Token[], { topics }: Agent): number {
  const places = topics.flatMap((topic) => {
    const prefix = !ENDS_SHORT.test(topic);
    return findTerm(phraseOf(topic.normalize(), prefix), tokens)[0]?.start ?? [];
  });
  // Two spellings of a topic can match one word.
  return Math.min(new Set(places).size, WORDS_COUNTED);
}
