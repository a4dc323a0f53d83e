// Pages of the wiki that the owner has tagged for the board. A post is read by keys, so no other page becomes one.
import type { Reader } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { clip } from "../text/clip.ts";
import { escapeMarkdown } from "../text/outline.ts";
import { splitFrontMatter } from "../wiki/front-matter.ts";
import { privacyTest } from "../wiki/privacy.ts";
import { asPlainMarkdown } from "../wiki/syntax.ts";
import type { Signal } from "./signals.ts";

const TAGS = ["discuss", "안건"];
const LOOKED_AT = 50;
const QUOTED = 3000;

/** The latest change first. */
export async function taggedPages(r: Reader): Promise<Signal[]> {
  const tagged = await r.db.wikiKey.findMany({
    where: { kind: "tag", key: { in: TAGS } },
    take: LIMITS.batch,
  });
  // An index that has fallen behind may not know that a page is private.
  if (tagged.length === 0 || r.wiki.status.fault) return [];
  const pages = await r.db.wikiFile.findMany({
    where: { seq: { in: tagged.map(({ fileSeq }) => fileSeq) } },
    orderBy: { modifiedAt: "desc" },
    take: LOOKED_AT,
  });
  const isPrivate = await privacyTest(r);
  return pages
    .filter((page) => !isPrivate(page))
    .map(({ path, title, text }) => {
      const body = asPlainMarkdown(splitFrontMatter(text ?? "").body.replace(/^\s*# .*/, ""));
      const link = `[${escapeMarkdown(path)}](</wiki/${path.split("/").map(encodeURIComponent).join("/")}>)`;
      return { key: `wiki:${path}`, title, content: `${link}\n\n${clip(body, QUOTED)}`, type: "discussion" };
    });
}
