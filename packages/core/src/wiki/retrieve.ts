import { numbered, precedents } from "../board/debate/evidence.ts";
import type { Evidence } from "../board/debate/shapes.ts";
import type { Context } from "../context.ts";
import { subjectOf } from "../search/similar.ts";
import { askHost } from "./host-rag.ts";
import { findPassages, type Source } from "./passages.ts";
import { stillOpen } from "./privacy.ts";

export interface Retrieval {
  signal: AbortSignal;
  /** Of the wiki's passages. Decisions and the host add at most three each. */
  limit?: number;
  /** Only where the model's answer goes into no later prompt, which rules out a chat. See `privacy.ts`. */
  withPrivate?: boolean;
}

/**
 * What the company knows about a question: the wiki, past decisions and the host's RAG script. Quote the results with
 * `evidenceQuote` and check a reply with `Citations`. It waits for files and a program, so call it from a job and
 * never inside a transaction. A debate takes the same three sources, in `gatherEvidence` and `research.ts`.
 */
export async function retrieve(
  ctx: Context,
  question: string,
  { signal, limit = 4, withPrivate }: Retrieval,
): Promise<(Source & Evidence)[]> {
  const fromHost = await askHost(ctx, question, { signal, withPrivate });
  const passages = await findPassages(ctx, question, { limit, withPrivate });
  return numbered<Source>([
    ...(withPrivate ? passages : await stillOpen(ctx, passages)),
    ...(await precedents(ctx, subjectOf(question.split("\n", 1).join(), question))),
    ...fromHost,
  ]);
}
