// Which pages are private. The gateway keeps a private quote from other providers. What a model writes from one is
// as private as the page, and a debate's words reach tasks, coding agents, scripts and later debates. So private
// text is given only to a single question, whose answer is shown to the owner and goes into no other prompt.
import { posix } from "node:path";
import { sql, type WikiFile } from "@jarvis/db";
import { z } from "zod";
import type { EvidenceKind, Unnumbered } from "../board/debate/shapes.ts";
import type { Context, Reader } from "../context.ts";
import { statOf } from "../files/read.ts";
import { readSettings } from "../settings/settings.ts";
import { select } from "../sql.ts";
import { findWiki, placeOf, PRIVATE_MARK } from "./folder.ts";
import { keyOf } from "./links.ts";
import { versionOf } from "./walk.ts";

type Page = Pick<WikiFile, "path" | "private">;

const indexed = z.object({
  path: z.string(),
  file: z.string(),
  version: z.string(),
  private: z.coerce.boolean(),
});
type Indexed = z.output<typeof indexed>;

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

/** The files that a passage may be from. The host indexes its wiki too, and names files in its own way. */
async function filesBehind(r: Reader, kind: EvidenceKind, path: string): Promise<Indexed[]> {
  const named = sql`SELECT fileSeq FROM WikiKey WHERE kind = 'name' AND key = ${keyOf(posix.basename(path))}`;
  return select(
    r,
    indexed,
    sql`SELECT path, file, version, private OR kind = 'left_out' AS private FROM WikiFile
      WHERE ${kind === "host" ? sql`seq IN (${named})` : sql`path = ${path}`}`,
  );
}

/** Sharing a private page's name is enough. */
export async function hostFileIsPrivate(r: Reader, file: string): Promise<boolean> {
  const cannotTell = r.env.WIKI_DIR !== undefined && !r.wiki.status.found;
  if (cannotTell || (await readSettings(r)).hostRag !== "any") return true;
  return [{ path: file, private: false }, ...(await filesBehind(r, "host", file))].some(await privacyTest(r));
}

/**
 * Without the passages whose pages have since been marked as private, or moved, perhaps to a private folder. The
 * index may not have heard of that yet, so each page is looked at on the disk.
 */
export async function stillOpen<T extends Unnumbered>(ctx: Context, evidence: T[]): Promise<T[]> {
  if (evidence.every(({ path }) => path === undefined)) return evidence;
  const { folder } = await findWiki(ctx.env);
  const open = await openByIndex(ctx, evidence);
  const pages = await Promise.all(
    open.flatMap(({ kind, path }) => (path ? filesBehind(ctx, kind, path) : [])),
  );
  if ((await Promise.all(pages.flat().map((page) => isUntouched(folder, page)))).includes(false))
    await ctx.wiki.catchUp(ctx);
  return openByIndex(ctx, open);
}

async function openByIndex<T extends Unnumbered>(r: Reader, evidence: T[]): Promise<T[]> {
  const isOpen = async ({ kind, path }: T): Promise<boolean> => {
    if (path === undefined) return true;
    if (kind === "host") return !(await hostFileIsPrivate(r, path));
    const [page] = await filesBehind(r, kind, path);
    return page !== undefined && !(await privacyTest(r))(page);
  };
  const open = await Promise.all(evidence.map(isOpen));
  return evidence.filter((_, i) => open[i]);
}

/** It is the file that was indexed, and no folder above it has a mark. */
async function isUntouched(folder: string, { file, version }: Indexed): Promise<boolean> {
  const place = await placeOf(folder, file);
  const stats = place === null ? null : await statOf(place);
  const marks = await Promise.all(
    file.split("/").map((_, i, names) => statOf(folder, ...names.slice(0, i), PRIVATE_MARK)),
  );
  return stats !== null && versionOf(stats) === version && !marks.some(Boolean);
}
