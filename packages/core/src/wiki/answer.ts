// Asks a model to answer from the sources, and keeps only what code can find in them.
import { z } from "zod";
import { evidenceQuote } from "../board/debate/briefing.ts";
import { Citations } from "../board/debate/citations.ts";
import { evidence } from "../board/debate/shapes.ts";
import { wholeNumber } from "../board/debate/turn.ts";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";
import { askForObject } from "../models/gateway.ts";
import { clip } from "../text/clip.ts";
import { findQuote } from "../text/quote.ts";

const MAX = { answer: 3000, quotes: 12 };

export const wikiAnswer = z.object({
  /**
   * `passages`: no model could be asked. `unverified`: the model quoted nothing that is in the sources, and its
   * answer was thrown away.
   */
  outcome: z.enum(["asking", "answered", "not_found", "passages", "unverified"]),
  text: z.string().nullable(),
  /** Each has been found in its source, and is given as it stands there. */
  citations: z.array(z.object({ number: z.int(), quote: z.string() })),
  /** How many of the model's quotes were not in their source. */
  dropped: z.int(),
  /** `withheld`: it is private, and no provider is. */
  sources: z.array(evidence.extend({ private: z.boolean().optional(), withheld: z.boolean() })),
});
export type WikiAnswer = z.output<typeof wikiAnswer>;

const reply = z.object({
  citations: z.array(
    z.object({
      number: wholeNumber.describe("The number of the evidence"),
      quote: z.string().describe("The words in it that bear out the answer, copied exactly"),
    }),
  ),
  found: z.boolean().describe("False if the evidence does not hold the answer"),
  answer: z.string(),
});
type Reply = z.output<typeof reply>;

export async function answerFrom(
  ctx: Context,
  run: JobRun,
  question: string,
  shown: WikiAnswer["sources"],
): Promise<Partial<WikiAnswer>> {
  const check = ({ citations }: Reply): { number: number; quote: string | null }[] =>
    citations.slice(0, MAX.quotes).map(({ number, quote }) => {
      const { title = "", text = "" } = shown.find((source) => source.number === number) ?? {};
      // The answer can be a page's name, or a heading.
      return { number, quote: findQuote(text, quote) ?? findQuote(title, quote) };
    });
  const doubt = (said: Reply): string | null =>
    said.found && (said.citations.length === 0 || check(said).some(({ quote }) => quote === null))
      ? "A quote was missing, or is not in the evidence that it names. Copy one unbroken run of words, exactly."
      : null;
  const prompt = {
    instructions:
      "You answer the owner of a one-person company from its wiki and its past decisions. Use the evidence alone, and nothing that you know yourself. Keep its figures exact. Write in the language of the question.",
    quotes: [...shown.map(evidenceQuote), { label: "the question", text: question }],
    task: `Answer the question as a JSON object:
- citations: for each fact that you use, the number of its evidence and a short quote, copied exactly
- found: false if the evidence does not answer the question
- answer: at most 150 words of markdown, with a mark such as [1] after each fact. Empty if it is not found`,
  };
  const asked = { purpose: "wiki", role: "fast", agentId: null, answerTokens: 700, prompt } as const;
  const said = await askForObject(ctx, run, asked, reply, doubt);
  if (!said.found || !said.answer.trim()) return { outcome: "not_found" };

  const checked = check(said);
  const citations = checked.flatMap(({ number, quote }) => (quote === null ? [] : { number, quote }));
  const dropped = checked.length - citations.length;
  if (citations.length === 0) return { outcome: "unverified", dropped };
  const quoted = shown.filter((source) => citations.some(({ number }) => number === source.number));
  return {
    outcome: "answered",
    text: clip(new Citations(quoted).clean(said.answer), MAX.answer),
    citations,
    dropped,
  };
}
