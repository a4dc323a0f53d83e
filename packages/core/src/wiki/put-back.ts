// The index holds each page's text, so a backup of the database is also one of the data folder's wiki.
import { existsSync, renameSync, rmSync } from "node:fs";
import type { Context } from "../context.ts";
import { DRAFT_SUFFIX } from "../data/draft-file.ts";
import { ownWiki } from "./folder.ts";
import { writePage } from "./page-file.ts";

/** Makes the folder again from a restored database, if it is lost. One that is there is the truth, and is left alone. */
export async function putBackWiki(ctx: Context): Promise<void> {
  const folder = ownWiki(ctx.env.DATA_DIR);
  if (existsSync(folder)) return;
  const wiki = { folder: folder + DRAFT_SUFFIX, source: "data" } as const;
  rmSync(wiki.folder, { recursive: true, force: true });
  const pages = await ctx.db.wikiFile.findMany({
    where: { inDataFolder: true, text: { not: null } },
    select: { file: true, text: true },
  });
  for (const { file, text } of pages) await writePage({ wiki, file }, text ?? "", null);
  if (pages.length > 0) renameSync(wiki.folder, folder);
}
