import type { Post } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { clip } from "../../text/clip.ts";
import { termsOf } from "../../text/terms.ts";
import type { Write } from "../../write.ts";
import { Citations } from "./citations.ts";
import type { Round } from "./load.ts";
import { type Evidence, optionList, textList } from "./shapes.ts";

const MAX_RESOLUTIONS = 3;
const CANDIDATES = 20;
/** This many shared words make two posts related. Fewer are a coincidence. */
const RELATED_AT = 3;

/** A word that both posts have in their title or tags is enough by itself, so such a word is entered three times. */
function searchTerms(post: Post, text: string): string[] {
  const headline = [post.title, ...textList.parse(post.tags)].join(" ");
  const marked = termsOf(headline, 20).flatMap((term) => [`#${term}`, `##${term}`]);
  return [...marked, ...termsOf(`${headline} ${text.slice(0, 2000)}`, 60)];
}

/** Makes a final resolution findable. Samples and checklist reviews decided nothing, so they are left out. */
export async function indexResolution(w: Write, { id, post, mode }: Round, summary: string): Promise<void> {
  if (post.sample || mode === "checklist") return;
  await w.db.resolutionTerm.createMany({
    data: searchTerms(post, summary).map((term) => ({ term, debateId: id })),
  });
}

/** A resolution that the owner has reopened no longer stands, so it is no longer evidence. */
export async function unindexResolution(w: Write, debateId: string): Promise<void> {
  await w.db.resolutionTerm.deleteMany({ where: { debateId } });
}

export async function gatherEvidence(r: Reader, post: Post, company: string): Promise<Evidence[]> {
  const items = [
    ...(company ? [{ postId: null, title: "The company", text: company }] : []),
    ...(await related(r, post)),
  ];
  return items.map((item, i) => ({ ...item, number: i + 1 }));
}

async function related(r: Reader, post: Post): Promise<Omit<Evidence, "number">[]> {
  const matches = await r.db.resolutionTerm.groupBy({
    by: ["debateId"],
    where: { term: { in: searchTerms(post, post.content) } },
    _count: { term: true },
    having: { term: { _count: { gte: RELATED_AT } } },
    orderBy: { _count: { term: "desc" } },
    take: CANDIDATES,
  });
  const shared = new Map(matches.map((match) => [match.debateId, match._count.term]));
  const resolutions = await r.db.resolution.findMany({
    where: { debateId: { in: [...shared.keys()] } },
    orderBy: { finalAt: "desc" },
    include: { debate: { select: { options: true, post: { select: { id: true, title: true } } } } },
  });
  return resolutions
    .sort((a, b) => (shared.get(b.debateId) ?? 0) - (shared.get(a.debateId) ?? 0))
    .slice(0, MAX_RESOLUTIONS)
    .map(({ debate, verdict, choice, summary, finalAt }) => {
      const decided = optionList.parse(debate.options).find(({ id }) => id === choice)?.text ?? verdict ?? "";
      // Its citations were numbered for its own debate.
      const uncited = new Citations([]).clean(summary);
      return {
        postId: debate.post.id,
        title: debate.post.title,
        text: clip(`${finalAt?.slice(0, 10) ?? ""}, ${decided}: ${uncited}`, 600),
      };
    });
}
