import type { Post, Resolution } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { candidatesFor, relatedTo } from "../../search/similar.ts";
import { inOrder } from "../../sql.ts";
import { clip } from "../../text/clip.ts";
import { DECIDED, subjectOfPost } from "../search/post-index.ts";
import { Citations } from "./citations.ts";
import { type Evidence, type Option, optionList } from "./shapes.ts";

const MAX_RESOLUTIONS = 3;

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
  const seqs = await candidatesFor(r, "PostText", subject, `tags : "${DECIDED}"`);
  const candidates = await r.db.post.findMany({
    where: { seq: { in: seqs } },
    include: { debates: { orderBy: { round: "desc" }, select: { options: true, resolution: true } } },
  });
  return relatedTo(subject, inOrder(seqs, candidates), subjectOfPost)
    .flatMap(({ id, title, debates }) =>
      debates.flatMap(({ options, resolution }, i) => {
        if (!resolution?.finalAt || !resolution.verdict) return [];
        const stands = i === 0 && id !== post.id;
        const tried = resolution.outcome === "worked" || resolution.outcome === "failed";
        return stands || tried
          ? [{ postId: id, title, text: describe(resolution, optionList.parse(options)) }]
          : [];
      }),
    )
    .slice(0, MAX_RESOLUTIONS);
}

function describe(resolution: Resolution, options: Option[]): string {
  const { verdict, choice, summary, finalAt, outcome, triedChoice, outcomeNote, outcomeAt } = resolution;
  const textOf = (optionId: string | null): string | undefined =>
    options.find(({ id }) => id === optionId)?.text;
  // Its citations were numbered for its own debate.
  const uncited = new Citations([]).clean(summary);
  const decided = clip(`${finalAt?.slice(0, 10) ?? ""}, ${textOf(choice) ?? verdict ?? ""}: ${uncited}`, 600);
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
