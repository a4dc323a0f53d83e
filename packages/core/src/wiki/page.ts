import { join, sql } from "@jarvis/db";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { statOf } from "../files/read.ts";
import { distinct, LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { select } from "../sql.ts";
import { sha256 } from "../text/digest.ts";
import { withPlainEnds } from "../text/line-ends.ts";
import { type Document, fieldLines, readDocument } from "./document.ts";
import { aliasKey, link, nameIn, namesOf, resolverFor } from "./links.ts";
import { openPage, pagePath } from "./page-file.ts";
import { privacyTest } from "./privacy.ts";
import { drawnPage, drawPage } from "./render.ts";

export const wikiPageInput = z.object({ path: pagePath });

export const wikiPage = z.object({
  path: z.string(),
  title: z.string(),
  /** The whole file, with \n for its line ends. */
  content: z.string(),
  /** Names this text, for `save`. */
  version: z.string(),
  modifiedAt: z.string(),
  /** Each field as one line of text. */
  frontMatter: z.record(z.string(), z.string()),
  /** Why the front matter could not be read. */
  note: z.string().nullable(),
  tags: z.array(z.string()),
  private: z.boolean(),
  headings: z.array(z.object({ level: z.int(), text: z.string(), anchor: z.string() })),
  /** The paths of the pages that it links to. */
  links: z.array(z.string()),
  backlinks: z.array(z.object({ path: z.string(), title: z.string() })),
});
type WikiPage = z.output<typeof wikiPage>;

export async function readWikiPage(ctx: Context, input: z.output<typeof wikiPageInput>): Promise<WikiPage> {
  const { wiki, file, path, text } = await openPage(ctx.env, input.path);
  if (text === null) throw new Refusal((await isBehindLink(ctx, path)) ? "page_linked" : "page_not_found");
  const page = readDocument(path, text);
  const resolve = await resolverFor(
    ctx,
    page.links.map((link) => nameIn(path, link)),
  );
  const targets = page.links.flatMap((link) => resolve(path, link) ?? []);
  return {
    ...{ path, title: page.title, tags: page.tags, headings: page.headings, note: page.fault },
    content: withPlainEnds(text),
    version: sha256(text),
    modifiedAt: iso((await statOf(wiki.folder, file))?.mtimeMs ?? ctx.clock.now()),
    frontMatter: Object.fromEntries(fieldLines(page)),
    private: (await privacyTest(ctx))({ path, private: page.private }),
    links: distinct(targets.filter(({ kind }) => kind === "page").map((target) => target.path)),
    backlinks: await backlinksTo(ctx, path, page),
  };
}

async function isBehindLink(r: Reader, path: string): Promise<boolean> {
  const way = path.split("/").map((_, i, names) => names.slice(0, i + 1).join("/"));
  return (await r.db.wikiFile.count({ where: { path: { in: way }, fault: "link" } })) > 0;
}

export const wikiPageView = wikiPage.extend(drawnPage.shape).nullable();

/** For the browser, to which a page that is not there is an ordinary state. */
export async function viewWikiPage(
  ctx: Context,
  input: z.output<typeof wikiPageInput>,
): Promise<z.output<typeof wikiPageView>> {
  try {
    const page = await readWikiPage(ctx, input);
    return { ...page, ...(await drawPage(ctx, page)) };
  } catch (error) {
    if (error instanceof Refusal && error.code === "page_not_found") return null;
    throw error;
  }
}

/** Links are resolved when they are read, so a new page at once has those that were waiting for it. */
async function backlinksTo(r: Reader, path: string, { aliases }: Document): Promise<WikiPage["backlinks"]> {
  const names = [...namesOf(path), ...aliases.map(aliasKey)].slice(0, LIMITS.batch);
  const resolve = await resolverFor(r, names);
  const linking = await select(
    r,
    z.object({ path: z.string(), title: z.string(), links: z.array(link) }),
    sql`SELECT path, title, links FROM WikiFile WHERE path <> ${path} AND seq IN (
      SELECT fileSeq FROM WikiKey WHERE kind = 'link' AND key IN (${join(names)}))`,
  );
  return linking
    .filter((from) =>
      from.links.some(
        (link) => names.includes(nameIn(from.path, link)) && resolve(from.path, link)?.path === path,
      ),
    )
    .map((from) => ({ path: from.path, title: from.title }))
    .sort((a, b) => a.title.localeCompare(b.title))
    .slice(0, LIMITS.batch);
}
