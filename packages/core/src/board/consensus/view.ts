import type { Comment, Resolution } from "@jarvis/db";
import { z } from "zod";

/** The latest round's resolution as markdown: the one from outside, or else the final one from here. */
export const consensusView = z.object({ markdown: z.string(), at: z.string() }).nullable();

export function consensusOf(
  resolution: Pick<Resolution, "debateId" | "consensus" | "draftedAt"> | null | undefined,
  comments: Pick<Comment, "kind" | "debateId" | "content" | "createdAt">[],
): z.output<typeof consensusView> {
  if (!resolution) return null;
  if (resolution.consensus) return { markdown: resolution.consensus, at: resolution.draftedAt };
  const record = comments.find(
    ({ kind, debateId }) => kind === "resolution" && debateId === resolution.debateId,
  );
  return record ? { markdown: record.content, at: record.createdAt } : null;
}
