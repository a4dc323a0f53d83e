import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { readSettings } from "../settings/settings.ts";
import { fault, findWiki, wikiFolder } from "./folder.ts";
import { hasHostScript } from "./host-rag.ts";
import { markedFolders, privacyTest } from "./privacy.ts";

export const listedPage = z.object({
  path: z.string(),
  title: z.string(),
  private: z.boolean(),
  modifiedAt: z.string(),
});
export const LISTED = { path: true, title: true, private: true, modifiedAt: true } as const;

export const wikiTree = z.object({
  pages: z.array(listedPage),
  /** The folders that hold a `.private` file. */
  marked: z.array(z.string()),
  /** The most used first. */
  tags: z.array(z.object({ tag: z.string(), pages: z.int() })),
});

export async function readWikiTree(ctx: Context): Promise<z.output<typeof wikiTree>> {
  ctx.wiki.refresh(ctx);
  const isPrivate = await privacyTest(ctx);
  const pages = await ctx.db.wikiFile.findMany({
    where: { kind: "page" },
    select: LISTED,
    orderBy: { path: "asc" },
  });
  const tags = await ctx.db.wikiKey.groupBy({
    by: ["key"],
    where: { kind: "tag" },
    _count: true,
    orderBy: [{ _count: { key: "desc" } }, { key: "asc" }],
    take: LIMITS.batch,
  });
  return {
    pages: pages.map((page) => ({ ...page, private: isPrivate(page) })),
    marked: await markedFolders(ctx),
    tags: tags.map(({ key, _count }) => ({ tag: key, pages: _count })),
  };
}

export const wikiStatus = wikiFolder.extend({
  found: z.boolean(),
  tooMany: z.boolean(),
  /** Files that have changed and are still to be read. */
  unread: z.int(),
  fault: z.string().nullable(),
  leftOut: z.array(z.object({ file: z.string(), fault })),
  hasHostScript: z.boolean(),
  hostFault: z.string().nullable(),
});

export async function readWikiStatus(ctx: Context): Promise<z.output<typeof wikiStatus>> {
  return wikiStatus.parse({
    ...ctx.wiki.status,
    ...(await findWiki(ctx.env)),
    leftOut: await ctx.db.wikiFile.findMany({
      where: { kind: "left_out" },
      select: { file: true, fault: true },
      orderBy: { path: "asc" },
      take: LIMITS.batch,
    }),
    hasHostScript: await hasHostScript(ctx),
    hostFault: (await readSettings(ctx)).hostRag === "off" ? null : ctx.wiki.hostFault,
  });
}
