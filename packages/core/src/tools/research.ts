// Research on a post: one errand before the openings, whose answer becomes evidence. It is never shown as it is typed,
// because keys can hear what is typed on a post.
import { z } from "zod";
import { persona, postQuote } from "../board/debate/briefing.ts";
import { Citations } from "../board/debate/citations.ts";
import { agentIn, findRound } from "../board/debate/load.ts";
import { type Researcher, RESEARCHER_ID } from "../board/debate/research.ts";
import type { Unnumbered } from "../board/debate/shapes.ts";
import { iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { Postponed, problem, Trouble } from "../jobs/trouble.ts";
import { failRatherThanWait } from "../jobs/watched.ts";
import { idInput } from "../limits.ts";
import { recalling } from "../memory/recall.ts";
import { Refusal } from "../refusal.ts";
import { clipLine } from "../text/clip.ts";
import { plainTextOf } from "../text/outline.ts";
import { write } from "../write.ts";
import { type CallView, callView, readErrand } from "./calls.ts";
import { abandonCalls } from "./carry-out.ts";
import { askWithTools } from "./loop.ts";
import type { Grant } from "./permissions.ts";

const MOST = { steps: 4, findings: 5, length: 600 };
const NOTHING = "NONE";
const BULLET = /^(?:[-*•]|\d{1,2}[.)])\s+/m;

/** The figures are for the finance lens, which is given them anyway. Keys could read the spend in what a panel repeats. */
const WITHHELD = ["consult_colleague", "read_figures", "read_spend"];

/** What only reads, and the skills' tools that the owner lets run unasked. */
const needsNobody = ({ tool, level }: Grant): boolean =>
  level === "auto" && tool.informs === true && !WITHHELD.includes(tool.name);

export const researchPost: Researcher = async (ctx, run, round) => {
  const { id, post } = round;
  const researcher = agentIn(round, RESEARCHER_ID);
  const asked = {
    instructions: `${persona(researcher)}
A panel is about to debate the post, and the owner has asked you to find the facts that bear on it. Take no side, and report only what your calls returned. It is ${iso(ctx.clock.now())}.`,
    quotes: [postQuote(post)],
    task: `Then list up to ${MOST.findings} findings in the language of the post, as markdown bullets. Each has at most 60 words, keeps its figures and dates, and links to its one source. If nothing bears on the post, reply ${NOTHING}.`,
  };
  const prompt = await recalling(ctx, researcher, asked, post);
  const errand = { id, agentId: RESEARCHER_ID, request: post.title, steps: MOST.steps, only: needsNobody };
  try {
    const { text } = await failRatherThanWait(ctx, () =>
      askWithTools(ctx, run, errand, { purpose: "research", role: "fast", answerTokens: 700, prompt }),
    );
    return toEvidence(text, await readErrand(ctx, id));
  } catch (error) {
    // Its calls end with it or with its round. After a wait, a pause of all or a restart they are taken up again.
    const hasFailed =
      error instanceof Trouble && !(error instanceof Postponed) && error.reason !== "company_paused";
    await write(ctx, async (w) => {
      if (hasFailed || (await findRound(w, id))?.research !== "pending") await abandonCalls(w, id);
    });
    throw error;
  }
};

function toEvidence(answer: string, calls: CallView[]): Unnumbered[] {
  const results = calls.flatMap(({ state, result }) => (state === "done" ? result : []));
  // With no result to go by, whatever it says is made up.
  if (results.length === 0) return [];
  const [, ...bullets] = answer.split(BULLET);
  return (bullets.length > 0 ? bullets : [answer])
    .flatMap((finding): Unnumbered[] => {
      const text = clipLine(plainTextOf(new Citations([]).clean(finding)), MOST.length);
      if (!text || text.startsWith(NOTHING)) return [];
      const source = results.find(({ link }) => link && finding.includes(`](${link.href})`))?.link;
      // With its path, it is withdrawn from the panel if the page is made private.
      const page = /^\/wiki\/([^#]+)/.exec(source?.href ?? "")?.[1];
      const origin = { title: "", ...source, ...(page && { path: decodeURIComponent(page) }) };
      return [{ kind: "research", postId: null, ...origin, text }];
    })
    .slice(0, MOST.findings);
}

export const researchRef = z.object({ debateId: idInput });
export const researchView = z.object({ agentId: z.string(), problem, calls: z.array(callView) });

export async function readResearch(
  r: Reader,
  { debateId }: z.output<typeof researchRef>,
): Promise<z.output<typeof researchView>> {
  const round = await r.db.debate.findUnique({ where: { id: debateId } });
  if (!round) throw new Refusal("post_not_found");
  const { researchReason: reason, researchDetail: detail } = round;
  return researchView.parse({
    agentId: RESEARCHER_ID,
    problem: reason && { reason, detail },
    calls: await readErrand(r, debateId),
  });
}
