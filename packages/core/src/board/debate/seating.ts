import type { Post } from "@jarvis/db";
import { PANELISTS } from "../../agents/roster.ts";
import type { Field, Panelist } from "../../agents/types.ts";
import { textList } from "./shapes.ts";

const FOR_FIELD = 3;
const FOR_TITLE_WORD = 3;
const FOR_BODY_WORD = 1;
const WORDS_COUNTED = 2;
const FOR_TEAMMATE_SEATED = -1.5;

/** The lenses that best fit the post, spread over teams, with one sceptic last. Nobody judges their own post. */
export function choosePanel(
  post: Pick<Post, "title" | "content" | "tags" | "author">,
  field: Field,
  size: number,
): Panelist[] {
  const headline = [post.title, ...textList.parse(post.tags)].join(" ");
  const body = post.content.slice(0, 10_000);
  const candidates = PANELISTS.filter((agent) => agent.id !== post.author).map((agent) => {
    const words = (text: string): number =>
      Math.min(new Set(text.toLowerCase().match(agent.lens.topics)).size, WORDS_COUNTED);
    const fit =
      (agent.lens.fields.includes(field) ? FOR_FIELD : 0) +
      FOR_TITLE_WORD * words(headline) +
      FOR_BODY_WORD * words(body);
    return { agent, fit };
  });

  const panel: Panelist[] = [];
  const score = ({ agent, fit }: (typeof candidates)[number]): number =>
    fit + FOR_TEAMMATE_SEATED * panel.filter(({ team }) => team !== null && team === agent.team).length;
  for (let seat = 1; seat <= size; seat++) {
    const [best] = candidates
      .filter(({ agent }) => Boolean(agent.sceptic) === (seat === size) && !panel.includes(agent))
      .sort((a, b) => score(b) - score(a));
    if (best) panel.push(best.agent);
  }
  return panel;
}
