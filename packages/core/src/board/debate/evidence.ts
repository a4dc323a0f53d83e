import type { Post, Resolution } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { candidatesFor, relatedTo } from "../../search/similar.ts";
import { inOrder } from "../../sql.ts";
import { clip } from "../../text/clip.ts";
import { DECIDED, subjectOfPost, TRIED } from "../search/post-index.ts";
import { Citations } from "./citations.ts";
import { type Evidence, type Option, optionList } from "./shapes.ts";
import { isDecision, wasTried } from "./tally.ts";

const MAX_RESOLUTIONS = 3;
/** What was tried teaches more than what was only decided, so it comes first. One place is left for the closest. */
const KEPT_FOR_TRIED = 2;

export async function gatherEvidence(r: Reader, post: Post, company: string): Promise<Evidence[]> {
  const items = [
    ...(company ? [{ postId: null, title: "The company", text: company }] : []),
    ...(await precedents(r, post)),
  ];
  return items.map((item, i) => ({ ...item, number: i + 1 }));
}

/** A resolution that the owner has reopened no longer stands, so it is evidence only if it was tried. */
async function precedents(r: Reader, post: Post): Promise<Omit<Evidence, "number">[]> {
  const subject = subjectOfPost(post);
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
        const stands = i === 0 && id !== post.id;
        return stands || wasTried(resolution) ? [{ postId: id, title, options, resolution }] : [];
      }),
  );
  const tried = usable.filter(({ resolution }) => wasTried(resolution)).slice(0, KEPT_FOR_TRIED);
  return [...new Set([...tried, ...usable])]
    .slice(0, MAX_RESOLUTIONS)
    .map(({ postId, title, options, resolution }) => ({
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
