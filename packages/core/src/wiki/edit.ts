// What the owner changes from here. The file is written first, since it is the truth, and then the event and the index.
import { mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import type { EventType } from "../events/types.ts";
import { idInput, LIMITS, verbatimText } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { sha256 } from "../text/digest.ts";
import { inMannerOf } from "../text/line-ends.ts";
import { write } from "../write.ts";
import { findWiki, pathInput, placeOf, PRIVATE_MARK, spellingOf } from "./folder.ts";
import { WIKI_SUBJECT } from "./follower.ts";
import { makeFolder, onDisk, openPage, pagePath, writePage } from "./page-file.ts";

/** Some system forbids each of these in a name, or a wikilink cannot hold it. */
export const NOT_IN_NAMES = /[\\:*?"<>|#^[\]\p{Cc}]/gu;

export const savePageInput = z.object({
  path: pagePath,
  content: verbatimText(LIMITS.wikiPageBytes),
  /** The `version` that was read. Without one, the page must be new. */
  version: idInput.nullish(),
});
export const savedPage = z.object({ path: z.string(), version: z.string() });

export async function savePage(
  ctx: Context,
  { path: typed, content, version = null }: z.output<typeof savePageInput>,
): Promise<z.output<typeof savedPage>> {
  const page = await openPage(ctx.env, typed);
  const isBadName = typed.search(NOT_IN_NAMES) >= 0 || typed.split("/").length > LIMITS.wikiDepth;
  if (version === null && page.text === null && isBadName) throw new Refusal("bad_page_name");
  const text = inMannerOf(page.text ?? "", content);
  if (Buffer.byteLength(text) > LIMITS.wikiPageBytes) throw new Refusal("page_too_large");
  await onDisk(() => writePage(page, text, version));
  await record(ctx, version === null ? "wiki.created" : "wiki.edited", page.path);
  return { path: page.path, version: sha256(text) };
}

/** Moves it to `.trash`, as Obsidian does. Nothing is ever deleted there. Returns where it is now. */
export async function trashPage(ctx: Context, input: { path: string }): Promise<{ file: string }> {
  const page = await openPage(ctx.env, input.path);
  const place = await placeOf(page.wiki.folder, page.file);
  if (page.text === null || place === null) throw new Refusal("page_not_found");
  const file = await onDisk(async () => {
    const trash = await makeFolder(page.wiki, ".trash");
    const target = path.join(
      mkdtempSync(path.join(trash, `${iso(ctx.clock.now()).slice(0, 10)}-`)),
      path.basename(place),
    );
    renameSync(place, target);
    return path.relative(path.dirname(trash), target);
  });
  await record(ctx, "wiki.trashed", page.path);
  return { file };
}

export const markFolderInput = z.object({ path: pathInput, private: z.boolean() });

export async function markFolder(ctx: Context, input: z.output<typeof markFolderInput>): Promise<void> {
  const wiki = await findWiki(ctx.env);
  const folder = await spellingOf(wiki.folder, input.path);
  const place = await placeOf(wiki.folder, folder);
  if (place === null) throw new Refusal("page_not_found");
  const file = `${folder}/${PRIVATE_MARK}`;
  await onDisk(async () => {
    if (!input.private) rmSync(path.join(await makeFolder(wiki, folder), PRIVATE_MARK), { force: true });
    else if (!(await placeOf(wiki.folder, file))) await writePage({ wiki, file }, "", null);
  });
  await record(ctx, input.private ? "wiki.marked" : "wiki.unmarked", folder.normalize());
}

async function record(
  ctx: Context,
  type: Exclude<Extract<EventType, `wiki.${string}`>, "wiki.asked" | "wiki.answered">,
  file: string,
): Promise<void> {
  await write(ctx, (w) => Promise.resolve(w.emit(type, WIKI_SUBJECT, { file })));
  await ctx.wiki.catchUp(ctx);
}
