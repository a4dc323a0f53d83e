import type { Post, Resolution } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { candidatesFor, relatedTo, type Subject } from "../../search/similar.ts";
import { inOrder } from "../../sql.ts";
import { clip } from "../../text/clip.ts";
import { findPassages } from "../../wiki/passages.ts";
import { DECIDED, subjectOfPost, TRIED } from "../search/post-index.ts";
import { Citations } from "./citations.ts";
import { type Evidence, type Option, optionList, textList, type Unnumbered } from "./shapes.ts";
import { isDecision, wasTried } from "./tally.ts";

const MAX_RESOLUTIONS = 3;
const MAX_PASSAGES = 3;
/** What was tried teaches more than what was only decided, so it comes first. One place is left for the closest. */
const KEPT_FOR_TRIED = 2;

export async function gatherEvidence(r: Reader, post: Post, company: string): Promise<Evidence[]> {
  return numbered([
    ...(company ? [{ kind: "company", postId: null, title: "The company", text: company } as const] : []),
    ...(await precedents(r, subjectOfPost(post), post.id)),
    ...(await findPassages(r, questionOf(post), { limit: MAX_PASSAGES })),
  ]);
}

export function numbered<T extends Unnumbered>(items: T[]): (T & Evidence)[] {
  return items.map((item, i) => ({ ...item, number: i + 1 }));
}

/** What the wiki is asked about a post. */
export function questionOf({ title, tags, content }: Post): string {
  return `${[title, ...textList.parse(tags)].join(" ")}\n${content}`;
}

/** A resolution that the owner has reopened no longer stands, so it is evidence only if it was tried. */
export async function precedents(r: Reader, subject: Subject, reopenedId?: string): Promise<Unnumbered[]> {
  const marked = (mark: string): Promise<number[]> =>
    candidatesFor(r, "PostText", subject, `tags : "${mark}"`);
  const seqs = [...new Set([...(await marked(TRIED)), ...(await marked(DECIDED))])];
  const candidates = await r.db.post.findMany({
    where: { seq: { in: seqs } },
    include: { debates: { orderBy: { round: "desc" }, select: { options: true, resolution: true } } },
  });
  const usable = relatedTo(subject, inOrder(seqs, candidates), subjectOfPost).flatMap(
    ({ id, title, debates }) =>
      debates.flatMap(({ options, resolution }, i) => {
        if (!resolution || !isDecision(resolution)) return [];
        const stands = i === 0 && id !== reopenedId;
        return stands || wasTried(resolution) ? [{ postId: id, title, options, resolution }] : [];
      }),
  );
  const tried = usable.filter(({ resolution }) => wasTried(resolution)).slice(0, KEPT_FOR_TRIED);
  return [...new Set([...tried, ...usable])]
    .slice(0, MAX_RESOLUTIONS)
    .map(({ postId, title, options, resolution }) => ({
      kind: "resolution",
      postId,
      title,
      text: describe(resolution, optionList.parse(options)),
    }));
}

function describe(resolution: Resolution, options: Option[]): string {
  const { verdict, choice, summary, finalAt, outcome, triedChoice, outcomeNote, outcomeAt } = resolution;
  const textOf = (optionId: string | null): string | undefined =>
    options.find(({ id }) => id === optionId)?.text;
  // Its citations were numbered for its own debate.
  const uncited = new Citations([]).clean(summary);
  const decided = clip(
    `${finalAt?.slice(0, 10) ?? ""}, ${textOf(choice) ?? verdict ?? "resolved"}: ${uncited}`,
    600,
  );
  if (!outcome) return decided;

  const option = textOf(triedChoice);
  const tried = `${option ? `"${option}"` : "the proposal"} was tried and`;
  const result = {
    worked: `${tried} worked`,
    failed: `${tried} did not work`,
    not_tried: "it was not tried",
  }[outcome];
  const note = outcomeNote ? ` The owner's note: ${clip(outcomeNote, 400)}` : "";
  return `${decided} Outcome, ${outcomeAt?.slice(0, 10) ?? ""}: ${result}.${note}`;
}
