import type { Post } from "@jarvis/db";
import type { Field } from "../../agents/persona.ts";
import type { Agent } from "../../agents/roster.ts";
import { remembering } from "../../remembering.ts";
import { findTerm, phraseOf } from "../../search/query.ts";
import { tokensOf } from "../../text/tokens.ts";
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
  const topicsInHeadline = topicCounter([post.title, ...textList.parse(post.tags)].join(" "));
  const topicsInBody = topicCounter(post.content.slice(0, 10_000));
  const waiting = candidates
    .filter(({ id }) => id !== post.author)
    .map((agent) => {
      const fit =
        (agent.fields.includes(field) ? FOR_FIELD : 0) +
        FOR_TITLE_WORD * topicsInHeadline(agent) +
        FOR_BODY_WORD * topicsInBody(agent) +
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

const termOf = remembering((topic: string) => phraseOf(topic.normalize(), !ENDS_SHORT.test(topic)));

function topicCounter(text: string): (agent: Agent) => number {
  const tokens = tokensOf(text.normalize());
  const said = tokens.map((token) => ` ${token.text}`).join("");
  return ({ topics }) => {
    // A company has hundreds of topics, and most are ruled out by their first word.
    const likely = topics
      .map((topic) => termOf(topic))
      .filter(([phrase]) => said.includes(` ${phrase?.words[0]?.text ?? ""}`));
    const places = likely.flatMap((term) => findTerm(term, tokens)[0]?.start ?? []);
    // Two spellings of a topic can match one word.
    return Math.min(new Set(places).size, WORDS_COUNTED);
  };
}
