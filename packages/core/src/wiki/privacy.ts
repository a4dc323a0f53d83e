// Which pages are private. The gateway keeps a private quote from other providers. What a model writes from one is
// as private as the page, and a debate's words reach tasks, coding agents, scripts and later debates. So private
// text is given only to a single question, whose answer is shown to the owner and goes into no other prompt.
import { posix } from "node:path";
import { sql, type WikiFile } from "@jarvis/db";
import { z } from "zod";
import type { Evidence } from "../board/debate/shapes.ts";
import type { Context, Reader } from "../context.ts";
import { readSettings } from "../settings/settings.ts";
import { select } from "../sql.ts";
import { keyOf } from "./links.ts";

type Page = Pick<WikiFile, "path" | "private">;

/** The folders that hold a mark. The top one is ".". */
export async function markedFolders(r: Reader): Promise<string[]> {
  const marks = await r.db.wikiFile.findMany({ where: { kind: "mark" }, select: { path: true } });
  return marks.map(({ path }) => posix.dirname(path));
}

export async function privacyTest(r: Reader): Promise<(page: Page) => boolean> {
  const marked = await markedFolders(r);
  return (page) =>
    page.private ||
    /(?:^|\/)_?private\//i.test(page.path) ||
    marked.some((folder) => folder === "." || page.path.startsWith(`${folder}/`));
}

/** The host indexes its wiki too, and names files in its own way. Sharing a private page's name is enough. */
export async function hostFileIsPrivate(r: Reader, file: string): Promise<boolean> {
  const cannotTell = r.env.WIKI_DIR !== undefined && !r.wiki.status.found;
  if (cannotTell || (await readSettings(r)).hostRag !== "any") return true;
  const isPrivate = await privacyTest(r);
  const namesakes = await select(
    r,
    z.object({ path: z.string(), private: z.coerce.boolean() }),
    sql`SELECT path, private OR kind = 'left_out' AS private FROM WikiFile WHERE seq IN (
      SELECT fileSeq FROM WikiKey WHERE kind = 'name' AND key = ${keyOf(posix.basename(file))})`,
  );
  return [{ path: file, private: false }, ...namesakes].some(isPrivate);
}

/** Without the passages whose pages have since been marked as private, or moved, perhaps to a private folder. */
export async function stillOpen(ctx: Context, evidence: Evidence[]): Promise<Evidence[]> {
  if (evidence.every(({ path }) => path === undefined)) return evidence;
  await ctx.wiki.catchUp(ctx);
  const isPrivate = await privacyTest(ctx);
  const isOpen = async ({ kind, path }: Evidence): Promise<boolean> => {
    if (path === undefined) return true;
    if (kind === "host") return !(await hostFileIsPrivate(ctx, path));
    const page = await ctx.db.wikiFile.findFirst({
      where: { path, kind: "page" },
      select: { path: true, private: true },
    });
    return page !== null && !isPrivate(page);
  };
  const open = await Promise.all(evidence.map(isOpen));
  return evidence.filter((_, i) => open[i]);
}
