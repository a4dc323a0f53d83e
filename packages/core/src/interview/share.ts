// A share link is an `AccessKey`, so it is hashed, left out of exports and kept revoked by a restore as the others are.
import type { Interview } from "@jarvis/db";
import { z } from "zod";
import { endKey, issueKey } from "../access/keys.ts";
import type { Context } from "../context.ts";
import { type Write, write } from "../write.ts";
import { type InterviewRef, loadInterview, titleOf } from "./load.ts";

export const shareLink = z.object({
  token: z.string(),
  /** Under `PUBLIC_URL`, or else a path on this server. */
  url: z.string(),
});

/** The link is given once. Any earlier one ends. */
export function shareInterview(ctx: Context, ref: InterviewRef): Promise<z.output<typeof shareLink>> {
  return write(ctx, async (w) => {
    const interview = await loadInterview(w, ref);
    await endLink(w, interview);
    const { id, secret } = await issueKey(w, {
      name: titleOf(interview),
      scope: "interview",
      expiresAt: null,
    });
    await w.db.interview.update({ where: { id: interview.id }, data: { shareKeyId: id } });
    const path = `/share/${secret}`;
    return { token: secret, url: w.env.PUBLIC_URL ? new URL(path, w.env.PUBLIC_URL).href : path };
  });
}

export function unshareInterview(ctx: Context, ref: InterviewRef): Promise<void> {
  return write(ctx, async (w) => endLink(w, await loadInterview(w, ref)));
}

export async function endLink(w: Write, { shareKeyId }: Interview): Promise<void> {
  if (shareKeyId) await endKey(w, shareKeyId);
}
