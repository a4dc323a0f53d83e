import { DateTime } from "luxon";
import { stringify } from "yaml";
import { Citations } from "../board/debate/citations.ts";
import { getPost } from "../board/get-post.ts";
import type { PostInput } from "../board/load-post.ts";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { clipLine } from "../text/clip.ts";
import { escapeMarkdown } from "../text/outline.ts";
import { NOT_IN_NAMES, savePage } from "./edit.ts";
import { openPage } from "./page-file.ts";

/** Characters can take four bytes each, and a file's name has 255. */
const NAME_LENGTH = 50;

/** Saves the latest round's final resolution as a page. Doing it again leads to that page, and leaves it as it is. */
export async function saveResolution(ctx: Context, { postId }: PostInput): Promise<{ path: string }> {
  const { title, tags, consensus, debates } = await getPost(ctx, { id: postId });
  const debate = debates.at(-1);
  const finalAt = debate?.resolution?.finalAt;
  const date = finalAt && DateTime.fromISO(finalAt, { zone: (await readSettings(ctx)).timeZone }).toISODate();
  if (!debate || !consensus || !date) throw new Refusal("decision_not_found");
  const content = `---
${stringify({ title, date, tags: ["decision", ...tags], resolution: debate.id })}---

[${escapeMarkdown(title)}](/posts/${encodeURIComponent(postId)})

${new Citations([]).clean(consensus.markdown)}
`;
  const name = clipLine(`${title.replace(NOT_IN_NAMES, " ").replaceAll("/", " ")} `, NAME_LENGTH).normalize();
  for (let n = 1; ; n++) {
    const page = await openPage(ctx.env, `decisions/${date} ${name}${n > 1 ? ` ${n}` : ""}.md`);
    if (page.text?.includes(debate.id)) return { path: page.path };
    if (page.text === null) return { path: (await savePage(ctx, { path: page.path, content })).path };
  }
}
