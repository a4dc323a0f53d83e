import type { Post } from "@jarvis/db";
import type { Reader } from "../../context.ts";
import { clip } from "../../text/clip.ts";
import { termsOf } from "../../text/terms.ts";
import type { Write } from "../../write.ts";
import type { Round } from "./load.ts";
import { type Evidence, optionList, textList } from "./shapes.ts";

const MAX_RESOLUTIONS = 3;
const CANDIDATES = 20;
/** One shared word is a coincidence, unless both posts have it in their title or tags. */
const MIN_SHARED_TERMS = 2;

/** Words of the title and tags count twice: once plainly, and once marked. */
function searchTerms(post: Post, text: string): string[] {
  const headline = [post.title, ...textList.parse(post.tags)].join(" ");
  return [
    ...termsOf(headline, 20).map((term) => `#${term}`),
    ...termsOf(`${headline} ${text.slice(0, 2000)}`, 60),
  ];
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
    having: { term: { _count: { gte: MIN_SHARED_TERMS } } },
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
      return {
        postId: debate.post.id,
        title: debate.post.title,
        text: clip(`${finalAt?.slice(0, 10) ?? ""}, ${decided}: ${summary}`, 600),
      };
    });
}
